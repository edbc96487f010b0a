import { type Document, type Gold, predictionId } from '../../model/document.js';
import { Problems, SegEvalError } from '../../model/errors.js';
import { listOf } from '../../support/lazy-list.js';
import { counted, quoteAll } from '../../support/wording.js';
import { duplicateOf, type Entries, type Entry } from '../decode/entries.js';
import { Names } from '../decode/id-index.js';

/** What predictions are made for: gold's documents, or the texts that its questions ask about. */
export interface Targets {
  documents: Document[];
  names: () => Names;
  byOrder: boolean;
}

export function targetsOf({ task, documents: all, byOrder }: Gold): Targets {
  const documents = task === 'passages' ? [...new Map(all.map((each) => [each.source, each])).values()] : all;
  let names: Names | undefined;
  const pathOf = (at: number): string | undefined => {
    const { id, file, source } = documents[at];
    return source === undefined && file.includes(id) ? file : undefined;
  };
  return { documents, names: () => (names ??= new Names(documents.map(predictionId), pathOf)), byOrder };
}

/**
 * A pass over one run's entries, which may be made again. It brings each to the row of its target, returns those that
 * belong to none, and throws if two claim one.
 */
export type Pairing = (meet: (entry: Entry, row: number) => void) => Entry[];

/** Two lone documents pair whatever their names. */
export const pairsByOrder = (targets: Targets, entries: Entries, byOrder: boolean): boolean =>
  byOrder || targets.byOrder || (targets.documents.length === 1 && entries.length === 1);

/** Most files list both sides in one order, which spares the lookup. */
export const exactRow = (
  { documents, names }: Targets,
  id: string | undefined,
  position: number,
): number | undefined =>
  id === undefined
    ? undefined
    : position < documents.length && id === predictionId(documents[position])
      ? position
      : names().findExactly(id);

const systemsIn = (entries: Entries): string[] => [...new Set(listOf(entries).map(({ annotator }) => annotator ?? ''))];

const severalSystems = (entries: Entries, { file }: Entry): SegEvalError =>
  new SegEvalError({
    file,
    message: `Holds several systems: ${quoteAll(systemsIn(entries))}. Choose one with \`predicted-field\`.`,
  });

/** Gives each target the entry at its place, if it has one. */
export const pairingAt =
  (entries: Entry[], places: (number | undefined)[]): Pairing =>
  (meet) => {
    const isPaired = new Uint8Array(entries.length);
    places.forEach((at, row) => {
      if (at === undefined) return;
      isPaired[at] = 1;
      meet(entries[at], row);
    });
    return entries.filter((_, at) => !isPaired[at]);
  };

/** Entries that pair by order may be of several systems only if those share no document. */
export function refuseSeveralSystems(entries: Entry[]): void {
  if (systemsIn(entries).length > 1 && new Set(entries.map(({ id }) => id)).size < entries.length)
    throw severalSystems(entries, entries[0]);
}

export const pairingInOrder =
  (entries: Entries): Pairing =>
  (meet) => {
    let namesSystems = false;
    entries.forEach((entry, row) => {
      namesSystems ||= entry.annotator !== undefined;
      meet(entry, row);
    });
    if (namesSystems) refuseSeveralSystems(listOf(entries));
    return [];
  };

const UNCLAIMED = -1;

/** Exact ids come first. The others then take what is left, by the shorter forms of a path. */
export const pairingById =
  (targets: Targets, entries: Entries): Pairing =>
  (meet) => {
    const problems = new Problems();
    const refuseTwin = (entry: Entry, twin: Entry): void => {
      if (twin.annotator !== entry.annotator) throw severalSystems(entries, entry);
      problems.add(entry, duplicateOf(entry.id, twin));
    };
    const claimants = new Int32Array(targets.documents.length).fill(UNCLAIMED);
    const claim = (entry: Entry, position: number, row: number): void => {
      if (claimants[row] !== UNCLAIMED) return refuseTwin(entry, entries.at(claimants[row]) as Entry);
      claimants[row] = position;
      meet(entry, row);
    };
    const unmatched: [Entry, position: number][] = [];
    entries.forEach((entry, position) => {
      const row = exactRow(targets, entry.id, position);
      if (row === undefined) unmatched.push([entry, position]);
      else claim(entry, position, row);
    });
    const exact = claimants.slice();
    const seen = new Map<string | undefined, Entry>();
    const strays: Entry[] = [];
    for (const [entry, position] of unmatched) {
      const twin = entry.id === undefined ? undefined : seen.get(entry.id);
      const row = entry.id === undefined ? undefined : targets.names().find(entry.id);
      if (twin) refuseTwin(entry, twin);
      else if (row === undefined || exact[row] !== UNCLAIMED) strays.push(entry);
      else claim(entry, position, row);
      if (!twin) seen.set(entry.id, entry);
    }
    problems.throwIfAny();
    return strays;
  };

/** `fits` says whether the entry in a place has the length of the document there. */
export function unequalCounts({ documents }: Targets, entries: Entry[], fits: (row: number) => boolean): SegEvalError {
  const last = Math.min(entries.length, documents.length) - 1;
  let row = 0;
  while (row < last && fits(row)) row++;
  const counts = `${counted(entries.length, 'prediction')} for ${counted(documents.length, 'gold document')}`;
  const message = `Found ${counts}, and they fit up to about here. Records without ids pair by order, so add the missing ones or give both sides an \`id\`.`;
  return new SegEvalError({ file: entries[row].file, line: entries[row].line, message });
}
