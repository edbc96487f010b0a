// What the page holds: segmentations and no scores. It computes those with the same code, which keeps the file small.

import { type Corpus, type ShownDocument, type SideChoice, textOf } from '../analysis/sides.js';
import type { MetricId } from '../metrics/registry.js';
import type { Reference } from '../model/document.js';
import { lengthOf, type Segmentation, sameSegmentation } from '../model/segmentation.js';
import type { Cause } from '../result/diagnosis.js';
import type { SuiteResult } from '../result/schema.js';
import type { Block } from './blocks.js';
import type { HistoryPoint } from './history.js';
import { endsOfLetters, lettersOf } from './packed-masses.js';

/** Masses, with whatever else there is to it. */
type Packed = string | (Omit<Reference, 'ends'> & { masses: string });

function pack(side: Reference, showText: boolean): Packed {
  const { types, times, titles, chunks, invalid, annotator, passages, isUnknown } = side;
  const masses = lettersOf(side.ends);
  if (!(types ?? times ?? chunks ?? invalid ?? annotator ?? passages ?? isUnknown)) return masses;
  return {
    masses,
    types,
    times,
    titles: showText ? titles : undefined,
    chunks,
    invalid,
    annotator,
    passages,
    isUnknown,
  };
}

function unpack(packed: Packed): Reference {
  const { masses, ...rest } = typeof packed === 'string' ? { masses: packed } : packed;
  return { ...rest, ends: endsOfLetters(masses) };
}

/** The baseline's run is the same as the first new one. */
const SAME = 1;
const UNCOMPARED = 0;

type More = Pick<ShownDocument, 'text' | 'duration' | 'source' | 'question'> & { slice?: string | undefined };

/** Of the questions on one source, only the first has its runs and its text. */
export type PageDocument = [
  id: string,
  gold: Packed[],
  runs: Packed[],
  baseline: (Packed | typeof SAME | typeof UNCOMPARED)[],
  more?: More,
];

export function packDocument(corpus: Corpus, row: number, has: { runs: boolean; text: boolean }): PageDocument {
  const { showText } = corpus;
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
  if ((text ?? slice ?? duration ?? source) !== undefined)
    document[4] = { text, slice, duration, source, question: showText ? question : undefined };
  return document;
}

export function unpackCorpus({ options, showText }: PageCorpus, packed: PageDocument[]): Corpus {
  const [[, , firstRuns, firstBaseline, firstMore]] = packed;
  const documents: ShownDocument[] = [];
  const now = firstRuns.map((): Segmentation[] => []);
  const before = firstBaseline.map((): (Segmentation | undefined)[] => []);
  const firstRows = new Map<string | undefined, number>();
  packed.forEach(([id, gold, runs, baseline, more], row) => {
    if (runs.length > 0) firstRows.set(more?.source, row);
    const first = firstRows.get(more?.source) ?? row;
    const references = gold.map(unpack);
    documents.push({ id, references, length: lengthOf(references[0]), text: documents[first]?.text, ...more });
    now.forEach((run, at) => run.push(first < row ? run[first] : unpack(runs[at])));
    before.forEach((run, at) => {
      const side = baseline[at];
      run.push(first < row ? run[first] : side === SAME ? now[0][row] : side === UNCOMPARED ? undefined : unpack(side));
    });
  });
  return {
    documents: documents,
    slices: firstMore?.slice === undefined ? undefined : packed.map(([, , , , more]) => more?.slice ?? ''),
    runs: now.map((run) => run),
    baseline: before.map((run) => run),
    options,
    showText,
  };
}

export interface PageCorpus extends Pick<Corpus, 'options' | 'showText'> {
  runNames: string[];
  /** The metric that the comment tells of, with the causes and the runs in which it found them. */
  metric: MetricId;
  causes: Cause[];
  runs: Omit<SideChoice, 'annotator'>;
}

export interface PageSuite extends Pick<SuiteResult, 'name' | 'status' | 'metrics'> {
  blocks: Block[];
  history: HistoryPoint[];
  corpus: PageCorpus | undefined;
}

/** How many documents the page has no room for, and how many only without their text. */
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
