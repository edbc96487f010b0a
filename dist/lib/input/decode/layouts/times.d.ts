import { type Layout } from './layout.js';
export declare const times: Layout;
