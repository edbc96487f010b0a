import { type Sheet } from './sheet.js';
/** Reads CSV or TSV. `fields` are the columns that settings name. */
export declare function sheetOfTable(text: string, file: string, fields: string[]): Sheet;
