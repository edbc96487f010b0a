import { type Compared } from './compare.js';
import type { Evaluation } from './evaluation.js';
import type { Comparison } from './result.js';
/** Says which documents changed, and how. */
export declare function diagnose(evaluation: Evaluation, compared: Compared, source: string): Comparison;
export declare function goldNotices({ gold }: Evaluation, { baseline, rows }: Compared): string[];
