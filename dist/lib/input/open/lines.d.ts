import type { Fault } from '../decode/encodings/encoding.js';
import { type Sheet } from './sheet.js';
/** A record for each line, or nothing for one that is broken. */
export type LineParser = (lines: string[]) => unknown[];
/** A row a line, blank lines aside. `fault` says how a line may be broken. */
export declare function sheetOfLines(text: string, parse: LineParser, fault?: Fault): Sheet;
