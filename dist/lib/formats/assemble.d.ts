import { type Corpus, type Reading } from '../core/corpus.js';
import { Entries } from '../core/entries.js';
import type { ShapeHints } from './containers/json-shapes.js';
import type { Sheet } from './containers/sheet.js';
import { type OpenSheet } from './decode-sheet.js';
import { type ReadOptions } from './options.js';
interface PartOfFile {
    file: string;
    /** The id of a document that fills the file and has no other. */
    fileId: string;
    isOneDocument: boolean;
}
/** A file whose records are still to decode. */
export type RecordPart = OpenSheet & PartOfFile;
/** A file whose reader has made entries itself. */
export type ReadyPart = PartOfFile & {
    entries: Entries;
    reading: Reading;
};
export type Part = RecordPart | ReadyPart;
export declare const shapeHints: (file: string, options: ReadOptions) => ShapeHints;
export declare function recordPart(sheet: Sheet, file: string, fileId: string, options: ReadOptions): RecordPart;
/** Turns one side's parts into entries. Formats and ids are decided over all the parts, never from one row. */
export declare function assembleCorpus(parts: Part[], options: ReadOptions): Corpus;
export {};
