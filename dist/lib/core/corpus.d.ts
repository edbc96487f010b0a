import type { Entries, Entry } from './entries.js';
import { IdIndex } from './id-index.js';
import type { Rows } from './rows.js';
/** How a side's first file was read, detected or not. */
export interface Reading {
    format: string;
    field?: string | undefined;
}
export declare const readingText: ({ format, field }: Reading) => string;
/** All that was read for one side. */
export interface Corpus {
    entries: Entries;
    /** The files hold no ids, so the entries are numbered from 1. */
    byOrder: boolean;
    reading: Reading;
    /** Where the field is a guess, the other keys that may be the real predictions. */
    unread: string[];
    notices: string[];
}
/** Checked gold. Predictions and scores are lists in the order of `ids`. */
export interface Gold extends Omit<Corpus, 'entries'> {
    ids: string[];
    /** Each document's entries, one an annotator. */
    annotations: Rows<Entry[]>;
    lengths: Int32Array;
    hasTypes: boolean;
    indexOf: IdIndex;
}
export declare const normalizeId: (id: string) => string;
export declare const compareIds: (a: string, b: string) => number;
export declare const faultOf: ({ id, fault }: Pick<Entry, 'id' | 'fault'>) => string;
export declare const ROW_A_DOCUMENT = "Each row or record must hold a whole document: gather rows that hold one unit or segment each into a list.";
export declare function duplicateOf(first: Entry): string;
export declare function groupGold({ entries, ...about }: Corpus): Gold;
