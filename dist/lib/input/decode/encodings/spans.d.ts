import { type Span } from '../../../model/segmentation.js';
import type { Encoding } from './encoding.js';
export declare const START_KEYS: string[];
export declare const END_KEYS: string[];
/** The span's two numbers as written; `length` becomes an end of the given kind. NaN where there is none. */
export declare function spanOf(item: unknown, inclusive?: boolean): Span;
/** Spans may stand in lists of their own, as when a topic has several. */
export declare const unnested: (items: readonly unknown[]) => readonly unknown[];
export declare const spans: Encoding;
export declare const inclusiveSpans: Encoding;
/** Inclusive spans count from 1 only if every document's do. */
export declare const originOf: (documents: (readonly unknown[])[]) => number;
