import { type Column } from '../metrics/columns.js';
import type { Baseline } from './baseline.js';
import type { Evaluation } from './evaluation.js';
import type { SuiteResult } from './result.js';
/** Two sets of predictions, scored on the documents that both have. */
export interface Compared extends Pick<SuiteResult, 'metrics' | 'failures'> {
    baseline: Baseline;
    /** Gold's row for each row of the columns. */
    rows: number[];
    before: Column[];
    now: Column[];
}
/** Applies the gate to the evaluation's predictions, or to `substitute` in their place. */
export declare function compare(evaluation: Evaluation, baseline: Baseline, substitute?: Baseline): Compared;
