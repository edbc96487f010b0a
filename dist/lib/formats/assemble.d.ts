import { type Corpus } from '../core/corpus.js';
import { Entries } from '../core/entries.js';
import type { ShapeHints } from './containers/json-shapes.js';
import type { Sheet } from './containers/sheet.js';
import { type OpenSheet } from './decode-sheet.js';
import { type ReadOptions } from './options.js';
export interface RecordPart extends OpenSheet {
    fileId: string;
    isOneDocument: boolean;
}
/** A file whose reader has made entries itself. */
export interface ReadyPart {
    file: string;
    fileId: string;
    isOneDocument: boolean;
    entries: Entries;
    /** The key that was read, if any. */
    field?: string;
}
export type Part = RecordPart | ReadyPart;
export declare const shapeHints: (file: string, options: ReadOptions) => ShapeHints;
export declare function recordPart(sheet: Sheet, file: string, fileId: string, options: ReadOptions): RecordPart;
/** Turns one side's parts into entries. Formats and ids are decided over all the parts, never from one row. */
export declare function assembleCorpus(parts: Part[], options: ReadOptions): Corpus;
