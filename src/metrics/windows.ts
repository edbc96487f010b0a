import { lengthOf, type Segmentation } from '../model/segmentation.js';
import { bit, counter, least, reusedList } from './counter.js';
import type { MetricOptions, WindowRule } from './options.js';

function roundHalfToEven(value: number): number {
  const rounded = Math.round(value);
  return rounded - value === 0.5 && rounded % 2 === 1 ? rounded - 1 : rounded;
}

export function windowFor(gold: Segmentation, rule: WindowRule): number {
  if (typeof rule === 'number') return rule;
  const length = lengthOf(gold);
  const segments = gold.ends.length;
  if (rule === 'nltk') return Math.max(1, roundHalfToEven((length - 1) / (2 * Math.max(1, segments - 1))));
  const half = length / (2 * segments);
  return Math.max(2, rule === 'auto' ? roundHalfToEven(half) : Math.round(half));
}

/** The result is at most the document's length. A document of that length has no window. */
const widthFor = (gold: Segmentation, rule: WindowRule): number => Math.min(lengthOf(gold), windowFor(gold, rule)) | 0;

// Math.abs would branch, which is slow in the sweep below.
const absolute = (a: number): number => (a ^ (a >> 31)) - (a >> 31);

/**
 * Window i holds the offsets in (i, i + k], so a boundary at b enters at window b - k and leaves at window b.
 * The sweep jumps from one such event to the next, since the counts hold still between them. It stops where the
 * document's end, the last of `ends`, would enter.
 */
function countWindows(gold: Segmentation, predicted: Segmentation, { window }: MetricOptions): number[] {
  const g = gold.ends;
  const p = predicted.ends;
  const k = widthFor(gold, window);
  const windows = g[g.length - 1] - k;
  if (windows === 0) return reusedList(0, 0, 0, 0);
  let oneSided = 0;
  let unequal = 0;
  let difference = 0;
  let occupied = 0;
  let goldEntered = 0;
  let goldLeft = 0;
  let predictedEntered = 0;
  let predictedLeft = 0;
  while (g[goldEntered] <= k) goldEntered++;
  while (p[predictedEntered] <= k) predictedEntered++;
  for (let at = 0; at < windows; ) {
    const goldEnters = g[goldEntered] - k;
    const predictedEnters = p[predictedEntered] - k;
    const goldLeaves = g[goldLeft];
    const predictedLeaves = p[predictedLeft];
    const next = least(least(goldEnters, predictedEnters), least(goldLeaves, predictedLeaves));
    const inGold = goldEntered - goldLeft;
    const inPredicted = predictedEntered - predictedLeft;
    const run = next - at;
    const surplus = absolute(inGold - inPredicted);
    // Each mask has all its bits set or none.
    const hasGold = (0 - inGold) >> 31;
    const hasPredicted = (0 - inPredicted) >> 31;
    const differs = (0 - surplus) >> 31;
    oneSided += run & (hasGold ^ hasPredicted);
    unequal += run & differs;
    difference += run * surplus;
    occupied += run & hasGold;
    goldEntered += bit(goldEnters === next);
    predictedEntered += bit(predictedEnters === next);
    goldLeft += bit(goldLeaves === next);
    predictedLeft += bit(predictedLeaves === next);
    at = next;
  }
  return reusedList(windows, oneSided, unequal, difference, occupied);
}

export const windows = counter(
  [
    'windows', // N - k. Every count is 0 when no window fits.
    'oneSided', // Windows in which only one side has a boundary.
    'unequal', // Windows whose two boundary counts differ.
    'difference', // The sum of those differences.
    'occupied', // Windows that hold a gold boundary: what predicting nothing would get wrong.
  ],
  countWindows,
);

/**
 * Counts the unequal windows among the k that hang over the start. The two sides' counts differ in the windows between
 * one side's nth boundary and the other's.
 */
function unequalAtStart(g: number[], p: number[], k: number): number {
  let unequal = 0;
  for (let nth = 0, passed = 0; passed < k; nth++) {
    const from = Math.max(passed, Math.min(g[nth], p[nth], k));
    passed = Math.min(Math.max(g[nth], p[nth]), k);
    unequal += passed - from;
  }
  return unequal;
}

/** The first k `ends` of the document read backwards. */
const mirrored = ({ ends }: Segmentation, k: number): number[] =>
  ends.slice(0, k).map((_, at) => ends[ends.length - 1] - (ends[ends.length - 2 - at] ?? 0));

/** With k empty units added at both ends. segeval divides Lamprier's N + k windows by one more than that. */
export const paddedWindows = counter(['windows', 'unequal'], (gold, predicted, options) => {
  const [inner, , unequal] = countWindows(gold, predicted, options);
  if (inner === 0) return [0, 0];
  const k = widthFor(gold, options.window);
  const atEnds =
    unequalAtStart(gold.ends, predicted.ends, k) + unequalAtStart(mirrored(gold, k), mirrored(predicted, k), k);
  return [lengthOf(gold) + k + 1, unequal + atEnds];
});
