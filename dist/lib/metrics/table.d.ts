import type { Segmentation } from '../core/segmentation.js';
import type { Average, MetricOptions } from './options.js';
export type Counter<Counts> = (gold: Segmentation, predicted: Segmentation, options: MetricOptions) => Counts;
/** Every metric is a ratio of two counts, which is all that averages, intervals and the gate need to know. */
export interface Metric<Counts = unknown> {
    label: string;
    better: 'lower' | 'higher' | 'nearer 1';
    average: Average;
    /** Whether it is gated when `tolerance` does not name it. */
    gated: boolean;
    /** Metrics that share a counter share one sweep. */
    count: Counter<Counts>;
    part(counts: Counts): number;
    whole(counts: Counts): number;
    /** The score when `whole` is 0, where NaN leaves the document out. */
    ifEmpty(noBoundaries: boolean): number;
}
export declare const METRICS: {
    pk: Metric<unknown>;
    wd: Metric<unknown>;
    s: Metric<unknown>;
    b: Metric<unknown>;
    precision: Metric<unknown>;
    recall: Metric<unknown>;
    f1: Metric<unknown>;
    'span-precision': Metric<unknown>;
    'span-recall': Metric<unknown>;
    'span-f1': Metric<unknown>;
    'tag-accuracy': Metric<unknown>;
    'near-precision': Metric<unknown>;
    'near-recall': Metric<unknown>;
    'near-f1': Metric<unknown>;
    'b-precision': Metric<unknown>;
    'b-recall': Metric<unknown>;
    'b-f1': Metric<unknown>;
    'wd-weighted': Metric<unknown>;
    'wd-lamprier': Metric<unknown>;
    ghd: Metric<unknown>;
    coverage: Metric<unknown>;
    purity: Metric<unknown>;
    'boundary-ratio': Metric<unknown>;
};
export type MetricId = keyof typeof METRICS;
export declare const METRIC_IDS: MetricId[];
export declare const DEFAULT_METRICS: MetricId[];
export declare const isMetricId: (id: unknown) => id is MetricId;
/** The Pk of predicting no boundaries at all. It rides along in Pk's sweep. */
export declare const PK_OF_NOTHING: Metric<unknown>;
/** One pair's score from its counts, or NaN if it has none. */
export declare const ratio: (of: Metric, part: number, whole: number, gold: Segmentation, predicted: Segmentation) => number;
/** How much worse `now` is than `before`; negative when it is better. */
export declare function lossOf({ better }: Metric, before: number, now: number): number;
/** Differences this small come from floating point, not from the predictions. */
export declare const ROUNDING = 1e-12;
