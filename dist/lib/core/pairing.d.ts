import { type Corpus, type Entry, type Gold } from './corpus.js';
export type OnInvalid = 'error' | 'unsegmented';
export interface Matching {
    /** In gold's order. */
    matched: (Entry | undefined)[];
    /** Entries that belong to no gold document. */
    outside: Entry[];
}
export declare function matchToGold(gold: Gold, { entries, byOrder }: Corpus): Matching;
export interface Paired {
    /** One usable prediction a gold document, in gold's order. */
    predicted: Entry[];
    /** The ids of the predictions for documents outside gold. */
    outside: Set<string>;
    notices: string[];
}
export declare function pairWithGold(gold: Gold, corpus: Corpus, onInvalid: OnInvalid): Paired;
