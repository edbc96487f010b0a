import { type RecordFormat } from './format.js';
/** The span's two numbers as written; `length` becomes an end of the given kind. NaN where there is none. */
export declare function spanOf(item: unknown, inclusive?: boolean): [number, number];
export declare const spans: RecordFormat;
export declare const inclusiveSpans: RecordFormat;
