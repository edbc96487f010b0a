import type { Decoded, Fault, RecordFormat } from './format.js';
/** Ends the listed boundaries at the record's `length`, or leaves that to gold. */
export declare function closedAt(boundaries: number[], field: unknown): Decoded | Fault;
export declare const offsets: RecordFormat;
export declare const lastUnits: RecordFormat;
