import type { Share } from '../compare/coverage.js';
import type { Predictions } from '../compare/test-set.js';
import { type Document, type Gold, type Prediction, type Run, unsegmented } from '../model/document.js';
import { SegEvalError } from '../model/errors.js';
import { withMarkupTakenIn } from '../model/left-out.js';
import { lengthOf, type Segmentation } from '../model/segmentation.js';
import { onRecording } from '../model/times.js';
import { placesAfter } from '../support/common-stretches.js';
import { groupBy, range, total } from '../support/lists.js';
import { quote } from '../support/wording.js';
import { withEdgesOf, withTodaysFingerprints } from './chapter-edges.js';
import { withEarlierCollection } from './earlier-collection.js';
import { keptUnits, splice } from './splice.js';
import { fingerprint, type StoredBaseline, type StoredDocument, type Target, targetsIn } from './stored.js';

/** A baseline, lined up with today's gold. */
export interface Baseline {
  runs: Predictions;
  /** How many of the baseline's documents can be compared. A document that is compared in part counts in part. */
  held: Share;
  /** The same for each slice that gold had when the baseline was made, where that is known. */
  slices: Map<string, Share>;
  /** The slice that each row of today's gold was in then. Empty where that is not known. */
  sliceOfRow: (string | undefined)[];
  /** How many documents gold has gained, lost and changed since the baseline was made. */
  added: number;
  removed: number;
  edited: number;
  /** The rows of gold whose documents it holds, but in a form that cannot be compared. */
  misfits: number[];
  /** How many recordings had a duration then, and have none now. */
  lostDurations: number;
}

export interface Today {
  gold: Gold;
  runs: Run[];
  timeStep: number;
  collar: number;
}

/** For each stored document, the place of today's document with the same gold, if that gold is unique on both sides. */
function byGold(documents: StoredDocument[], fingerprints: number[]): (number | undefined)[] {
  const [then, now] = [
    groupBy(documents, ({ gold }) => gold),
    groupBy(fingerprints.keys(), (at): number | undefined => fingerprints[at]),
  ];
  return documents.map(({ gold }) =>
    then.get(gold)?.length === 1 && now.get(gold)?.length === 1 ? now.get(gold)?.[0] : undefined,
  );
}

/** For each stored document, its place among today's. */
export function placesOf(
  { documents, byOrder }: StoredBaseline,
  targets: Target[],
  fingerprints: number[],
  goldByOrder: boolean,
): (number | undefined)[] {
  if (documents.length === 1 && targets.length === 1) return [0];
  if (byOrder || goldByOrder) {
    // Without ids only its gold tells a document, so one that is not found again counts as removed.
    const places = placesAfter(
      documents.map(({ gold }) => gold ?? -1),
      fingerprints,
    );
    const taken = new Set(places);
    const isUnmoved = (at: number): boolean => !taken.has(at) && documents[at].gold === fingerprints[at];
    if (byOrder) return places.map((place, at) => place ?? (isUnmoved(at) ? at : undefined));
    return byGold(documents, fingerprints);
  }
  const byId = new Map<string, number>();
  for (let at = 0; at < targets.length; at++) byId.set(targets[at].id, at);
  const places = documents.map(({ id }) => byId.get(id));
  if (!places.includes(undefined)) return places;
  // A renamed document is found by its gold. Otherwise a new id would take it out of the comparison.
  const [taken, renamed] = [new Set(places), byGold(documents, fingerprints)];
  return places.map((place, at) => place ?? (taken.has(renamed[at]) ? undefined : renamed[at]));
}

/** A stored document's runs over today's document, and the share of it that they cover. */
function fitToDocument(
  { runs, goldMasses }: StoredDocument,
  document: Document,
  today: Prediction[],
  timing: Pick<Today, 'timeStep' | 'collar'>,
): [Segmentation[], number] | undefined {
  const isTimed = document.references[0].times !== undefined;
  if (runs.some(({ times, invalid }) => !invalid && (times !== undefined) !== isTimed)) return undefined;
  const overRecording = (run: Segmentation, at: number): Segmentation => ({
    ...onRecording(withEdgesOf(today[at % today.length], run, timing.collar), document, timing),
    invalid: run.invalid,
  });
  // Where only the predictions have text, both sides are measured in today's.
  const { text } = today[0];
  const overText = (run: Segmentation): Segmentation =>
    run.invalid ? unsegmented(document, run.invalid) : withMarkupTakenIn(text ? { ...run, text } : run, document);
  if (isTimed) return [runs.map(overRecording), 1];
  if (runs.every((run) => lengthOf(run) === document.length)) return [runs.map(overText), 1];
  if (!goldMasses || [...runs, ...today].some(({ types, chunks }) => types ?? chunks)) return undefined;
  const kept = keptUnits(goldMasses, document.references[0]);
  const share = total(kept.map(({ length }) => length)) / total(goldMasses);
  return share > 0.5 ? [runs.map((run, at) => splice(run, today[at % today.length], kept)), share] : undefined;
}

export function alignBaseline(stored: StoredBaseline, today: Today, file?: string): Baseline {
  const { gold, runs } = today;
  const documents = withTodaysFingerprints(stored.documents, gold.documents);
  const targets = targetsIn(gold);
  const fingerprints = targets.map(({ references }) => fingerprint(references));
  const places = placesOf({ ...stored, documents }, targets, fingerprints, gold.byOrder);
  const aligned = (documents[0]?.runs ?? [undefined]).map(() =>
    new Array<Segmentation | undefined>(gold.documents.length).fill(undefined),
  );
  const isSeen = new Uint8Array(targets.length);
  const removed = places.filter((place) => place === undefined).length;
  const misfits: number[] = [];
  const sliceOfRow: Baseline['sliceOfRow'] = [];
  const shares = new Float64Array(documents.length);
  let [edited, lostDurations] = [0, 0];
  documents.forEach((earlier, at) => {
    const place = places[at];
    if (place === undefined) return;
    if (isSeen[place]++)
      throw new SegEvalError({ file, message: `Lists document ${quote(earlier.id)} twice. Write the baseline again.` });
    const { document, rows } = targets[place];
    const fitted = fitToDocument(
      earlier,
      document,
      runs.map(({ predictions }) => predictions[rows[0]]),
      today,
    );
    if (!fitted || (earlier.gold ?? fingerprints[place]) !== fingerprints[place]) edited++;
    if (!fitted) for (const row of rows) misfits.push(row);
    if (earlier.duration !== undefined && document.duration === undefined) lostDurations++;
    if (earlier.slice !== undefined) sliceOfRow[rows[0]] = earlier.slice;
    shares[at] = fitted?.[1] ?? 0;
    fitted?.[0].forEach((segmentation, run) => rows.forEach((row) => (aligned[run][row] = segmentation)));
  });
  const shareOf = (some: number[]): Share => ({ compared: total(some.map((at) => shares[at])), total: some.length });
  const all = range(documents.length);
  const bySlice = groupBy(
    all.filter((at) => documents[at].slice !== undefined),
    (at) => documents[at].slice as string,
  );
  const texts = gold.task === 'passages' ? [...documents, ...(stored.otherTexts ?? [])] : [];
  const storedTexts = new Map(texts.map((text) => [text.id, text.runs]));
  return {
    runs: withEarlierCollection(aligned, { gold, runs }, (id, run) => storedTexts.get(id)?.[run]),
    held: shareOf(all),
    slices: new Map(Array.from(bySlice, ([name, some]) => [name, shareOf(some)])),
    sliceOfRow,
    added: targets.length - (documents.length - removed),
    removed,
    edited,
    misfits,
    lostDurations,
  };
}
