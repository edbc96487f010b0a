import { gatedMetrics } from '../../gate/rules.js';
import type { MetricId } from '../../metrics/registry.js';
import { SegEvalError } from '../../model/errors.js';
import type { Scored } from '../score.js';

const NO_VALUE: Partial<Record<MetricId, string>> = {
  'boundary-ratio': 'gold has no boundaries',
  'oov-recall': 'the vocabulary has every word',
  'iv-recall': 'the vocabulary has none of the words',
};

/** Refuses settings under which the gate would pass whatever the predictions. */
export function requireSomethingToGate({ rules, result, reading }: Scored): void {
  const { metrics, tolerance, limits } = rules;
  const isNull = (id: MetricId): boolean => result.metrics[id]?.value === null;
  // `invalid` is gated beside the others, and says nothing of a usable prediction.
  const gated = gatedMetrics(rules).filter((id) => id !== 'invalid' || metrics.length === 1);
  const named = [...gated.filter((id) => id in tolerance.byMetric), ...limits.map(({ metric }) => metric)];
  const undefinedId = named.find(isNull) ?? (limits.length === 0 && gated.every(isNull) ? gated[0] : undefined);
  if (undefinedId !== undefined) {
    const usual = reading.gold.task === 'times' ? 'no `duration` is known' : 'no document is longer than its `window`';
    throw new SegEvalError(
      `No document has a value for \`${undefinedId}\`, since ${NO_VALUE[undefinedId] ?? usual}. Gate on another metric.`,
    );
  }
  const unnamed = metrics.find((id) => id !== 'invalid' && !(id in tolerance.byMetric));
  if (gated.length === 0 && limits.length === 0 && tolerance.general.kind !== 'off' && unnamed) {
    throw new SegEvalError(
      `None of the chosen metrics can fail the gate by default. Name one in \`tolerance\`, as in \`${unnamed}: auto\`, or set \`limits\`.`,
    );
  }
}
