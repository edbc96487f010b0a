import { type RecordFormatName } from '../input/decode/encodings/record-formats.js';
import { type MetricOptions, type WindowRule } from '../metrics/options.js';
import type { Extent, Reference } from '../model/document.js';
import { SegEvalError } from '../model/errors.js';
import { type Segmentation } from '../model/segmentation.js';
/** One document's segmentation: masses such as `[2, 3, 6]`, unless a `format` says otherwise. */
export type SegmentationValue = readonly unknown[] | string;
export interface Pair {
    gold: SegmentationValue;
    predicted: SegmentationValue;
    /** How both are written. Default: `masses`. */
    format?: RecordFormatName | undefined;
    /** The document's length, for `offsets` and `last-units`. */
    length?: number | undefined;
    /** For `times`, in seconds: the recording's length, how far off a time may be (3), and the grid's step (6). */
    duration?: number | undefined;
    collar?: number | undefined;
    timeStep?: number | undefined;
    /** Default: `auto`, as segeval. */
    window?: WindowRule | undefined;
    /** How many units off a boundary may be and still be near. Default: 1. */
    nearMiss?: number | undefined;
    /** Count one edge of the document as a matched boundary in precision, recall and F1. */
    countEdge?: boolean | undefined;
}
export declare const PAIR_KEYS: string[];
export declare function invalid(name: string, value: unknown, accepts: string): SegEvalError;
/** Checked by hand, since a schema would cost several times what a metric does. */
export declare function requireKeys(argument: unknown, keys: string[]): void;
/** One value by itself. */
export declare function checkValue(value: unknown, format: RecordFormatName, length: number | undefined): Segmentation;
export interface CheckedPair extends MetricOptions {
    gold: Reference;
    predicted: Segmentation;
    extent?: Extent;
}
export declare function checkPair(pair: Pair, keys?: string[]): CheckedPair;
/** Spans of one text, each a start and an end that is not part of it. They may overlap, and leave text out. */
export interface Retrieval {
    /** The passages that answer one question, or gold's sections. */
    passages: readonly (readonly number[])[];
    chunks: readonly (readonly number[])[];
}
export declare function checkRetrieval(retrieval: Retrieval): CheckedPair;
