import { type Layout } from './layout.js';
/** A section starts at each heading. */
export declare const markdown: Layout;
