import type { Conventions, Decoded, Encoding, Fault } from './encoding.js';
/** Whether each item stands for a unit, if any does not. */
export declare function unitsAmong(value: unknown, encoding: Encoding): boolean[] | undefined;
/** `isUnit` leaves out the items at padded positions, if the value has one for every position. */
export declare function decodeValue(value: unknown, encoding: Encoding, conventions?: Conventions, isUnit?: boolean[]): Decoded | Fault;
