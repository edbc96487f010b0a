import { type Layout } from './layout.js';
export declare const disrpt: Layout;
export declare const udTokens: Layout;
export declare const udSentences: Layout;
