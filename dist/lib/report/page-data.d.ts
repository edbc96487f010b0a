import { type Choice, type Corpus, type ShownDocument } from '../analysis/sides.js';
import type { MetricId } from '../metrics/registry.js';
import type { Reference } from '../model/document.js';
import type { Cause } from '../result/diagnosis.js';
import type { SuiteResult } from '../result/schema.js';
import type { Block } from './blocks.js';
import type { HistoryPoint } from './history.js';
/** Masses, with whatever else there is to it. */
type Packed = string | (Omit<Reference, 'ends'> & {
    masses: string;
});
/** The baseline's run is the same as the first new one. */
declare const SAME = 1;
declare const UNCOMPARED = 0;
type More = Pick<ShownDocument, 'text' | 'duration' | 'source' | 'question'> & {
    slice?: string | undefined;
};
/** Of the questions on one source, only the first has its runs and its text. */
export type PageDocument = [
    id: string,
    gold: Packed[],
    runs: Packed[],
    baseline: (Packed | typeof SAME | typeof UNCOMPARED)[],
    more?: More
];
export declare function packDocument(corpus: Corpus, row: number, has: {
    runs: boolean;
    text: boolean;
}): PageDocument;
export declare function unpackCorpus({ options, showText }: PageCorpus, packed: PageDocument[]): Corpus;
export interface PageCorpus extends Pick<Corpus, 'options' | 'showText'> {
    runNames: string[];
    /** The metric that the comment tells of, with the causes and the runs in which it found them. */
    metric: MetricId;
    causes: Cause[];
    runs: Omit<Choice, 'annotator'>;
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
    contents: {
        leftOut: LeftOut;
        documents: PageDocument[];
    }[];
}
export {};
