// What the page holds. It scores the segmentations itself, with the same code, which keeps the file small.

import type { CauseSearch } from '../analysis/find-causes.js';
import { type Corpus, type ShownDocument, textOf } from '../analysis/sides.js';
import type { MetricId } from '../metrics/registry.js';
import type { PassageOutcome } from '../metrics/retrieved.js';
import type { Reference } from '../model/document.js';
import { lengthOf, type Segmentation, sameSegmentation } from '../model/segmentation.js';
import type { Cause } from '../result/diagnosis.js';
import type { SuiteResult } from '../result/result.js';
import { orNull } from '../scoring/columns.js';
import type { HistoryPoint } from './history-tables.js';
import type { Block } from './outline-blocks.js';
import { endsOfLetters, lettersOf } from './packed-masses.js';

/** A segmentation's masses as letters, with its other fields if it has any. */
type Packed = string | (Omit<Reference, 'ends'> & { masses: string });

function pack(side: Reference, showText: boolean): Packed {
  const { types, times, titles, chunks, writtenChunks, invalid, annotator, passages, isUnknown } = side;
  const masses = lettersOf(side.ends);
  if (!(types ?? times ?? chunks ?? invalid ?? annotator ?? passages ?? isUnknown)) return masses;
  return {
    masses,
    types,
    times,
    titles: showText ? titles : undefined,
    chunks,
    writtenChunks,
    invalid,
    annotator,
    // The question's own text is left out, since the page holds it only under `show-text`.
    passages: passages && { spans: passages.spans, cores: passages.cores, share: passages.share },
    isUnknown,
  };
}

function unpack(packed: Packed): Reference {
  const { masses, ...rest } = typeof packed === 'string' ? { masses: packed } : packed;
  return { ...rest, ends: endsOfLetters(masses) };
}

/** Stands for a run of the baseline that equals the first new run. */
const SAME = 1;
const UNCOMPARED = 0;

/** The metrics that need the text, which the page may not hold. Their scores are stored in the page. */
export const STORED_METRICS: MetricId[] = ['retrieved', 'longest'];

/** Each document's scores on the stored metrics. */
export type StoredScores = [id: MetricId, before: Float64Array | undefined, now: Float64Array][];

interface PageDocumentDetails extends Pick<ShownDocument, 'text' | 'duration' | 'source' | 'question'> {
  slice?: string | undefined;
  scores?: Partial<Record<MetricId, [before: number | null, now: number | null]>> | undefined;
  /** For each run of each side, what the search does with each passage. */
  outcomes?: Record<'baseline' | 'runs', PassageOutcome[][]> | undefined;
}

/** Of the questions on one source, only the first has its runs and its text. */
export type PageDocument = [
  id: string,
  gold: Packed[],
  runs: Packed[],
  baseline: (Packed | typeof SAME | typeof UNCOMPARED)[],
  details?: PageDocumentDetails,
];

export function packDocument(
  corpus: Corpus,
  stored: StoredScores,
  row: number,
  has: { runs: boolean; text: boolean },
): PageDocument {
  const { showText, searchOutcomes } = corpus;
  const { id, references, duration, source, question } = corpus.documents[row];
  const slice = corpus.slices?.[row];
  const packEarlier = (side: Segmentation | undefined): PageDocument[3][number] =>
    side ? (sameSegmentation(side, corpus.runs[0][row]) ? SAME : pack(side, showText)) : UNCOMPARED;
  const document: PageDocument = [
    id,
    references.map((reference) => pack(reference, showText)),
    has.runs ? corpus.runs.map((run) => pack(run[row], showText)) : [],
    has.runs ? corpus.baseline.map((run) => packEarlier(run[row])) : [],
  ];
  const text = showText && has.text ? textOf(corpus, row) : undefined;
  const scores =
    stored.length > 0
      ? Object.fromEntries(
          stored.map(([metric, before, now]) => [metric, [orNull(before?.[row] ?? Number.NaN), orNull(now[row])]]),
        )
      : undefined;
  const outcomes = searchOutcomes && {
    baseline: corpus.baseline.map((_, run) => searchOutcomes(row, 'baseline', run)),
    runs: corpus.runs.map((_, run) => searchOutcomes(row, 'runs', run)),
  };
  if ((text ?? slice ?? duration ?? source ?? scores) !== undefined)
    document[4] = { text, slice, duration, source, question: showText ? question : undefined, scores, outcomes };
  return document;
}

export function unpackCorpus({ options, showText }: PageCorpus, packed: PageDocument[]): Corpus {
  const [[, , firstRuns, firstBaseline, firstDetails]] = packed;
  const documents: ShownDocument[] = [];
  const now = firstRuns.map((): Segmentation[] => []);
  const before = firstBaseline.map((): (Segmentation | undefined)[] => []);
  const firstRows = new Map<string | undefined, number>();
  packed.forEach(([id, gold, runs, baseline, details], row) => {
    if (runs.length > 0) firstRows.set(details?.source, row);
    const first = firstRows.get(details?.source) ?? row;
    const references = gold.map(unpack);
    documents.push({ id, references, length: lengthOf(references[0]), text: documents[first]?.text, ...details });
    now.forEach((run, at) => run.push(first < row ? run[first] : unpack(runs[at])));
    before.forEach((run, at) => {
      const side = baseline[at];
      run.push(first < row ? run[first] : side === SAME ? now[0][row] : side === UNCOMPARED ? undefined : unpack(side));
    });
  });
  return {
    documents,
    slices: firstDetails?.slice === undefined ? undefined : packed.map(([, , , , details]) => details?.slice ?? ''),
    runs: now,
    baseline: before,
    options,
    showText,
    searchOutcomes: (row, side, run) => packed[row][4]?.outcomes?.[side][run] ?? [],
  };
}

export interface PageCorpus extends Pick<Corpus, 'options' | 'showText'> {
  runNames: string[];
  /** "document" or "question". */
  noun: string;
  causes: Cause[];
  /** Where the causes were found: by which metric, in which runs, and in which slices if not in all. */
  search: CauseSearch;
  inSlices: string[];
}

export interface PageSuite extends Pick<SuiteResult, 'name' | 'status' | 'metrics'> {
  blocks: Block[];
  history: HistoryPoint[];
  corpus: PageCorpus | undefined;
}

/** How many documents the page leaves out, and how many it holds without their text. */
export interface LeftOut {
  changed: number;
  unchanged: number;
  texts: number;
}

export interface PageData {
  /** What stands above several suites. */
  opening: Block[];
  suites: PageSuite[];
  /** In the order of `suites`. */
  contents: { leftOut: LeftOut; documents: PageDocument[] }[];
}
