import type { Rows } from '../core/rows.js';
import type { Segmentation } from '../core/segmentation.js';
import type { Average, MetricOptions } from './options.js';
import { type Metric } from './table.js';
/** One metric over a corpus, a row a document. */
export interface Column {
    metric: Metric;
    /** NaN where the document has no score. */
    scores: Float64Array;
    /** The counts behind the scores, kept only for a micro average. */
    pooled: {
        parts: Float64Array;
        wholes: Float64Array;
    } | undefined;
    /** Each count of the metric's counter, summed over the corpus. */
    totals: Float64Array;
}
export interface ScoringOptions extends MetricOptions {
    average?: Average | undefined;
}
export declare function scoreDocuments(gold: Rows<Segmentation[]>, predicted: Rows<Segmentation>, metrics: Metric[], options: ScoringOptions): Column[];
/** Adds in three digits of fixed point, which is exact, so the order of documents never shows in a score. Skips NaN. */
export declare function sum(values: Float64Array): number;
export declare function countScored(scores: Float64Array): number;
/** The corpus's score, or NaN if no document has one. */
export declare const averageOf: ({ scores, pooled }: Column) => number;
export declare const orNull: (value: number) => number | null;
