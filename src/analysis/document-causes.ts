// Causes that show in whole documents, with no need to pair their boundaries.

import { countMatches } from '../metrics/matches.js';
import type { Segmentation } from '../model/segmentation.js';
import type { Cause } from '../result/diagnosis.js';
import { groupBy, total } from '../support/lists.js';
import { evidenceOver, isBeyondChance } from './chance.js';
import { placeCount } from './places.js';
import type { Corpus } from './sides.js';

/** One run of each side, on the compared documents. */
export interface RunChange {
  documents: Corpus['documents'];
  before: Segmentation[];
  now: Segmentation[];
  rows: number[];
  /** Those of the rows that differ, where both sides are valid. */
  changed: number[];
}

const isUndivided = (gold: Segmentation, before: Segmentation, now: Segmentation): boolean =>
  !now.invalid && placeCount(now) === 0 && placeCount(before) > 0 && placeCount(gold) > 0;

export const DOCUMENT_TESTS = {
  invalid: (_gold, _before, now) => now.invalid !== undefined,
  undivided: isUndivided,
  more: (_gold, before, now) => !before.invalid && placeCount(now) > placeCount(before),
  fewer: (_gold, before, now) => !now.invalid && placeCount(now) < placeCount(before),
} satisfies Partial<Record<Cause['reason'], (gold: Segmentation, before: Segmentation, now: Segmentation) => boolean>>;

export function invalidCause({ documents, before, now, rows }: RunChange): Cause[] {
  const fresh = rows.find((row) => now[row].invalid && !before[row].invalid);
  if (fresh === undefined) return [];
  // The questions on one text share one prediction.
  const distinct = [...new Map(rows.map((row) => [documents[row].source ?? row, row])).values()];
  const invalid = distinct.flatMap((row) => now[row].invalid ?? []);
  return [
    {
      reason: 'invalid',
      count: invalid.length,
      of: distinct.length,
      baseline: distinct.filter((row) => before[row].invalid).length,
      terms: Array.from(
        groupBy(invalid, (reason) => reason),
        ([text, { length }]) => ({ text, count: length }),
      ),
      example: { id: documents[fresh].id },
    },
  ];
}

/** More documents lost all their boundaries than the others' losses, or the reverse change, would lead one to expect. */
export function undividedCause({ documents, before, now, rows, changed }: RunChange): Cause[] {
  const goldOf = (row: number): Segmentation => documents[row].references[0];
  const emptied = changed.filter((row) => isUndivided(goldOf(row), before[row], now[row]));
  if (emptied.length === 0) return [];
  let [had, lost, expected] = [2, 1, 0];
  for (const row of rows) {
    if (placeCount(now[row]) === 0) continue;
    had += placeCount(before[row]);
    lost += Math.max(0, placeCount(before[row]) - placeCount(now[row]));
  }
  // Net losses understate how many boundaries were dropped.
  const dropRate = Math.min(0.9, (2 * lost) / had, 0.5 + lost / had / 2);
  for (const row of rows) if (placeCount(before[row]) > 0) expected += dropRate ** placeCount(before[row]);
  const filled = changed.filter((row) => isUndivided(goldOf(row), now[row], before[row])).length;
  const usual = Math.max(expected, filled, Number.MIN_VALUE);
  if (emptied.length < 2 * usual || !isBeyondChance(evidenceOver(emptied.length, rows.length, usual / rows.length)))
    return [];
  return [
    {
      reason: 'undivided',
      count: emptied.length,
      of: rows.length,
      terms: [],
      example: { id: documents[emptied[0]].id },
    },
  ];
}

const FEWEST_DOCUMENTS = 10;

/** The boundaries that one side has and the other lacks. */
function differing(one: Segmentation, other: Segmentation, collar: number): number {
  const shared = one.times
    ? countMatches([...one.times, 0], [...(other.times ?? []), 0], collar)
    : countMatches(one.ends, other.ends, 0);
  return placeCount(one) + placeCount(other) - 2 * shared;
}

export function amountCause({ documents, before, now, rows, changed }: RunChange, collar: number): Cause[] {
  let [net, squares, moves, most, least] = [0, 0, 0, changed[0], changed[0]];
  let [mostGain, leastGain] = [-Infinity, Infinity];
  for (const row of changed) {
    const gain = placeCount(now[row]) - placeCount(before[row]);
    net += gain;
    squares += gain ** 2;
    moves += differing(before[row], now[row], collar);
    if (gain > mostGain) [most, mostGain] = [row, gain];
    if (gain < leastGain) [least, leastGain] = [row, gain];
  }
  // Each boundary may come or go by chance, and so may many in one document together.
  const variance = Math.max(moves, changed.length < FEWEST_DOCUMENTS ? 0 : squares - net ** 2 / changed.length);
  if (4 * Math.abs(net) < moves || !isBeyondChance(net ** 2 / variance / 2)) return [];
  const valid = rows.filter((row) => !before[row].invalid && !now[row].invalid);
  const count = total(valid.map((row) => placeCount(now[row])));
  const inGold = valid.map(
    (row) => total(documents[row].references.map(placeCount)) / documents[row].references.length,
  );
  const example = { id: documents[net > 0 ? most : least].id };
  return [
    {
      reason: net > 0 ? 'more' : 'fewer',
      count,
      baseline: count - net,
      of: Math.round(total(inGold)),
      terms: [],
      example,
    },
  ];
}
