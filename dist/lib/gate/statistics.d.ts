import { type Column } from '../metrics/columns.js';
/** With fewer documents, a test's answer would rest on its assumptions more than on the data. */
export declare const FEWEST_FOR_TEST = 10;
/** Half the width of the interval that leaves `tail` on each side. */
export type Margin = (tail: number) => number;
/** The uncertainty of `nowSign * now - beforeSign * before`. Nothing, if there are too few documents. */
export declare function pairedMargin(before: Column, now: Column, beforeSign?: number, nowSign?: number): Margin | undefined;
