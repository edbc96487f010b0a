import { type Corpus, type Gold } from './corpus.js';
import type { Entry } from './entries.js';
import type { Rows } from './rows.js';
export declare function missingOf({ id }: Entry, predictedFile: string, strays: string[]): string;
export declare function misfitOf(entry: Entry, reference: Entry, gold: Gold, corpus: Corpus): string;
export declare function refuseUnequalCounts(gold: Gold, { entries, byOrder }: Corpus): void;
/** With no gap anywhere, any predictions would get a perfect score. */
export declare function refuseGoldWithoutGaps({ ids, lengths, annotations }: Gold): void;
/** A wrong format is not a bad prediction, so `on-invalid` does not excuse it. */
export declare function refuseOffByOne(gold: Gold, matched: Rows<Entry | undefined>): void;
