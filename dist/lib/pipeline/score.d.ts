import { type Corpus, type Gold } from '../core/corpus.js';
import { type Evaluation } from '../gate/evaluation.js';
import type { SuiteSettings } from '../settings/schema.js';
export declare function pairAndScore(gold: Gold, corpus: Corpus, settings: SuiteSettings & {
    name: string;
}): Evaluation;
