import type { Corpus, Gold } from '../core/corpus.js';
import { type Evaluation } from '../gate/evaluation.js';
import type { SuiteSettings } from '../settings/schema.js';
export interface Scored {
    evaluation: Evaluation;
    /** The ids of predictions outside gold. */
    outside: Set<string>;
}
export declare function pairAndScore(gold: Gold, corpus: Corpus, settings: SuiteSettings & {
    name: string;
}): Scored;
