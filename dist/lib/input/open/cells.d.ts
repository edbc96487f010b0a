import { type TextColumn } from './columns.js';
import type { Header } from './table-header.js';
export interface Cells {
    columns: TextColumn[];
    /** The cells of rows that run on past the last heading. */
    beyond: Map<number, string[]>;
    lines: Int32Array;
}
/** By column, since a list a row takes several times the memory. */
export declare function readCells(text: string, file: string, header: Header, isQuoted?: boolean): Cells;
