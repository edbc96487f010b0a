// Causes that show in whole documents, with no need to pair their boundaries.

import { countMatches } from '../metrics/matches.js';
import type { Segmentation } from '../model/segmentation.js';
import type { Cause } from '../result/diagnosis.js';
import { groupBy, total } from '../support/lists.js';
import { evidenceAgainst, evidenceOver, isBeyondChance } from './chance.js';
import { indexAfter, placeCount, placesOf } from './places.js';
import type { Corpus } from './sides.js';
import type { ErrorGroup } from './traits.js';

/** One run of each side, on the compared documents. */
export interface RunChange {
  documents: Corpus['documents'];
  before: Segmentation[];
  now: Segmentation[];
  rows: number[];
  /** The rows in which both sides are valid and differ. */
  changed: number[];
}

/** Whether a document shows a cause that counts no errors: an invalid prediction, or more or fewer boundaries. */
export function showsInDocument({ reason }: Cause, before: Segmentation, now: Segmentation): boolean {
  if (reason === 'invalid') return now.invalid !== undefined;
  const gain = before.invalid || now.invalid ? 0 : placeCount(now) - placeCount(before);
  return reason === 'more' ? gain > 0 : gain < 0;
}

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

/** Whether more documents lost all their boundaries than the losses in the other documents can explain. */
function hasEmptiedDocuments({ documents, before, now, rows, changed }: RunChange): boolean {
  const countEmptied = (from: Segmentation[], to: Segmentation[]): number =>
    changed.filter(
      (row) => placeCount(to[row]) === 0 && placeCount(from[row]) > 0 && placeCount(documents[row].references[0]) > 0,
    ).length;
  const emptied = countEmptied(before, now);
  if (emptied === 0) return false;
  let [had, lost, expected] = [2, 1, 0];
  for (const row of rows) {
    if (placeCount(now[row]) === 0) continue;
    had += placeCount(before[row]);
    lost += Math.max(0, placeCount(before[row]) - placeCount(now[row]));
  }
  // The rate is raised, because a document's net loss hides the boundaries that were replaced by others.
  const dropRate = Math.min(0.9, (2 * lost) / had, 0.5 + lost / had / 2);
  for (const row of rows) if (placeCount(before[row]) > 0) expected += dropRate ** placeCount(before[row]);
  const usual = Math.max(expected, countEmptied(now, before), Number.MIN_VALUE);
  return emptied >= 2 * usual && isBeyondChance(evidenceOver(emptied, rows.length, usual / rows.length));
}

/** The last boundary in any new prediction, if the baseline has too many after it. A full context window does that. */
function limitOf({ before, now, rows }: RunChange): number | undefined {
  const divided = rows.filter((row) => placeCount(now[row]) > 0);
  const limit = divided.reduce((last, row) => Math.max(last, placesOf(now[row])[placeCount(now[row]) - 1]), 0);
  let [beyond, countBefore, countNow] = [0, 0, 0];
  for (const row of divided) {
    beyond += Math.max(0, placeCount(before[row]) - indexAfter(placesOf(before[row]), limit));
    countBefore += placeCount(before[row]);
    countNow += placeCount(now[row]);
  }
  return isBeyondChance(evidenceAgainst(beyond, countBefore, 0, countNow)) ? limit : undefined;
}

/** The groups of missed boundaries that show in whole documents. */
export function documentGroups(change: RunChange): ErrorGroup[] {
  const groups: ErrorGroup[] = [];
  if (hasEmptiedDocuments(change)) groups.push({ reason: 'undivided', errors: 'missed', terms: [] });
  const size = limitOf(change);
  if (size !== undefined) groups.push({ reason: 'limit', errors: 'missed', size, terms: [] });
  return groups;
}

const FEWEST_DOCUMENTS = 10;

/** The boundaries that one side has and the other lacks. */
function differing(one: Segmentation, other: Segmentation, collar: number): number {
  const shared = one.times
    ? countMatches([...one.times, 0], [...(other.times ?? []), 0], collar)
    : countMatches(one.ends, other.ends, 0);
  return placeCount(one) + placeCount(other) - 2 * shared;
}

/** Says that there are more or fewer boundaries, if chance does not explain the difference. */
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
  // Chance can add or drop single boundaries, or many in one document. The larger of the two variances counts.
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
