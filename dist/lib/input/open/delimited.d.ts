import { type ReadOptions } from '../options.js';
import { type Sheet } from './sheet.js';
/** Reads CSV or TSV. */
export declare function sheetOfDelimited(text: string, file: string, options: ReadOptions): Promise<Sheet>;
