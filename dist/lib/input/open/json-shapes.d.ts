import type { ReadOptions } from '../options.js';
import type { Member } from './json-places.js';
import { type Sheet } from './sheet.js';
/** The members of a JSON value, down to a depth. */
type Outline = (depth: number) => Member[];
/** Finds the rows in one JSON value. `outline` comes from its text, where there is one. */
export declare function sheetOfValue(whole: unknown, file: string, options: ReadOptions, outline?: Outline): Sheet;
export {};
