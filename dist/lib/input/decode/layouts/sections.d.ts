import { type Layout } from './layout.js';
export declare const choi: Layout;
export declare const paragraphs: Layout;
export declare const wiki: Layout;
/** As the corpus's authors evaluate: without the preface, the deeper headings, or lines that hold no word. */
export declare const wiki727k: Layout;
/** A segment a line. */
export declare const lines: Layout;
