// Which annotator and which runs a document is shown with.
import type { Predictions } from '../compare/changes.js';
import { lossOf, METRICS, type MetricId } from '../metrics/registry.js';
import type { Document, Gold, Reference } from '../model/document.js';
import type { Segmentation } from '../model/segmentation.js';
import type { Text } from '../model/text.js';
import { type ScoringOptions, scoreDocuments } from '../scoring/columns.js';
import type { Evaluation, EvaluationOptions } from '../scoring/evaluation.js';
import { mean } from '../support/lists.js';

export type ShownDocument = Omit<Document, 'file' | 'line'>;

/** Gold and both systems, as the reports and the page alike hold them. */
export interface Corpus {
  documents: ShownDocument[];
  slices: Gold['slices'];
  runs: (Segmentation & { text?: Text })[][];
  /** Without a baseline it has no run. */
  baseline: Predictions;
  options: EvaluationOptions;
  showText: boolean;
}

export const corpusOf = ({ gold, runs, options }: Evaluation, baseline: Predictions, showText: boolean): Corpus => ({
  documents: gold.documents,
  slices: gold.slices,
  runs: runs.map(({ predictions }) => predictions),
  baseline,
  options,
  showText,
});

export const textOf = ({ documents, runs }: Corpus, row: number): Text | undefined =>
  documents[row].text ?? runs[0][row].text;

export const lacksText = (corpus: Corpus): boolean =>
  corpus.showText &&
  corpus.documents.every(
    ({ references }, row) => !textOf(corpus, row) && !references[0].titles && !corpus.runs[0][row].titles,
  );

/** The metric to go by where no comparison leads to one. */
export const usualMetric = ({ metrics }: EvaluationOptions): MetricId =>
  metrics.find((id) => id === 'b') ?? metrics.find((id) => METRICS[id].gated) ?? metrics[0];

export interface SideChoice {
  run: number;
  baselineRun: number;
  annotator: number;
}

/** One document, against one annotator and in one run of each side. */
export interface Sides {
  document: ShownDocument;
  gold: Reference;
  baseline: Segmentation | undefined;
  predicted: Segmentation;
  /** Only under `show-text`. */
  text: Text | undefined;
}

export const sidesOf = (corpus: Corpus, row: number, { run, baselineRun, annotator }: SideChoice): Sides => ({
  document: corpus.documents[row],
  gold: corpus.documents[row].references[annotator],
  baseline: corpus.baseline[baselineRun]?.[row],
  predicted: corpus.runs[run][row],
  text: corpus.showText ? textOf(corpus, row) : undefined,
});

const indexOfLeast = (values: number[]): number =>
  values.reduce((best, value, at) => (value < values[best] || Number.isNaN(values[best]) ? at : best), 0);

/** The run whose score is nearest the mean, which is what the gate judged. */
export function typicalRun(scores: number[]): number {
  const middle = mean(scores);
  return indexOfLeast(scores.map((score) => Math.abs(score - middle)));
}

const scoreOf = (
  references: Reference[],
  side: Segmentation | undefined,
  id: MetricId,
  options: ScoringOptions,
): number => scoreDocuments([{ references }], [side], [METRICS[id]], options)[0].scores[0];

/** The annotator against whom a document lost most; without a baseline, against whom it is worst. */
export function harshestAnnotator(
  corpus: Corpus,
  row: number,
  id: MetricId,
  runs: Omit<SideChoice, 'annotator'>,
): number {
  const { references } = corpus.documents[row];
  if (references.length === 1) return 0;
  const gains = references.map((reference) => {
    const [before, now] = [corpus.baseline[runs.baselineRun]?.[row] ?? reference, corpus.runs[runs.run][row]].map(
      (side) => scoreOf([reference], side, id, corpus.options),
    );
    return -lossOf(METRICS[id], before, now);
  });
  return indexOfLeast(gains);
}

/** What best shows how a document's score came about. */
export function choiceFor(corpus: Corpus, row: number, id: MetricId): SideChoice {
  const { references } = corpus.documents[row];
  const [run, baselineRun] = [corpus.runs, corpus.baseline].map((runs) =>
    runs.length > 1 ? typicalRun(runs.map((each) => scoreOf(references, each[row], id, corpus.options))) : 0,
  );
  return { run, baselineRun, annotator: harshestAnnotator(corpus, row, id, { run, baselineRun }) };
}
