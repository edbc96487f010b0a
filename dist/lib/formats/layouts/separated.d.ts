import type { Layout } from './layout.js';
export declare const choi: Layout;
export declare const wiki: Layout;
export declare const paragraphs: Layout;
