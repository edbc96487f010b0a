import { type Corpus, type Gold } from './corpus.js';
import { type Entry } from './entries.js';
import type { Rows } from './rows.js';
export type OnInvalid = 'error' | 'unsegmented';
export interface Matching {
    /** In gold's order. */
    matched: Rows<Entry | undefined>;
    /** The place of each of those among the entries. */
    positions: Int32Array;
    /** Entries that belong to no gold document. */
    outside: Entry[];
}
export declare function matchToGold(gold: Gold, { entries, byOrder }: Corpus): Matching;
export interface Paired {
    /** One usable prediction a gold document, in gold's order. */
    predicted: Rows<Entry>;
    notices: string[];
}
export declare function pairWithGold(gold: Gold, corpus: Corpus, onInvalid: OnInvalid): Paired;
