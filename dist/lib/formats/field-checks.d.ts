import { type OpenSheet } from './decode-sheet.js';
import { type ReadOptions } from './options.js';
import type { RecordFormat } from './records/format.js';
/** The annotator that the field setting names, where it names no key. Refuses a setting that names neither. */
export declare function namedAnnotator(sheets: OpenSheet[], file: string, options: ReadOptions): string | undefined;
/** Gives files that lack the key their neighbours' one, so that their records count as bad documents. */
export declare function shareValueKey(sheets: OpenSheet[], key: string | undefined, options: ReadOptions): void;
/** A second list that reads as a segmentation of the same documents is a second system. */
export declare function refuseRivals({ file, records, fields }: OpenSheet, format: RecordFormat, options: ReadOptions): void;
