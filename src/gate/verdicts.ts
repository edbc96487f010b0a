import type { Change, Comparison, Movement } from '../compare/changes.js';
import { marginOf } from '../compare/margin.js';
import { type MetricId, ROUNDING } from '../metrics/registry.js';
import { compareIds, type Document } from '../model/document.js';
import type { MetricChange } from '../result/schema.js';
import { breach, gatedMetrics, type Rule, type Rules, ruleFor } from './rules.js';

/** What a 95% interval leaves on each side. */
const TAIL = 0.025;
/** How often all slices together may fail a model that is as good as before. */
const SLICE_FALSE_ALARMS = 0.05;
const MOST_NAMED = 20;

export type MetricChanges = Partial<Record<MetricId, MetricChange>>;

export interface Verdicts {
  metrics: MetricChanges;
  /** By name. */
  slices: Map<string, MetricChanges>;
}

/** Whether the documents, and any blocks, moved one way only. */
interface Purity {
  loss: boolean;
  gain: boolean;
}

function judgeChange(change: Change, rule: Rule, tail: number, pure: Purity): MetricChange {
  const { before, now, loss, uncertainty, lossUncertainty, runError } = change;
  const delta = now.value - before.value;
  const margin = uncertainty && marginOf(uncertainty, tail);
  const lossMargin = lossUncertainty === uncertainty ? margin : lossUncertainty && marginOf(lossUncertainty, tail);
  const significant = lossMargin === undefined ? undefined : Math.abs(loss) > lossMargin + ROUNDING;
  const interval = margin === undefined ? null : ([delta - margin, delta + margin] as [number, number]);
  const facts = {
    baseline: before.value,
    ...(before.spread !== undefined && { baselineSpread: before.spread }),
    delta,
    interval,
  };
  if (Math.abs(loss) <= ROUNDING) return { ...facts, verdict: 'unchanged' };
  const reason =
    loss > 0 && breach(rule, { size: loss, baseline: before.value, significant, runError, pureLoss: pure.loss });
  if (reason) return { ...facts, verdict: 'regressed', reason };
  const withinNoise = significant === false && !(loss > 0 ? pure.loss : pure.gain);
  return { ...facts, verdict: loss > 0 ? 'tolerated' : 'improved', withinNoise };
}

/** Applies each metric's rule, to all compared documents and to each slice of them. */
export function verdictsOf(
  { changes, movements, blockMovements, slices }: Comparison,
  rules: Rules,
  documents: Document[],
): Verdicts {
  const gated = gatedMetrics(rules);
  const purityOf = (id: MetricId): Purity => {
    // A prediction that is lost often gains on Pk, which must not make up for losing it.
    const among = (id === 'invalid' ? [id] : gated).flatMap((each) =>
      [movements.get(each) ?? [], blockMovements?.get(each) ?? []].flat(),
    );
    return {
      loss: among.every(({ better }) => better === 0) && among.some(({ hasSteadyLoss }) => hasSteadyLoss),
      gain: among.every(({ worse }) => worse.length === 0),
    };
  };
  const overall = (id: MetricId, change: Change): MetricChange => {
    const rule = ruleFor(id, rules);
    const judged = judgeChange(change, rule, TAIL, purityOf(id));
    const { worse } = movements.get(id) as Movement;
    if (rule.kind !== 'every-document' || worse.length === 0) return judged;
    const ids = worse.map((row) => documents[row].id).sort(compareIds);
    return {
      ...judged,
      withinNoise: false,
      verdict: 'regressed',
      reason: 'every-document',
      worse: { count: ids.length, ids: ids.slice(0, MOST_NAMED) },
    };
  };
  const sliceTail = Math.min(TAIL, SLICE_FALSE_ALARMS / (slices.length * gated.length));
  const inSlice = (id: MetricId, change: Change): MetricChange => {
    const neither = { loss: false, gain: false };
    const tested = judgeChange(change, { kind: 'significant' }, sliceTail, neither);
    // Only a significant drop counts in a slice, and then the rule has its say as well.
    return judgeChange(
      change,
      tested.reason === 'significant' ? ruleFor(id, rules) : { kind: 'off' },
      sliceTail,
      neither,
    );
  };
  const judgeAll = (all: Map<MetricId, Change>, judge: typeof overall): MetricChanges =>
    Object.fromEntries(Array.from(all, ([id, change]) => [id, judge(id, change)]));
  return {
    metrics: judgeAll(changes, overall),
    slices: new Map(slices.map(({ name, changes: own }) => [name, judgeAll(own, inSlice)])),
  };
}
