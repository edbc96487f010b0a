import { IdIndex } from './id-index.js';
import { type Segmentation } from './segmentation.js';
import type { Text } from './text.js';
/** One document as one annotator or system divided it. */
export interface Entry extends Segmentation {
    /** Absent only from an entry so broken that its id is lost. */
    id: string | undefined;
    annotator: string | undefined;
    text: Text | undefined;
    file: string;
    line: number | undefined;
    /** Why the entry is unusable, as the rest of a sentence about the document. */
    fault: string | undefined;
}
/** All that was read for one side. */
export interface Corpus {
    entries: Entry[];
    /** The files hold no ids, so the entries are numbered from 1. */
    byOrder: boolean;
    /** The keys or columns that were read; an empty name stands for bare values and text. */
    fields: string[];
    notices: string[];
}
/** Checked gold. Predictions and scores are lists in the order of `ids`. */
export interface Gold extends Omit<Corpus, 'entries'> {
    ids: string[];
    /** Each document's entries, one an annotator. */
    annotations: Entry[][];
    indexOf: IdIndex;
}
export declare const normalizeId: (id: string) => string;
export declare const compareIds: (a: string, b: string) => number;
export declare const faultOf: ({ id, fault }: Pick<Entry, 'id' | 'fault'>) => string;
export declare const duplicateOf: (first: Entry) => string;
export declare function groupGold({ entries, ...about }: Corpus): Gold;
