import type { Layout } from './layout.js';
/** SIGHAN: a document a line, with whitespace between its words. */
export declare const words: Layout;
