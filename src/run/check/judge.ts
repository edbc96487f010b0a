import { diagnose } from '../../analysis/diagnose.js';
import type { Baseline } from '../../baseline/align.js';
import { type Comparison, compare } from '../../compare/changes.js';
import { gatedMetrics } from '../../gate/rules.js';
import { type MetricChanges, verdictsOf } from '../../gate/verdicts.js';
import { lossOf, METRICS, type MetricId } from '../../metrics/registry.js';
import { SegEvalError } from '../../model/errors.js';
import type { SliceResult, SuiteResult } from '../../result/schema.js';
import { failsComparison, metricsOf, regressionsAnywhere, regressionsOf } from '../../result/status.js';
import { counted, grouped } from '../../support/wording.js';
import type { BaselineOrFault } from '../lookup/open-baseline.js';
import type { Scored } from '../score.js';
import { uncomparedFailures } from './uncompared.js';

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
    const usual = reading.gold.task === 'times' ? 'no `duration` is known' : 'none is longer than its `window`';
    throw new SegEvalError(
      `No document has a value for \`${undefinedId}\`, since ${NO_VALUE[undefinedId] ?? usual}. Gate on another metric.`,
    );
  }
  const unnamed = metrics.find((id) => id !== 'invalid' && !(id in tolerance.byMetric));
  if (gated.length === 0 && limits.length === 0 && tolerance.general.kind !== 'off' && unnamed) {
    throw new SegEvalError(
      `None of these metrics is gated unless \`tolerance\` names it. Name one, as in \`${unnamed}: auto\`, or set \`limits\`.`,
    );
  }
}

const withChanges = (metrics: SuiteResult['metrics'], changes: MetricChanges | undefined): SuiteResult['metrics'] =>
  Object.fromEntries(metricsOf({ metrics }).map(([id, metric]) => [id, { ...metric, ...changes?.[id] }]));

/** Those that regressed come first, and then those that lost most on a gated metric. */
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

/** A baseline beside other predictions, and what the rules make of that. */
export interface Judgement extends Pick<SuiteResult, 'metrics' | 'slices' | 'failures'> {
  baseline: Baseline;
  comparison: Comparison;
}

/** Applies the rules to the scored predictions, or to `substitute` in their place. */
export function applyRules(
  { evaluation, rules, result }: Scored,
  baseline: Baseline,
  substitute?: Pick<Baseline, 'runs'>,
): Judgement {
  const comparison = compare(evaluation, baseline.runs, substitute?.runs);
  const verdicts = verdictsOf(comparison, rules, evaluation.gold.documents);
  return {
    baseline,
    comparison,
    metrics: withChanges(result.metrics, verdicts.metrics),
    slices: worstFirst(
      result.slices.map((slice) => ({
        ...slice,
        metrics: withChanges(slice.metrics, verdicts.slices.get(slice.name)),
      })),
    ),
    failures: uncomparedFailures(baseline, evaluation, gatedMetrics(rules), verdicts.metrics),
  };
}

function goldNotices({ baseline, comparison }: Judgement, documentCount: number): string[] {
  const changes = (['added', 'removed', 'edited'] as const).filter((change) => baseline[change] > 0);
  if (changes.length === 0) return [];
  const counts = changes.map((change) => `${counted(baseline[change], 'document')} ${change}`).join(', ');
  const { length } = comparison.rows;
  const scope =
    length < documentCount
      ? `, on the ${grouped(length)} that both have at the same length`
      : Number.isInteger(baseline.comparable)
        ? ''
        : ', apart from the edited parts';
  return [`Gold differs from the baseline's: ${counts}. Both sides are scored against today's gold${scope}.`];
}

/** The result of comparing with a baseline. Its status is left for `withStatus`, once acceptance is known. */
export function judge(
  scored: Scored,
  baseline: Baseline | { unusable: string },
  source: string,
): { result: SuiteResult; judgement?: Judgement } {
  const { result, evaluation, showText } = scored;
  if ('unusable' in baseline)
    return { result: { ...result, failures: [`The baseline, ${source}, cannot be used. ${baseline.unusable}`] } };
  const judgement = applyRules(scored, baseline);
  const { metrics, slices, failures, comparison } = judgement;
  const notices = [...goldNotices(judgement, result.documentCount), ...baseline.notices, ...result.notices];
  const { added, removed, edited } = baseline;
  const diagnosis = diagnose({ evaluation, baseline: baseline.runs, comparison, verdicts: judgement, showText });
  const summary = { source, compared: comparison.rows.length, gold: { added, removed, edited }, ...diagnosis };
  return { result: { ...result, notices, metrics, slices, failures, comparison: summary }, judgement };
}

function weakenings(scored: Scored, old: Judgement, edited: Baseline): string[] {
  const judgement = applyRules(scored, old.baseline, edited);
  const regressed = regressionsAnywhere(judgement);
  const dropped = old.comparison.rows.length - judgement.comparison.rows.length;
  return [
    ...(regressed.length > 0 ? [`it is worse on ${regressed.map((id) => METRICS[id].label).join(', ')}`] : []),
    ...(dropped > 0 ? [`it drops ${dropped} of its documents`] : []),
  ];
}

export interface EditVerdict {
  failures: string[];
  admitsPredictions: boolean;
}

/** An edited baseline must hold up against the old one, and the predictions against it. */
export function judgeEdit(scored: Scored, old: Judgement | undefined, edited: BaselineOrFault): EditVerdict {
  if ('unusable' in edited)
    return { failures: [`This change leaves no usable baseline. ${edited.unusable}`], admitsPredictions: false };
  const admitsPredictions = !failsComparison(applyRules(scored, edited));
  const faults = old ? weakenings(scored, old, edited) : [];
  if (faults.length > 0)
    return { failures: [`This change lowers the baseline itself: ${faults.join(', and ')}.`], admitsPredictions };
  const isAlreadyKnown = admitsPredictions || (old !== undefined && failsComparison(old));
  return {
    failures: isAlreadyKnown ? [] : ['This change edits the baseline to one that its own predictions fail against.'],
    admitsPredictions,
  };
}
