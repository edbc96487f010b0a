import type { ReadOptions } from '../options.js';
import type { Sheet } from './sheet.js';
/** Reads JSON or JSON Lines by what the text is, since either is often saved under the other's extension. */
export declare function sheetOfJson(saved: string, file: string, options: ReadOptions, namedLines: boolean): Promise<Sheet>;
