import type { Segmentation, Span } from './segmentation.js';
import type { Text } from './text.js';
export interface Place {
    file: string;
    line: number | undefined;
}
/** What a document consists of, however it is divided. */
export interface Extent {
    /** In units. For a recording those are the steps of the grid. */
    length: number;
    text?: Text | undefined;
    /** Of a recording, in milliseconds, where it is known. */
    duration?: number | undefined;
    /** Where gold's labels are padded, whether each position is a unit. */
    isUnit?: boolean[] | undefined;
}
/** The passages that answer one question. */
export interface Passages {
    spans: Span[];
    /** The same without their outer spaces. */
    cores: Span[];
    /** One over the number of questions on this text, so that a count over the text is made once in all. */
    share: number;
    /** Absent where gold does not give the question's text. */
    question?: Question | undefined;
}
/** What a search for a question needs. */
export interface Question {
    text: string;
    /** The id of the text that these passages are in. */
    source: string;
    /** How many passages the question has in all texts together. */
    passageCount: number;
}
/** A document as one annotator divided it. */
export interface Reference extends Segmentation {
    annotator?: string | undefined;
    passages?: Passages | undefined;
    /** With a `vocabulary`, whether each segment is outside it. */
    isUnknown?: boolean[] | undefined;
}
export interface Document extends Extent, Place {
    id: string;
    /** One an annotator, in the order of their names. */
    references: Reference[];
    /** Each question is a document of its own. This is the id of the text that it asks about, and shares predictions with. */
    source?: string | undefined;
    question?: string | undefined;
}
/** What gold holds, which decides the metrics that apply. */
export type Task = 'boundaries' | 'times' | 'passages';
export interface Gold {
    task: Task;
    documents: Document[];
    /** Where gold holds questions: the source texts that none of them asks about. */
    otherTexts?: Document[] | undefined;
    /** The most that any document has. */
    annotators: number;
    hasTypes: boolean;
    /** The name of each document's slice, if there are several. */
    slices?: string[] | undefined;
    /** The files hold no ids, so the documents are numbered from 1. */
    byOrder: boolean;
}
export interface Prediction extends Segmentation, Place {
    /** Its own text, where gold has none. */
    text?: Text;
}
/** One run of a system: a prediction for each gold document, in gold's order. */
export interface Run {
    name: string;
    predictions: Prediction[];
    hasTypes: boolean;
}
/** The id under which a document's predictions are found and kept. */
export declare const predictionId: ({ id, source }: Document) => string;
export declare function normalizeId(id: string): string;
export declare const compareIds: (a: string, b: string) => number;
/** What stands in for a prediction that cannot be used. It holds no passage, or failing would keep them all intact. */
export declare const unsegmented: ({ length, references }: Document, invalid: Segmentation['invalid']) => Segmentation;
