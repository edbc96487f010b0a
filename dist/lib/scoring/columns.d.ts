import type { Average, MetricOptions } from '../metrics/options.js';
import { type Metric } from '../metrics/registry.js';
import type { Document } from '../model/document.js';
import type { Segmentation } from '../model/segmentation.js';
/** One metric over a corpus, a row a document. Slices and compared documents are only some of its rows. */
export interface Column {
    metric: Metric;
    /** NaN where the document has no score. */
    scores: Float64Array;
    /** For each of the metric's terms, the counts behind the scores. Kept only for a micro average. */
    pooled: Float64Array[] | undefined;
}
export interface ScoringOptions extends MetricOptions {
    average?: Average | undefined;
}
export type Annotated = Pick<Document, 'references'>;
/** Scores one run. A document for which it has nothing gets no score. */
export declare function scoreDocuments(documents: Annotated[], predicted: (Segmentation | undefined)[], metrics: Metric[], options: ScoringOptions): Column[];
/** Apart from the loop, whose compiled code is otherwise undone at each return. */
export declare function sum(values: Float64Array): number;
export declare function countScored(scores: Float64Array): number;
/** The column with only these of its rows, which are in order. */
export declare function onRows(column: Column, rows: number[]): Column;
/** The corpus's score, or NaN if no document has one. */
export declare const averageOf: ({ scores, pooled }: Column) => number;
/** A system's score over its runs, which have a column each. */
export interface Score {
    value: number;
    /** The standard deviation between the runs, if there are several. */
    spread: number | undefined;
}
export declare function scoreOver(runs: Column[]): Score;
/** Each row's mean over the lists. */
export declare const meanByRow: (lists: Float64Array[]) => Float64Array;
/** Each document's mean score over the runs. */
export declare const documentScores: (runs: Column[]) => Float64Array;
export declare const orNull: (value: number) => number | null;
