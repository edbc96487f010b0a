import { scoreIntervals } from '../compare/score-intervals.js';
import { meets, type Rules, ruleFor, ruleText } from '../gate/rules.js';
import { planText } from '../input/decode/plan.js';
import type { Reading } from '../input/read.js';
import type { MetricId } from '../metrics/registry.js';
import type { MetricResult, SuiteResult } from '../result/result.js';
import { emptySuite, metricsOf } from '../result/status.js';
import { type Column, onRows, orNull, scoreOver } from '../scoring/columns.js';
import { type Evaluation, evaluate } from '../scoring/evaluation.js';
import type { SuiteSettings } from '../settings/schema.js';
import { evaluationOptions, scoringSettingsOf } from '../settings/to-options.js';

/** Predictions scored against gold. */
export interface Scored {
  reading: Reading;
  evaluation: Evaluation;
  rules: Rules;
  showText: boolean;
  /** The scores alone, as a suite with no baseline. */
  result: SuiteResult;
}

function metricResult(id: MetricId, runs: Column[], rules: Rules): MetricResult {
  const { value, spread } = scoreOver(runs);
  return {
    value: orNull(value),
    ...(spread !== undefined && Number.isFinite(spread) && { spread }),
    average: runs[0].average,
    baseline: null,
    delta: null,
    interval: null,
    verdict: null,
    rule: ruleText(ruleFor(id, rules)),
    limits: rules.limits
      .filter(({ metric }) => metric === id)
      .map((limit) => ({ operator: limit.operator, bound: limit.bound, met: meets(limit, value) })),
  };
}

export function scoreReading(reading: Reading, settings: SuiteSettings & { name: string }): Scored {
  const { gold, runs, sides } = reading;
  const options = evaluationOptions(settings, gold);
  const rules = { metrics: options.metrics, tolerance: settings.tolerance, limits: settings.limits };
  const evaluation = evaluate(gold, runs, options);
  const metricsBy = (resultOf: (id: MetricId, columns: Column[]) => MetricResult): SuiteResult['metrics'] =>
    Object.fromEntries(Array.from(evaluation.table, ([id, columns]) => [id, resultOf(id, columns)]));
  const result: SuiteResult = {
    ...emptySuite(settings.name),
    documentCount: gold.documents.length,
    notices: [...reading.notices, ...evaluation.notices],
    metrics: metricsBy((id, columns) => metricResult(id, columns, rules)),
    slices: evaluation.slices.map(({ name, rows }) => ({
      name,
      documentCount: rows.length,
      metrics: metricsBy((id, columns) =>
        metricResult(
          id,
          columns.map((column) => onRows(column, rows)),
          { ...rules, limits: [] },
        ),
      ),
    })),
    settings: scoringSettingsOf(settings, gold.task),
    read: {
      gold: planText(sides.gold.plans[0]),
      predicted: planText(sides.predicted.plans[0]),
      task: gold.task,
      annotators: gold.annotators,
      runs: runs.length,
      byOrder: reading.byOrder,
      ...(evaluation.slices.length > 0 && { groupedBy: reading.grouping.value }),
    },
  };
  return { reading, evaluation, rules, showText: settings['show-text'], result };
}

/** The scores with their own 95% intervals, for a result that compares nothing. */
export function withScoreIntervals({ result, evaluation }: Scored): SuiteResult {
  const intervals = scoreIntervals(evaluation);
  const metrics = metricsOf(result).map(([id, metric]) => [
    id,
    { ...metric, ...(intervals.has(id) && { valueInterval: intervals.get(id) }) },
  ]);
  return { ...result, metrics: Object.fromEntries(metrics) };
}
