import type { Predictions } from '../compare/changes.js';
import { type MetricId } from '../metrics/registry.js';
import type { Document, Gold, Reference } from '../model/document.js';
import type { Segmentation } from '../model/segmentation.js';
import type { Text } from '../model/text.js';
import type { Evaluation, EvaluationOptions } from '../scoring/evaluation.js';
export type ShownDocument = Omit<Document, 'file' | 'line'>;
/** Gold and both systems, as the reports and the page alike hold them. */
export interface Corpus {
    documents: ShownDocument[];
    slices: Gold['slices'];
    runs: (Segmentation & {
        text?: Text;
    })[][];
    /** Without a baseline it has no run. */
    baseline: Predictions;
    options: EvaluationOptions;
    showText: boolean;
}
export declare const corpusOf: ({ gold, runs, options }: Evaluation, baseline: Predictions, showText: boolean) => Corpus;
export declare const textOf: ({ documents, runs }: Corpus, row: number) => Text | undefined;
export declare const lacksText: (corpus: Corpus) => boolean;
/** The metric to go by where no comparison leads to one. */
export declare const usualMetric: ({ metrics }: EvaluationOptions) => MetricId;
export interface Choice {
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
export declare const sidesOf: (corpus: Corpus, row: number, { run, baselineRun, annotator }: Choice) => Sides;
/** The run whose score is nearest the mean, which is what the gate judged. */
export declare function typicalRun(scores: number[]): number;
/** The annotator against whom a document lost most; without a baseline, against whom it is worst. */
export declare function harshestAnnotator(corpus: Corpus, row: number, id: MetricId, runs: Omit<Choice, 'annotator'>): number;
/** What best shows how a document's score came about. */
export declare function choiceFor(corpus: Corpus, row: number, id: MetricId): Choice;
