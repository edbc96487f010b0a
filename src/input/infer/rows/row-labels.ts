// Documents without ids pair by order. The index that pandas writes may show that one side's order has changed.

import { SegEvalError } from '../../../model/errors.js';
import { range } from '../../../support/lists.js';
import type { MatchedRun } from '../../assemble/match-entries.js';
import { type Entry, valueUnder } from '../../decode/entries.js';
import { nameOf } from '../../open/cell-values.js';
import { isIndexKey } from '../keys.js';
import { countsRows } from './ids.js';

/** Each entry's label in the index, if each entry is one row of a table that has an index. */
export function indexLabels(entries: Entry[]): string[] | undefined {
  const key = entries[0]?.table.keys.find(isIndexKey);
  if (key === undefined || entries.some(({ rows }) => rows)) return undefined;
  return entries.map((entry) => nameOf(valueUnder(entry, key)) ?? '');
}

/**
 * Puts a run that goes by order into gold's order, where both sides have the same labels. A side whose rows are merely
 * counted may have been sorted or numbered anew, and nothing shows which. So only the predictions' own shuffled labels
 * are followed, and only to labels that gold really has.
 */
export function inGoldOrder(run: MatchedRun, own: string[] | undefined, ofGold: string[] | undefined): MatchedRun {
  if (!own || own.length !== run.matched.length) return run;
  const wanted = ofGold ?? range(own.length).map(String);
  const entryOf = new Map(own.map((label, at) => [label, run.entries[at]]));
  const areSame =
    entryOf.size === own.length && new Set(wanted).size === own.length && wanted.every((label) => entryOf.has(label));
  const moved = areSame ? own.findIndex((label, at) => label !== wanted[at]) : -1;
  if (moved < 0) return run;
  if (ofGold && !countsRows(own)) {
    const entries = ofGold.flatMap((label) => entryOf.get(label) ?? []);
    return { ...run, entries, matched: entries };
  }
  const message =
    'Numbers its rows in another order than gold, so the documents may pair by those numbers or by their order. To pair by the numbers, name them `id` on both sides. To pair by order, write the predictions without them, as `index=False` does in pandas.';
  throw new SegEvalError({ file: run.entries[moved].file, line: run.entries[moved].line, message });
}
