// Which predicted entry belongs to which gold document.
import { compareIds, type Document, type Gold, predictionId } from '../../model/document.js';
import { Problems, SegEvalError } from '../../model/errors.js';
import { placesAfter } from '../../support/common-stretches.js';
import { groupBy } from '../../support/lists.js';
import { memoizeWeakly } from '../../support/memoize.js';
import { counted, quoteAll } from '../../support/wording.js';
import { duplicateOf, type Entry } from '../decode/entries.js';
import { IdIndex } from '../decode/id-index.js';
import type { PlannedSide } from './planned-side.js';

/** What predictions are made for: gold's documents, or the texts that its questions ask about. */
export interface GoldTargets {
  documents: Document[];
  index: IdIndex;
  byOrder: boolean;
}

/** Kept, since many versions of the predictions may be read against one gold. */
export const targetsOf = memoizeWeakly(({ task, documents: all, byOrder }: Gold): GoldTargets => {
  const documents = task === 'passages' ? [...new Map(all.map((each) => [each.source, each])).values()] : all;
  const pathOf = (at: number): string | undefined => {
    const { id, file, source } = documents[at];
    return source === undefined && file.includes(id) ? file : undefined;
  };
  return { documents, index: new IdIndex(documents.map(predictionId), pathOf), byOrder };
});

/** The entries of one run, matched with their targets. */
export interface Matches {
  /** The entry of each target, if it has one. */
  matched: (Entry | undefined)[];
  /** The entries that have no target. */
  strays: Entry[];
}

export interface MatchedRun extends Matches {
  name: string;
  entries: Entry[];
  byOrder: boolean;
}

const systemsOf = (entries: Entry[]): string[] => [...new Set(entries.map(({ annotator }) => annotator ?? ''))];

const severalSystems = (entries: Entry[], { file }: Entry): SegEvalError =>
  new SegEvalError({
    file,
    message: `Holds several systems: ${quoteAll(systemsOf(entries))}. Choose one with \`predicted-field\`.`,
  });

/** Exact ids come first. The others then take what is left, by the shorter forms of a path. */
export function matchById({ documents, index }: GoldTargets, entries: Entry[]): Matches {
  const problems = new Problems();
  const refuseTwin = (entry: Entry, twin: Entry): void => {
    if (twin.annotator !== entry.annotator) throw severalSystems(entries, entry);
    problems.add(entry, duplicateOf(entry.id, twin));
  };
  const matched = new Array<Entry | undefined>(documents.length).fill(undefined);
  const claim = (entry: Entry, row: number): void => {
    const twin = matched[row];
    if (twin) refuseTwin(entry, twin);
    else matched[row] = entry;
  };
  const unmatched = entries.filter((entry, at) => {
    // Most files list both sides in one order, which spares the lookup.
    const row = entry.id === undefined ? undefined : entry.id === index.ids[at] ? at : index.findExactly(entry.id);
    if (row !== undefined) claim(entry, row);
    return row === undefined;
  });
  const seen = new Map<string, Entry>();
  const strays = unmatched.filter((entry) => {
    if (entry.id === undefined) return true;
    const [twin, row] = [seen.get(entry.id), index.find(entry.id)];
    seen.set(entry.id, twin ?? entry);
    if (twin) refuseTwin(entry, twin);
    else if (row === undefined || matched[row]?.id === index.ids[row]) return true;
    else claim(entry, row);
    return false;
  });
  problems.throwIfAny();
  return { matched, strays };
}

/** Sorts the entries into runs, and matches each run with gold. Two lone documents match whatever their names. */
export function matchRuns(gold: Gold, side: Pick<PlannedSide, 'entries' | 'byOrder'>, hasRuns: boolean): MatchedRun[] {
  const targets = targetsOf(gold);
  const runs = hasRuns ? groupBy(side.entries, ({ run }) => run ?? '') : new Map([['', side.entries]]);
  return [...runs]
    .sort(([a], [b]) => compareIds(a, b))
    .map(([name, entries]) => {
      const byOrder = side.byOrder || targets.byOrder || (targets.documents.length === 1 && entries.length === 1);
      if (!byOrder) return { name, entries, byOrder, ...matchById(targets, entries) };
      // Entries that go by order may be of several systems only if those share no document.
      if (systemsOf(entries).length > 1 && new Set(entries.map(({ id }) => id)).size < entries.length)
        throw severalSystems(entries, entries[0]);
      return { name, entries, byOrder, matched: entries.slice(0, targets.documents.length), strays: [] };
    });
}

/**
 * For a run that goes by order and has another count than gold. Earlier predictions may be for other lines than gold
 * has now, and their lengths show which. For today's predictions it is an error.
 */
export function matchByLengths(
  documents: Document[],
  entries: Entry[],
  lengths: number[],
  areEarlier: boolean,
): Matches {
  if (areEarlier) {
    const matched = placesAfter(
      documents.map(({ length }) => length),
      lengths,
    ).map((at) => entries[at ?? -1]);
    const taken = new Set(matched);
    return { matched, strays: entries.filter((entry) => !taken.has(entry)) };
  }
  const last = Math.min(entries.length, documents.length) - 1;
  let row = 0;
  while (row < last && lengths[row] === documents[row].length) row++;
  const counts = `${counted(entries.length, 'prediction')} for ${counted(documents.length, 'gold document')}`;
  const message = `Found ${counts}, and they match up to about this record. Records without ids pair by order, so add the missing ones or give both sides an \`id\`.`;
  throw new SegEvalError({ file: entries[row].file, line: entries[row].line, message });
}
