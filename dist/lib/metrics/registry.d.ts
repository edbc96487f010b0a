import type { Gold, Reference, Task } from '../model/document.js';
import type { Segmentation } from '../model/segmentation.js';
import type { Counter } from './counter.js';
import type { Average } from './options.js';
interface Traits {
    better: 'lower' | 'higher' | 'nearer 1';
    /** With `max`, the corpus's score is that of its highest document, whatever the `average` setting says. */
    average: Average | 'max';
    /** How much a document counts in a macro average, where that is not always 1. */
    weightOf?: (gold: Reference) => number;
    /** Whether it is gated when `tolerance` does not name it. */
    gated: boolean;
    /** The kinds of gold that it applies to. */
    tasks: Task[];
    /** For times it counts gaps, so a recording without a duration has no score. */
    needsGrid: boolean;
    /** Its denominator counts documents, so parts of one do not add up to it. */
    isPerDocument?: boolean;
    /** It describes a whole text. The questions on one text all repeat it, so they are no sample for an interval. */
    isPerText?: boolean;
    /** Its score is a size in code points, units or seconds, and not a ratio. */
    isSize?: boolean;
    /** Its scores may exceed 1. */
    unbounded?: boolean;
    /** The score when there is nothing to divide by, where NaN leaves the document out. */
    ifNoBoundaries: number;
    ifOtherwiseEmpty: number;
}
/** Every metric is a ratio of counts, which is all that averages, intervals and the gate need to know. */
export interface Metric extends Traits {
    label: string;
    counter: Counter;
    /** The places of the arguments of `ratioOf` among the counter's counts. */
    terms: number[];
}
/** With a second numerator, the harmonic mean of the two ratios. */
export declare const ratioOf: (part: number, whole: number, other?: number) => number;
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
    'coverage-purity': Metric;
    'boundary-ratio': Metric;
    retrieved: Metric;
    intact: Metric;
    'chunk-precision': Metric;
    redundancy: Metric;
    longest: Metric;
    'oov-recall': Metric;
    'iv-recall': Metric;
    invalid: Metric;
};
export type MetricId = keyof typeof METRICS;
export declare const METRIC_IDS: MetricId[];
export declare const DEFAULT_METRICS: MetricId[];
export declare const TASK_METRICS: Record<Task, MetricId[]>;
/** `retrieved` leads where most questions have a text to search with. */
export declare const defaultMetricsFor: ({ task, documents }: Gold) => MetricId[];
/** Whether a metric is gated when `tolerance` does not name it. A part is only shown beside the metric that weighs it. */
export declare const isGatedAmong: (id: MetricId, metrics: MetricId[]) => boolean;
/** Whether the scatter between documents says how uncertain a change in the metric is. */
export declare const hasInterval: ({ average, isPerText }: Metric, task: Task) => boolean;
export declare const isMetricId: (id: unknown) => id is MetricId;
/** The Pk of predicting no boundaries at all. It rides along in Pk's sweep. */
export declare const PK_OF_NOTHING: Metric;
/** One pair's score from its counts, or NaN if it has none. */
export declare function scoreOfCounts(of: Metric, counts: number[], gold: Segmentation, predicted: Segmentation): number;
/** How much worse `now` is than `before`; negative when it is better. */
export declare function lossOf({ better }: Metric, before: number, now: number): number;
/** Differences this small come from floating point, not from the predictions. */
export declare const ROUNDING = 1e-12;
export {};
