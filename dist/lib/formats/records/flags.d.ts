import { type RecordFormat } from './format.js';
/** Whether the item marks a boundary, or nothing if it is no flag. */
export declare function flagOf(item: unknown): boolean | undefined;
export declare const gaps: RecordFormat;
export declare const ends: RecordFormat;
export declare const starts: RecordFormat;
