import type { Layout } from './layout.js';
/** SIGHAN: a document a line, with whitespace between its words. */
export declare const words: Layout;
/** A document a line, with the `separator` between its segments. */
export declare const separated: Layout;
/** A token a line in the first column, as MeCab and CoNLL files have them. */
export declare const tokens: Layout;
