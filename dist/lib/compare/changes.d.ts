import { type MetricId } from '../metrics/registry.js';
import type { Segmentation } from '../model/segmentation.js';
import { type Score } from '../scoring/columns.js';
import { type Evaluation, type ScoreTable } from '../scoring/evaluation.js';
import { type Scatter, type Uncertainty } from './statistics.js';
/** A system's segmentations, a list a run in gold's order. Nothing stands where it has none to compare. */
export type Predictions = (Segmentation | undefined)[][];
/** How one metric moved, on some documents. */
export interface Change {
    before: Score;
    now: Score;
    /** How much worse it got; negative when it got better. */
    loss: number;
    /** Absent where there are too few documents and blocks for a test. */
    uncertainty: Uncertainty | undefined;
    /** That of `loss`, which differs only for a ratio that crosses 1. */
    lossUncertainty: Uncertainty | undefined;
    /** The standard error that comes from the runs alone. */
    runError: number;
    scatter: Scatter;
}
/** Which documents moved on one metric. */
export interface Movement {
    worse: number[];
    better: number;
    /** One of the worse had the same score in all of the baseline's runs. */
    hasSteadyLoss: boolean;
}
export interface SliceChanges {
    name: string;
    changes: Map<MetricId, Change>;
}
/** Two systems on the documents that both have. A metric without a value there has no change. */
export interface Comparison {
    /** Gold's rows of those documents. */
    rows: number[];
    /** Both have a row for every gold document. */
    before: ScoreTable;
    now: ScoreTable;
    changes: Map<MetricId, Change>;
    movements: Map<MetricId, Movement>;
    /** The same for blocks, where they stand in for too few documents. */
    blockMovements: Map<MetricId, Movement> | undefined;
    slices: SliceChanges[];
}
/** Compares a baseline with the evaluation's own predictions, or with `substitute` in their place. */
export declare function compare(evaluation: Evaluation, baseline: Predictions, substitute?: Predictions): Comparison;
