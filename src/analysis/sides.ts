// Which annotator and which runs a document is shown with.

import type { Predictions } from '../compare/test-set.js';
import { isGatedAmong, lossOf, METRICS, type MetricId } from '../metrics/registry.js';
import { type PassageOutcome, passageOutcomes } from '../metrics/retrieved.js';
import type { Document, Gold, Reference } from '../model/document.js';
import type { Segmentation } from '../model/segmentation.js';
import type { Text } from '../model/text.js';
import { type Annotated, type ScoringOptions, scoreDocuments } from '../scoring/columns.js';
import type { Evaluation, EvaluationOptions } from '../scoring/evaluation.js';
import { mean } from '../support/lists.js';

export type ShownDocument = Omit<Document, 'file' | 'line'>;

/** Gold, the baseline and the new predictions. The reports and the HTML page both work on this. */
export interface Corpus {
  documents: ShownDocument[];
  slices: Gold['slices'];
  runs: (Segmentation & { text?: Text })[][];
  /** Empty if there is no baseline. */
  baseline: Predictions;
  options: EvaluationOptions;
  showText: boolean;
  /** With the metric `retrieved`, what the search does with each passage of a question. */
  searchOutcomes?: ((row: number, side: 'baseline' | 'runs', run: number) => PassageOutcome[]) | undefined;
}

export function corpusOf({ gold, runs, options }: Evaluation, baseline: Predictions, showText: boolean): Corpus {
  const { documents, slices } = gold;
  const sides = { baseline, runs: runs.map(({ predictions }) => predictions) };
  const searchOutcomes: Corpus['searchOutcomes'] = (row, side, run) => {
    const chunks = sides[side][run]?.[row];
    return chunks ? passageOutcomes(documents[row].references[0], chunks, options) : [];
  };
  return {
    documents,
    slices,
    ...sides,
    options,
    showText,
    ...(options.metrics.includes('retrieved') && { searchOutcomes }),
  };
}

export const textOf = ({ documents, runs }: Corpus, row: number): Text | undefined =>
  documents[row].text ?? runs[0][row].text;

export const lacksText = (corpus: Corpus): boolean =>
  corpus.showText &&
  corpus.documents.every(
    ({ references }, row) => !textOf(corpus, row) && !references[0].titles && !corpus.runs[0][row].titles,
  );

/** The metric by which documents are ranked when nothing was compared. */
export const usualMetric = ({ metrics }: EvaluationOptions): MetricId =>
  metrics.find((id) => id === 'b') ?? metrics.find((id) => isGatedAmong(id, metrics)) ?? metrics[0];

/** One run of each side, by its index. */
export interface RunChoice {
  run: number;
  baselineRun: number;
}

export interface SideChoice extends RunChoice {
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

const scoreOf = (document: Annotated, side: Segmentation | undefined, id: MetricId, options: ScoringOptions): number =>
  scoreDocuments([document], [side], [METRICS[id]], options)[0].scores[0];

/** The annotator against whom a document lost most; without a baseline, against whom it is worst. */
export function harshestAnnotator(corpus: Corpus, row: number, id: MetricId, runs: RunChoice): number {
  const { references } = corpus.documents[row];
  if (references.length === 1) return 0;
  const gains = references.map((reference) => {
    const [before, now] = [corpus.baseline[runs.baselineRun]?.[row] ?? reference, corpus.runs[runs.run][row]].map(
      (side) => scoreOf({ ...corpus.documents[row], references: [reference] }, side, id, corpus.options),
    );
    return -lossOf(METRICS[id], before, now);
  });
  return indexOfLeast(gains);
}

/** The runs and the annotator that best show how a document got its score. */
export function choiceFor(corpus: Corpus, row: number, id: MetricId): SideChoice {
  const document = corpus.documents[row];
  const [run, baselineRun] = [corpus.runs, corpus.baseline].map((runs) =>
    runs.length > 1 ? typicalRun(runs.map((each) => scoreOf(document, each[row], id, corpus.options))) : 0,
  );
  return { run, baselineRun, annotator: harshestAnnotator(corpus, row, id, { run, baselineRun }) };
}

/** Gives a test of whether a row is in one of these slices. If there are none, every row passes. */
export function scopeTest({ slices }: Corpus, names: string[]): (row: number) => boolean {
  const chosen = new Set<string | undefined>(names);
  return (row) => chosen.size === 0 || chosen.has(slices?.[row]);
}
