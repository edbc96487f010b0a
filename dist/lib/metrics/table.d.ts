import type { Segmentation } from '../core/segmentation.js';
import type { Counter } from './counter.js';
import type { Average } from './options.js';
interface Traits {
    better: 'lower' | 'higher' | 'nearer 1';
    average: Average;
    /** Whether it is gated when `tolerance` does not name it. */
    gated: boolean;
    /** Its scores may exceed 1. */
    unbounded?: boolean;
    /** The score when there is nothing to divide by, where NaN leaves the document out. */
    ifNoBoundaries: number;
    ifOtherwiseEmpty: number;
}
/** Every metric is a ratio of two counts, which is all that averages, intervals and the gate need to know. */
export interface Metric extends Traits {
    label: string;
    counter: Counter;
    /** The places of the numerator and the denominator among the counter's counts. */
    part: number;
    whole: number;
}
export declare const METRICS: {
    pk: Metric;
    wd: Metric;
    s: Metric;
    b: Metric;
    precision: Metric;
    recall: Metric;
    f1: Metric;
    'span-precision': Metric;
    'span-recall': Metric;
    'span-f1': Metric;
    'tag-accuracy': Metric;
    'near-precision': Metric;
    'near-recall': Metric;
    'near-f1': Metric;
    'b-precision': Metric;
    'b-recall': Metric;
    'b-f1': Metric;
    'wd-weighted': Metric;
    'wd-lamprier': Metric;
    ghd: Metric;
    coverage: Metric;
    purity: Metric;
    'boundary-ratio': Metric;
};
export type MetricId = keyof typeof METRICS;
export declare const METRIC_IDS: MetricId[];
export declare const DEFAULT_METRICS: MetricId[];
export declare const isMetricId: (id: unknown) => id is MetricId;
/** The Pk of predicting no boundaries at all. It rides along in Pk's sweep. */
export declare const PK_OF_NOTHING: Metric;
/** A pair's score when the metric's denominator is 0, or NaN if it then has none. */
export declare const emptyScore: (of: Metric, gold: Segmentation, predicted: Segmentation) => number;
/** How much worse `now` is than `before`; negative when it is better. */
export declare function lossOf({ better }: Metric, before: number, now: number): number;
/** Differences this small come from floating point, not from the predictions. */
export declare const ROUNDING = 1e-12;
export {};
