// The rules, applied to one comparison: a verdict for each metric, over all documents and in each slice.

import type { Change, Comparison, Movement } from '../compare/changes.js';
import { marginOf, TAIL } from '../compare/margin.js';
import { type MetricId, ROUNDING } from '../metrics/registry.js';
import { compareIds } from '../model/document.js';
import type { MetricChange } from '../result/result.js';
import { allowsForNoise, breach, gatedMetrics, type Rules, ruleFor } from './rules.js';

/** How often all slices together may fail a model that is as good as before. */
const SLICE_FALSE_ALARMS = 0.05;
const MOST_NAMED = 20;

export type MetricChanges = Partial<Record<MetricId, MetricChange>>;

export interface Verdicts {
  metrics: MetricChanges;
  /** The key is the slice's name. */
  slices: Map<string, MetricChanges>;
}

/** Bonferroni's correction: each test of a slice and a metric gets an equal share of the false alarms. */
const sliceTailOf = ({ slices }: Comparison, rules: Rules): number =>
  Math.min(TAIL, SLICE_FALSE_ALARMS / (slices.length * gatedMetrics(rules).length));

/** Returns `undefined` where there are too few documents for a test. */
const isSignificant = ({ loss, lossUncertainty }: Change, tail: number): boolean | undefined =>
  lossUncertainty && Math.abs(loss) > marginOf(lossUncertainty, tail) + ROUNDING;

/** Why the metric's rule would fail a drop as large as this change, whichever way it went. */
function breachBy(id: MetricId, change: Change, rules: Rules, tail: number, isPure: boolean): MetricChange['reason'] {
  return breach(ruleFor(id, rules), {
    metric: id,
    size: Math.abs(change.loss),
    baseline: (change.loss > 0 ? change.before : change.now).value,
    significant: isSignificant(change, tail),
    runError: change.baselineRunError,
    pureLoss: isPure,
  });
}

const movementsOf = ({ movements, blockMovements }: Comparison, ids: MetricId[]): Movement[] =>
  ids.flatMap((id) => [movements.get(id) ?? [], blockMovements?.get(id) ?? []].flat());

/** Some document got worse on a gated metric. */
export const hasAnyLoss = (comparison: Comparison, rules: Rules): boolean =>
  movementsOf(comparison, gatedMetrics(rules)).some(({ worse }) => worse.length > 0);

/** Under `auto`, some document got better, and none got worse on any gated metric. */
export function isPureGain(comparison: Comparison, rules: Rules): boolean {
  const underAuto = gatedMetrics(rules).filter((id) => ruleFor(id, rules).kind === 'auto');
  return !hasAnyLoss(comparison, rules) && movementsOf(comparison, underAuto).some(({ better }) => better > 0);
}

/** The gated metrics that rose so much that the same drop would fail, leaving pure losses aside. */
export function realGains(comparison: Comparison, rules: Rules): MetricId[] {
  const sliceTail = sliceTailOf(comparison, rules);
  return gatedMetrics(rules).filter((id) => {
    if (ruleFor(id, rules).kind === 'every-document') return (comparison.movements.get(id)?.better ?? 0) > 0;
    const gains = (change: Change | undefined, tail: number): change is Change =>
      change !== undefined && change.loss < -ROUNDING && breachBy(id, change, rules, tail, false) !== undefined;
    const inSlices = comparison.slices.map(({ changes }) => changes.get(id));
    return (
      gains(comparison.changes.get(id), TAIL) ||
      inSlices.some((change) => gains(change, sliceTail) && isSignificant(change, sliceTail))
    );
  });
}

/** Some document got worse, and none got better on any gated metric. */
function isPureLoss(id: MetricId, comparison: Comparison, rules: Rules): boolean {
  const onlyFell = (ids: MetricId[]): boolean => {
    const movements = movementsOf(comparison, ids);
    return movements.every(({ better }) => better === 0) && movements.some(({ hasSteadyLoss }) => hasSteadyLoss);
  };
  // A document whose prediction is lost often gains on Pk. Only a real gain makes up for losing it.
  if (id === 'invalid') return onlyFell([id]) && realGains(comparison, rules).length === 0;
  return onlyFell(gatedMetrics(rules));
}

function verdictOf(change: Change, tail: number, reason: MetricChange['reason'], isPure: boolean): MetricChange {
  const { before, now, loss, uncertainty } = change;
  const delta = now.value - before.value;
  const margin = uncertainty && marginOf(uncertainty, tail);
  const measured: Omit<MetricChange, 'verdict'> = {
    baseline: before.value,
    ...(before.spread !== undefined && { baselineSpread: before.spread }),
    delta,
    interval: margin === undefined ? null : [delta - margin, delta + margin],
  };
  if (Math.abs(loss) <= ROUNDING) return { ...measured, verdict: 'unchanged' };
  if (loss > 0 && reason) return { ...measured, verdict: 'regressed', reason };
  const withinNoise = isSignificant(change, tail) === false && !isPure;
  return { ...measured, verdict: loss > 0 ? 'tolerated' : 'improved', withinNoise };
}

/** A pure loss means something only between a change and its base commit, so other comparisons do not count it. */
export function verdictsOf(comparison: Comparison, rules: Rules, countsPureLoss: boolean): Verdicts {
  const overall = (id: MetricId, change: Change): MetricChange => {
    const isPure =
      countsPureLoss && (change.loss > 0 ? isPureLoss(id, comparison, rules) : !hasAnyLoss(comparison, rules));
    const judged = verdictOf(change, TAIL, breachBy(id, change, rules, TAIL, isPure), isPure);
    const rows = ruleFor(id, rules).kind === 'every-document' ? comparison.movements.get(id)?.worse : undefined;
    if (!rows?.length) return judged;
    const ids = rows.map((row) => comparison.documents[row].id).sort(compareIds);
    const worse = { count: ids.length, ids: ids.slice(0, MOST_NAMED) };
    return { ...judged, withinNoise: false, verdict: 'regressed', reason: 'every-document', worse };
  };
  const sliceTail = sliceTailOf(comparison, rules);
  // Among many slices some always move a lot by chance, so only a significant drop can fail.
  const inSlice = (id: MetricId, change: Change): MetricChange => {
    const reason = isSignificant(change, sliceTail) ? breachBy(id, change, rules, sliceTail, false) : undefined;
    return verdictOf(change, sliceTail, reason, false);
  };
  const judgeAll = (all: Map<MetricId, Change>, judge: typeof overall): MetricChanges =>
    Object.fromEntries(Array.from(all, ([id, change]) => [id, judge(id, change)]));
  return {
    metrics: judgeAll(comparison.changes, overall),
    slices: new Map(comparison.slices.map(({ name, changes }) => [name, judgeAll(changes, inSlice)])),
  };
}

/** The metrics that regressed overall or in a slice. */
export function regressedIn({ metrics, slices }: Verdicts): MetricId[] {
  const all = [metrics, ...slices.values()].flatMap((changes) => Object.entries(changes));
  return [...new Set(all.flatMap(([id, { verdict }]) => (verdict === 'regressed' ? (id as MetricId) : [])))];
}

/** The comparison fails in a way that no noise between versions could excuse: by a pure loss, or by a fixed amount. */
export function failsWhateverTheNoise(comparison: Comparison, rules: Rules): boolean {
  const suspects = gatedMetrics(rules).filter((id) => {
    const rule = ruleFor(id, rules);
    return !allowsForNoise(rule) || (rule.kind === 'auto' && isPureLoss(id, comparison, rules));
  });
  return suspects.length > 0 && regressedIn(verdictsOf(comparison, rules, true)).some((id) => suspects.includes(id));
}
