// Puts the verdicts into the tables of scores that a result shows.

import { lossOf, METRICS } from '../metrics/registry.js';
import type { SliceResult, SuiteScores } from '../result/result.js';
import { metricsOf, regressionsOf } from '../result/status.js';
import type { MetricChanges, Verdicts } from './verdicts.js';

const withChanges = (metrics: SuiteScores['metrics'], changes: MetricChanges | undefined): SuiteScores['metrics'] =>
  Object.fromEntries(metricsOf({ metrics }).map(([id, metric]) => [id, { ...metric, ...changes?.[id] }]));

/** The slices that regressed come first, and then those that lost most on a gated metric. */
function worstFirst(slices: SliceResult[]): SliceResult[] {
  const lossIn = (slice: SliceResult): number =>
    Math.max(
      ...metricsOf(slice).map(([id, { baseline, delta, rule }]) =>
        baseline === null || rule === 'off' ? -1 : lossOf(METRICS[id], baseline, baseline + (delta ?? 0)),
      ),
    );
  const hasRegressed = (slice: SliceResult): number => Number(regressionsOf(slice).length > 0);
  return slices.toSorted((a, b) => hasRegressed(b) - hasRegressed(a) || lossIn(b) - lossIn(a));
}

export const withVerdicts = ({ metrics, slices }: SuiteScores, verdicts: Verdicts): SuiteScores => ({
  metrics: withChanges(metrics, verdicts.metrics),
  slices: worstFirst(
    slices.map((slice) => ({ ...slice, metrics: withChanges(slice.metrics, verdicts.slices.get(slice.name)) })),
  ),
});
