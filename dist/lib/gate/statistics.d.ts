import { type Column } from '../metrics/columns.js';
/** Half the width of the interval that leaves `tail` on each side. */
export type Margin = (tail: number) => number;
/** The uncertainty of `now - beforeSign * before`. Nothing, if there are too few documents. */
export declare function pairedMargin(before: Column, now: Column, beforeSign?: number): Margin | undefined;
