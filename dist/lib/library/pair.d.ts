import { SegEvalError } from '../core/errors.js';
import { type Segmentation } from '../core/segmentation.js';
import { type RecordFormatName } from '../formats/records/table.js';
import { type MetricOptions, type WindowRule } from '../metrics/options.js';
/** One document's segmentation: masses such as `[2, 3, 6]`, unless a `format` says otherwise. */
export type SegmentationValue = readonly unknown[] | string;
export interface Pair {
    gold: SegmentationValue;
    predicted: SegmentationValue;
    /** How both are written. Default: `masses`. */
    format?: RecordFormatName | undefined;
    /** The document's length, for `offsets` and `last-units`. */
    length?: number | undefined;
    /** Default: `auto`, as segeval. */
    window?: WindowRule | undefined;
    /** How many units off a boundary may be and still be near. Default: 1. */
    nearMiss?: number | undefined;
    /** Count one edge of the document as a matched boundary in precision, recall and F1. */
    countEdge?: boolean | undefined;
}
export declare const PAIR_KEYS: string[];
export declare const invalid: (name: string, value: unknown, accepts: string) => SegEvalError;
/** Checked by hand, since a schema would cost several times what a metric does. */
export declare function requireKeys(argument: unknown, keys: string[]): void;
export declare function decodeArgument(name: string, value: unknown, format: unknown, length: number | undefined): Segmentation;
export interface CheckedPair extends MetricOptions {
    gold: Segmentation;
    predicted: Segmentation;
}
export declare function checkPair(pair: Pair, keys?: string[]): CheckedPair;
