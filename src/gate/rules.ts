import { isGatedAmong, lossOf, METRICS, type MetricId, ROUNDING } from '../metrics/registry.js';
import type { MetricResult } from '../result/result.js';

export const NAMED_RULES = ['auto', 'significant', 'every-document', 'off'] as const;
export type Rule = { kind: (typeof NAMED_RULES)[number] } | { kind: 'amount' | 'percent'; size: number };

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
export const LARGE_DROP = 0.05;

/** Under `auto`, a significant drop fails only if it reaches this amount, or this share of the baseline's error. */
const LEAST_DROP = { amount: 0.01, shareOfError: 0.2 };

export function leastThatMatters(id: MetricId, baseline: number): number {
  const perfect = METRICS[id].better === 'lower' ? 0 : 1;
  return Math.min(LEAST_DROP.amount, LEAST_DROP.shareOfError * lossOf(METRICS[id], perfect, baseline));
}

export function ruleFor(id: MetricId, { metrics, tolerance: { general, byMetric } }: Rules): Rule {
  return byMetric[id] ?? (isGatedAmong(id, metrics) ? general : { kind: 'off' });
}

export const gatedMetrics = (rules: Rules): MetricId[] =>
  rules.metrics.filter((id) => ruleFor(id, rules).kind !== 'off');

/** These rules ask whether a change is noise, so they gain from knowing how much the model varies. */
export const allowsForNoise = ({ kind }: Rule): boolean => kind === 'auto' || kind === 'significant';

export const ruleText = (rule: Rule): string =>
  'size' in rule ? `${rule.size}${rule.kind === 'percent' ? '%' : ''}` : rule.kind;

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
export function breach(rule: Rule, drop: Drop): MetricResult['reason'] {
  const { metric, size, baseline, significant, runError, pureLoss } = drop;
  if ('size' in rule) {
    const allowed = rule.kind === 'percent' ? (rule.size / 100) * baseline : rule.size;
    return size > allowed + ROUNDING ? 'over-tolerance' : undefined;
  }
  if (rule.kind === 'off' || rule.kind === 'every-document') return undefined;
  if (significant === undefined) return 'few-documents';
  if (rule.kind === 'significant') return significant ? 'significant' : undefined;
  if (significant && size >= leastThatMatters(metric, baseline) - ROUNDING) return 'significant';
  if (size > LARGE_DROP + runError + ROUNDING) return 'large';
  return pureLoss ? 'pure-loss' : undefined;
}

export function meets({ operator, bound }: Limit, value: number): boolean {
  if (Math.abs(value - bound) <= ROUNDING) return operator.endsWith('=');
  return operator.startsWith('<') ? value < bound : value > bound;
}
