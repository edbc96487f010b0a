import type { Rows } from '../core/rows.js';
import type { Segmentation } from '../core/segmentation.js';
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
/** Scores one side on the given rows, at each of which it has a segmentation. */
export declare function scoreRows({ gold, options }: Evaluation, side: Rows<Segmentation | undefined>, rows: number[], ids?: ("b" | "b-f1" | "b-precision" | "b-recall" | "boundary-ratio" | "coverage" | "f1" | "ghd" | "near-f1" | "near-precision" | "near-recall" | "pk" | "precision" | "purity" | "recall" | "s" | "span-f1" | "span-precision" | "span-recall" | "tag-accuracy" | "wd" | "wd-lamprier" | "wd-weighted")[]): Column[];
/** Applies the gate to the evaluation's predictions, or to `substitute` in their place. */
export declare function compare(evaluation: Evaluation, baseline: Baseline, substitute?: Baseline): Compared;
