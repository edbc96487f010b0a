// How much of gold and of a baseline takes part in a comparison.

import { groupBy, range, total } from '../support/lists.js';
import type { Predictions, TestSet } from './test-set.js';

/** How many of some documents were compared. */
export interface Share {
  compared: number;
  total: number;
}

export interface GoldShare extends Share {
  /** How many documents were not compared only because they are newer than the baseline. */
  added: number;
}

export interface Coverage {
  baseline: Share;
  baselineSlices: Map<string, Share>;
  gold: GoldShare;
  goldSlices: Map<string, GoldShare>;
  /** Recordings that can no longer be compared on the gated metrics, since their duration is gone. */
  lostDurations: number;
}

/** `misfits` are the rows that the baseline holds in a form that cannot be compared. */
export function goldCoverage(
  { gold, slices }: TestSet,
  [run]: Predictions,
  misfits: number[],
): Pick<Coverage, 'gold' | 'goldSlices'> {
  const isMisfit = new Set(misfits);
  const shareOf = (rows: number[]): GoldShare => {
    const left = rows.filter((row) => !run[row]);
    const added = left.filter((row) => !isMisfit.has(row)).length;
    return { compared: rows.length - left.length, total: rows.length, added };
  };
  return {
    gold: shareOf(range(gold.documents.length)),
    goldSlices: new Map(slices.map(({ name, rows }) => [name, shareOf(rows)])),
  };
}

/**
 * The first of the earlier slices that is now mixed in with other documents, and so is no longer tested by itself.
 * Each list has a slice's name for each document.
 */
export function dissolvedSlice(before: (string | undefined)[], now: (string | undefined)[]): string | undefined {
  const rows = range(before.length).filter((row) => before[row] !== undefined);
  const slicesNow = groupBy(rows, (row) => now[row]);
  for (const [name, own] of groupBy(rows, (row) => before[row])) {
    const parts = Array.from(groupBy(own, (row) => now[row]));
    const apart = parts.filter(([slice, part]) => 2 * part.length > (slicesNow.get(slice)?.length ?? 0));
    if (2 * total(apart.map(([, part]) => part.length)) <= own.length) return name;
  }
  return undefined;
}
