import type { DecodeContext, Decoded, Fault, RecordFormat } from './format.js';
/** `copy` keeps the value as it is, for a caller that still needs it. */
export declare function decodeValue(value: unknown, format: RecordFormat, context: DecodeContext, copy: boolean): Decoded | Fault;
