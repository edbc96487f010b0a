import type { Entries, Entry } from './entries.js';
import { IdIndex } from './id-index.js';
import type { Rows } from './rows.js';
/** All that was read for one side. */
export interface Corpus {
    entries: Entries;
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
    annotations: Rows<Entry[]>;
    lengths: Int32Array;
    hasTypes: boolean;
    indexOf: IdIndex;
}
export declare const normalizeId: (id: string) => string;
export declare const compareIds: (a: string, b: string) => number;
export declare const faultOf: ({ id, fault }: Pick<Entry, 'id' | 'fault'>) => string;
export declare const duplicateOf: (first: Entry) => string;
export declare function groupGold({ entries, ...about }: Corpus): Gold;
