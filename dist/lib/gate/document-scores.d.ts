import type { Compared } from './compare.js';
import type { Evaluation } from './evaluation.js';
import type { SuiteResult } from './result.js';
export declare function documentScores({ gold, options, columns }: Evaluation, compared?: Compared): SuiteResult['documents'];
