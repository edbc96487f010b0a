import type { ScoringOptions } from '../metrics/columns.js';
import { type MetricId } from '../metrics/table.js';
import type { MetricResult } from './result.js';
export type Rule = {
    kind: 'auto' | 'significant' | 'off';
} | {
    kind: 'amount' | 'percent';
    size: number;
};
export interface Tolerance {
    general: Rule;
    byMetric: Partial<Record<MetricId, Rule>>;
}
export interface Limit {
    metric: MetricId;
    operator: '<' | '<=' | '>' | '>=';
    bound: number;
}
export interface GateOptions extends ScoringOptions {
    metrics: MetricId[];
    tolerance: Tolerance;
    limits: Limit[];
    showText: boolean;
}
/** Under `auto`, a drop beyond this fails even where the corpus is too small to prove it. */
export declare const LARGE_DROP = 0.01;
/** With fewer documents, a test's answer would rest on its assumptions more than on the data. */
export declare const FEWEST_FOR_TEST = 10;
export declare const ruleFor: (id: MetricId, { general, byMetric }: Tolerance) => Rule;
export declare const gatedMetrics: ({ metrics, tolerance }: GateOptions) => MetricId[];
export declare const ruleText: (rule: Rule) => string;
/** A change for the worse. */
export interface Drop {
    size: number;
    baseline: number;
    /** Absent when there are too few documents to test. */
    significant: boolean | undefined;
    /** No document got better on any gated metric. */
    pureLoss: boolean;
}
/** Why the rule fails the drop, if it does. */
export declare function breach(rule: Rule, { size, baseline, significant, pureLoss }: Drop): MetricResult['reason'];
export declare function meets({ operator, bound }: Limit, value: number): boolean;
