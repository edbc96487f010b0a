import type { Baseline } from '../../baseline/align.js';
import type { MetricChanges } from '../../gate/verdicts.js';
import { METRICS, type MetricId, ROUNDING } from '../../metrics/registry.js';
import type { Evaluation } from '../../scoring/evaluation.js';
import { counted, grouped, quoteAll } from '../../support/wording.js';

const LEAST_COMPARED = 0.9;
/** Fewer edited documents than this are an ordinary correction, however small their slice. */
const FEWEST_OF_A_SLICE = 3;

function lostSlices({ misfits, runs }: Baseline, { slices }: Evaluation): string[] {
  const unfitting = new Set(misfits);
  const isLost = (rows: number[]): boolean => {
    const lost = rows.filter((row) => unfitting.has(row)).length;
    return lost >= FEWEST_OF_A_SLICE && lost > rows.filter((row) => runs[0][row]).length;
  };
  return unfitting.size === 0 ? [] : slices.filter(({ rows }) => isLost(rows)).map(({ name }) => name);
}

/** Why a pass would not be earned: too much of the baseline has left the comparison. */
export function uncomparedFailures(
  baseline: Baseline,
  evaluation: Evaluation,
  gated: MetricId[],
  changes: MetricChanges,
): string[] {
  const { total, comparable, lostDurations } = baseline;
  const isTooFew = (count: number): boolean => count < LEAST_COMPARED * total - ROUNDING;
  if (total === 0) return ['The baseline has no prediction for any gold document.'];
  if (isTooFew(comparable)) {
    const share = Number.isInteger(comparable) ? grouped(comparable) : `${Math.floor((100 * comparable) / total)}%`;
    return [
      `Only ${share} of the baseline's ${counted(total, 'document')} could be compared, and the gate needs ${100 * LEAST_COMPARED}%.`,
    ];
  }
  const onGrid = gated.filter((id) => METRICS[id].needsGrid).map((id) => METRICS[id].label);
  if (onGrid.length > 0 && isTooFew(total - lostDurations))
    return [
      `The predictions no longer give the duration of ${counted(lostDurations, 'recording')}, so ${onGrid.join(', ')} cannot be compared. Give gold a \`duration\`.`,
    ];
  const slices = lostSlices(baseline, evaluation);
  if (slices.length > 0) return [`Most documents of ${quoteAll(slices)} were edited, and cannot be compared.`];
  const hasValue = gated.length === 0 || gated.some((id) => changes[id]);
  return hasValue ? [] : ['No gated metric has a value on the documents that could be compared.'];
}

/** Fewer new documents than this are an ordinary addition, however small the corpus. */
const FEWEST_TO_OUTGROW = 10;

/** For a baseline that stays as it is. Every later pass would speak for the smaller part of gold. */
export function outgrownFailures({ total, added, removed }: Baseline): string[] {
  const held = total - removed;
  if (added < FEWEST_TO_OUTGROW || added <= held) return [];
  return [
    `The baseline holds only ${grouped(held)} of gold's ${counted(held + added, 'document')}. Bring it up to date.`,
  ];
}
