import type { MetricId } from '../metrics/registry.js';
import type { Document } from '../model/document.js';
import { type Segmentation } from '../model/segmentation.js';
import { type EvaluationOptions, type ScoreTable } from '../scoring/evaluation.js';
import { type Uncertainty } from './statistics.js';
/** Two systems, scored with a row a block. */
export interface ScoredBlocks {
    before: ScoreTable;
    now: ScoreTable;
    /** The row of each block's document. */
    owners: number[];
}
/** `sides` holds the runs before and now. Nothing, if the documents have too few blocks for a test. */
export declare function scoreBlocks(documents: Document[], rows: number[], sides: (Segmentation | undefined)[][][], options: EvaluationOptions): ScoredBlocks | undefined;
/** The uncertainty of a metric's change on whole documents, from how it scatters over their blocks. */
export declare function uncertaintyOfBlocks({ before, now, owners }: ScoredBlocks, id: MetricId, isMacro: boolean, beforeSign: number): Uncertainty | undefined;
