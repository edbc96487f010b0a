import type { Fault } from '../encodings/encoding.js';
import { type Sheet } from './sheet.js';
/**
 * A row a line, blank lines aside, each parsed when it is first read. `recordOf` gives nothing for a line that is
 * broken in the way that `fault` says.
 */
export declare function sheetOfLines(text: string, recordOf: (line: string) => unknown, fault?: Fault): Sheet;
