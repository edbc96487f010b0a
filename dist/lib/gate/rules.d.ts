import { type MetricId } from '../metrics/registry.js';
import type { MetricResult } from '../result/result.js';
export declare const NAMED_RULES: readonly ['auto', 'significant', 'every-document', 'off'];
export type Rule = {
    kind: (typeof NAMED_RULES)[number];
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
export interface Rules {
    metrics: MetricId[];
    tolerance: Tolerance;
    limits: Limit[];
}
/** Under `auto`, a drop beyond this fails even where the corpus is too small to prove it. */
export declare const LARGE_DROP = 0.05;
export declare function leastThatMatters(id: MetricId, baseline: number): number;
export declare function ruleFor(id: MetricId, { metrics, tolerance: { general, byMetric } }: Rules): Rule;
export declare const gatedMetrics: (rules: Rules) => MetricId[];
/** These rules ask whether a change is noise, so they gain from knowing how much the model varies. */
export declare const allowsForNoise: ({ kind }: Rule) => boolean;
export declare const ruleText: (rule: Rule) => string;
/** A change for the worse. */
interface Drop {
    metric: MetricId;
    size: number;
    baseline: number;
    /** Its interval excludes zero. Absent when there is no interval. */
    significant: boolean | undefined;
    /** The standard error between the baseline's runs. A drop counts as large only beyond `LARGE_DROP` plus this. */
    runError: number;
    /** Some document got worse, and none got better. */
    pureLoss: boolean;
}
/** Why the rule fails the drop, if it does. The rule `every-document` needs each document, so `verdictsOf` applies it. */
export declare function breach(rule: Rule, drop: Drop): MetricResult['reason'];
export declare function meets({ operator, bound }: Limit, value: number): boolean;
export {};
