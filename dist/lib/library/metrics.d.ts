import { type RecordFormatName } from '../formats/records/table.js';
import { type Edit } from '../metrics/edits.js';
import { type MetricId } from '../metrics/table.js';
import { type Pair, type SegmentationValue } from './pair.js';
export { type Problem, SegEvalError } from '../core/errors.js';
export type { Boundary, Edit } from '../metrics/edits.js';
export type { WindowRule } from '../metrics/options.js';
export type { MetricId, Pair, RecordFormatName, SegmentationValue };
/** Null when the document is no longer than the window, as for the three kinds of WindowDiff. */
export declare const pk: (pair: Pair) => number | null;
export declare const wd: (pair: Pair) => number | null;
export declare const wdWeighted: (pair: Pair) => number | null;
export declare const wdLamprier: (pair: Pair) => number | null;
export declare const s: (pair: Pair) => number;
export declare const b: (pair: Pair) => number;
export declare const precision: (pair: Pair) => number;
export declare const recall: (pair: Pair) => number;
export declare const f1: (pair: Pair) => number;
export declare const spanPrecision: (pair: Pair) => number;
export declare const spanRecall: (pair: Pair) => number;
export declare const spanF1: (pair: Pair) => number;
export declare const tagAccuracy: (pair: Pair) => number;
export declare const nearPrecision: (pair: Pair) => number;
export declare const nearRecall: (pair: Pair) => number;
export declare const nearF1: (pair: Pair) => number;
export declare const bPrecision: (pair: Pair) => number;
export declare const bRecall: (pair: Pair) => number;
export declare const bF1: (pair: Pair) => number;
export declare const ghd: (pair: Pair) => number;
export declare const coverage: (pair: Pair) => number;
export declare const purity: (pair: Pair) => number;
/** Null when only the prediction has boundaries. */
export declare const boundaryRatio: (pair: Pair) => number | null;
/** Several metrics at once, which is faster than one by one. Default: Pk, WindowDiff, S, B, precision, recall and F1. */
export declare function scores<Id extends MetricId = 'pk' | 'wd' | 's' | 'b' | 'precision' | 'recall' | 'f1'>(pair: Pair & {
    metrics?: readonly Id[] | undefined;
}): Record<Id, number | null>;
/** The matches, shifts, substitutions and additions behind S and B, in order. */
export declare function boundaryEdits(pair: Pair): Edit[];
/** The k that Pk and WindowDiff use. It depends on gold alone. */
export declare function windowSize(options: Omit<Pair, 'predicted'> & Partial<Pair>): number;
export interface Written {
    masses: number[];
    positions: number[];
    gaps: string;
    ends: number[];
    starts: number[];
    sets: number[][];
    offsets: number[];
    'last-units': number[];
    spans: [number, number][];
    'inclusive-spans': [number, number][];
    tags: string;
}
/** Rewrites one segmentation. `from` is `masses` unless given. */
export declare function convert<To extends keyof Written>(value: SegmentationValue, options: {
    from?: RecordFormatName | undefined;
    to: To;
    length?: number | undefined;
}): Written[To];
