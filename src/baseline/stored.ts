import { textsWithoutQuestions } from '../model/collection.js';
import { type Document, type Gold, predictionId, type Reference, type Run } from '../model/document.js';
import { massesOf, type Segmentation } from '../model/segmentation.js';
import { groupBy, range } from '../support/lists.js';

/** One document's earlier predictions. */
export interface StoredDocument {
  id: string;
  /** One segmentation for each run. */
  runs: Segmentation[];
  /** The fingerprint of its gold at the time, where that is known. */
  gold: number | undefined;
  /** Kept only for a long document, so that after an edit to one part of its gold the rest can still be compared. */
  goldMasses?: number[] | undefined;
  /** A recording's duration, where it was known. Predictions may have supplied it, and may stop doing so. */
  duration?: number | undefined;
  /** The slice that it was in, so that a slice cannot leave gold unnoticed. */
  slice?: string | undefined;
}

/** Earlier predictions apart from any gold, as a baseline file holds them. */
export interface StoredBaseline {
  documents: StoredDocument[];
  /** The chunks of the source texts that no question asks about. */
  otherTexts?: StoredDocument[] | undefined;
  /** The documents had no ids, and stand here in their order. */
  byOrder: boolean;
}

const mix = (hash: number, value: number): number => {
  const product = Math.imul(hash ^ value, 0x9e3779b1);
  return product ^ (product >>> 15);
};

/** A hash that shows whether a document's gold changed. Baseline files hold it, so this function must never change. */
export function fingerprint(references: Reference[]): number {
  let total = 0;
  for (const { ends, types, times, passages } of references) {
    // Negative, so that no offset cancels it.
    let hash = -0x61c88647;
    const places = times ?? ends;
    for (let at = 0; at < places.length; at++) hash = mix(hash, places[at]);
    if (types) for (const atBoundary of types) hash = atBoundary.reduce(mix, mix(hash, -1));
    if (passages) hash = passages.spans.flat().reduce(mix, hash);
    total += hash >>> 2;
  }
  return total % 2 ** 30;
}

/** What one prediction is for: a document, or a text with all the questions on it. */
export interface Target {
  id: string;
  document: Document;
  references: Reference[];
  rows: number[];
}

export function targetsIn({ task, documents }: Gold): Target[] {
  if (task !== 'passages')
    return documents.map((document, row) => ({
      id: document.id,
      document,
      references: document.references,
      rows: [row],
    }));
  const bySource = groupBy(range(documents.length), (row) => predictionId(documents[row]));
  return Array.from(bySource, ([id, rows]) => ({
    id,
    document: documents[rows[0]],
    references: rows.flatMap((row) => documents[row].references),
    rows,
  }));
}

const FEW_DOCUMENTS = 10;
const MANY_SEGMENTS = 100;

export function storedOf(gold: Gold, runs: Run[]): StoredBaseline {
  const isLong = ({ ends }: Reference): boolean =>
    gold.task === 'boundaries' &&
    ends.length >= (gold.documents.length < FEW_DOCUMENTS ? FEW_DOCUMENTS : MANY_SEGMENTS);
  const documents = targetsIn(gold).map(({ id, document, references, rows: [row] }) => ({
    id,
    runs: runs.map(({ predictions }) => predictions[row]),
    gold: fingerprint(references),
    duration: document.duration,
    slice: gold.slices?.[row],
    goldMasses: isLong(references[0]) ? massesOf(references[0]) : undefined,
  }));
  const others = groupBy(
    runs.flatMap(({ predictions }) => textsWithoutQuestions(predictions)),
    ({ id }) => id,
  );
  const otherTexts = Array.from(others, ([id, texts]) => ({
    id,
    runs: texts.map(({ segmentation }) => segmentation),
    gold: undefined,
  })).filter((text) => text.runs.length === runs.length);
  return { documents, otherTexts, byOrder: gold.byOrder };
}

/** A hash that shows whether any document's gold changed. */
export const fingerprintOfAll = ({ documents }: StoredBaseline): number =>
  documents.reduce((all, { gold = 0 }) => (all + gold) % 2 ** 30, 0);

/** Any model would pass against a baseline that has no usable prediction. */
export const hasUsablePrediction = (runs: (Segmentation | undefined)[][]): boolean =>
  runs.some((run) => run.some((prediction) => prediction && !prediction.invalid));
