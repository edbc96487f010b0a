import { type Corpus, type Entry } from '../core/corpus.js';
import type { ShapeHints } from './containers/json-shapes.js';
import type { Sheet } from './containers/sheet.js';
import { type OpenSheet } from './entries.js';
import { type ReadOptions } from './options.js';
export interface RecordPart extends OpenSheet {
    fileId: string;
    isOneDocument: boolean;
}
/** What one file gave: records still to decode, or the documents of a text layout. */
export type Part = RecordPart | {
    file: string;
    fileId: string;
    entries: Entry[];
};
export declare const shapeHints: (file: string, options: ReadOptions) => ShapeHints;
export declare function recordPart(sheet: Sheet, file: string, fileId: string, options: ReadOptions): RecordPart;
/** Turns one side's parts into entries. Formats and ids are decided over all the parts, never from one row. */
export declare function assembleCorpus(parts: Part[], options: ReadOptions): Corpus;
