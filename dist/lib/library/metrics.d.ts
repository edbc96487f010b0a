import { type RecordFormatName } from '../input/decode/encodings/record-formats.js';
import { type Edit } from '../metrics/edits.js';
import { type MetricId } from '../metrics/registry.js';
import { type Pair, type Retrieval, type SegmentationValue } from './pair.js';
export type { Boundary, Edit } from '../metrics/edits.js';
export type { WindowRule } from '../metrics/options.js';
export { type Problem, SegEvalError } from '../model/errors.js';
export type { MetricId, Pair, RecordFormatName, Retrieval, SegmentationValue };
/**
 * Pk: the share of windows of k units in which one side has a boundary and the other none. Lower is better.
 * Null when the document is too short for the window, as for the three kinds of WindowDiff.
 * Source: Beeferman, Berger and Lafferty 1999.
 * @example pk({ gold: [2, 3, 6], predicted: [2, 2, 3, 4] }) // 4/9
 */
export declare const pk: (pair: Pair) => number | null;
/**
 * WindowDiff: the share of windows in which the two sides have different numbers of boundaries. Lower is better.
 * Source: Pevzner and Hearst 2002.
 * @example wd({ gold: [2, 3, 6], predicted: [2, 2, 3, 4] }) // 4/9
 */
export declare const wd: (pair: Pair) => number | null;
/**
 * WindowDiff in which a window costs the difference between its two counts. Lower is better.
 * Source: nltk's `windowdiff(weighted=True)`.
 * @example wdWeighted({ gold: [2, 3, 6], predicted: [2, 2, 3, 4] }) // 4/9
 */
export declare const wdWeighted: (pair: Pair) => number | null;
/**
 * WindowDiff with k empty units at both ends, so that the edges weigh as the middle does. Lower is better.
 * Source: Lamprier et al. 2007, with segeval's denominator of N + k + 1.
 * @example wdLamprier({ gold: [2, 3, 6], predicted: [2, 2, 3, 4] }) // 4/14
 */
export declare const wdLamprier: (pair: Pair) => number | null;
/**
 * Segmentation similarity: 1 minus the cost of editing one side into the other, over the gaps.
 * Source: Fournier and Inkpen 2012.
 * @example s({ gold: [2, 3, 6], predicted: [2, 2, 3, 4] }) // 8.5/10
 */
export declare const s: (pair: Pair) => number;
/**
 * Boundary similarity: 1 minus that edit cost over the matches and edits, so that empty gaps earn nothing.
 * Source: Fournier 2013.
 * @example b({ gold: [2, 3, 6], predicted: [2, 2, 3, 4] }) // 1.5/3
 */
export declare const b: (pair: Pair) => number;
/**
 * The share of predicted boundaries that gold has in the same gap. 0 if only gold has any.
 * Source: as scikit-learn's `precision_score` on a flag a gap.
 * @example precision({ gold: [2, 3, 6], predicted: [2, 2, 3, 4] }) // 1/3
 */
export declare const precision: (pair: Pair) => number;
/**
 * The share of gold boundaries that are predicted in the same gap.
 * Source: as scikit-learn's `recall_score` on a flag a gap.
 * @example recall({ gold: [2, 3, 6], predicted: [2, 2, 3, 4] }) // 1/2
 */
export declare const recall: (pair: Pair) => number;
/**
 * The harmonic mean of `precision` and `recall`.
 * Source: as scikit-learn's `f1_score` on a flag a gap.
 * @example f1({ gold: [2, 3, 6], predicted: [2, 2, 3, 4] }) // 2/5
 */
export declare const f1: (pair: Pair) => number;
/**
 * The share of predicted segments that have both ends right.
 * Source: the SIGHAN and Universal Dependencies scorers.
 * @example spanPrecision({ gold: [2, 3, 6], predicted: [2, 2, 3, 4] }) // 1/4
 */
export declare const spanPrecision: (pair: Pair) => number;
/**
 * The share of gold segments that are predicted with both ends right.
 * Source: the SIGHAN and Universal Dependencies scorers.
 * @example spanRecall({ gold: [2, 3, 6], predicted: [2, 2, 3, 4] }) // 1/3
 */
export declare const spanRecall: (pair: Pair) => number;
/**
 * The harmonic mean of `spanPrecision` and `spanRecall`: the usual score of word segmentation.
 * Source: the SIGHAN and Universal Dependencies scorers.
 * @example spanF1({ gold: [2, 3, 6], predicted: [2, 2, 3, 4] }) // 2/7
 */
export declare const spanF1: (pair: Pair) => number;
/**
 * The share of units that both sides tag alike, out of begin, middle, end and single.
 * Source: the accuracy of a BMES tagger.
 * @example tagAccuracy({ gold: [2, 3, 6], predicted: [2, 2, 3, 4] }) // 6/11
 */
export declare const tagAccuracy: (pair: Pair) => number;
/**
 * The share of predicted boundaries within `nearMiss` units of a gold one, in a maximum one-to-one matching.
 * For times it is within `collar` seconds, inclusive.
 * Source: mir_eval's `segment.detection`, trimmed.
 * @example nearPrecision({ gold: [2, 3, 6], predicted: [2, 2, 3, 4] }) // 2/3
 */
export declare const nearPrecision: (pair: Pair) => number;
/**
 * The share of gold boundaries in that same matching.
 * Source: mir_eval's `segment.detection`, trimmed.
 * @example nearRecall({ gold: [2, 3, 6], predicted: [2, 2, 3, 4] }) // 2/2
 */
export declare const nearRecall: (pair: Pair) => number;
/**
 * The harmonic mean of `nearPrecision` and `nearRecall`, which forgives near misses in full.
 * Source: mir_eval's `segment.detection`, trimmed.
 * @example nearF1({ gold: [2, 3, 6], predicted: [2, 2, 3, 4] }) // 4/5
 */
export declare const nearF1: (pair: Pair) => number;
/**
 * Credit over credit and extra boundaries. A match earns 1, and a shift of d units 1 - d / (nearMiss + 1).
 * Source: Fournier 2013.
 * @example bPrecision({ gold: [2, 3, 6], predicted: [2, 2, 3, 4] }) // 1.5/2.5
 */
export declare const bPrecision: (pair: Pair) => number;
/**
 * The same credit over credit and missed boundaries.
 * Source: Fournier 2013.
 * @example bRecall({ gold: [2, 3, 6], predicted: [2, 2, 3, 4] }) // 1.5/1.5
 */
export declare const bRecall: (pair: Pair) => number;
/**
 * The harmonic mean of `bPrecision` and `bRecall`, which forgives near misses in part.
 * Source: Fournier 2013.
 * @example bF1({ gold: [2, 3, 6], predicted: [2, 2, 3, 4] }) // 3/4
 */
export declare const bF1: (pair: Pair) => number;
/**
 * Generalized Hamming distance: 2 to insert or delete a boundary, and 1 a unit to shift one. Lower is better.
 * Source: Bookstein, Kulyukin and Raita 2002, at nltk's costs.
 * @example ghd({ gold: [2, 3, 6], predicted: [2, 2, 3, 4] }) // 3
 */
export declare const ghd: (pair: Pair) => number;
/**
 * Each gold segment's largest overlap with a predicted one, summed, over the length. It falls as segments are split.
 * Source: pyannote.metrics' segmentation coverage.
 * @example coverage({ gold: [2, 3, 6], predicted: [2, 2, 3, 4] }) // 8/11
 */
export declare const coverage: (pair: Pair) => number;
/**
 * `coverage` with the sides swapped. It falls as segments are merged.
 * Source: pyannote.metrics' segmentation purity.
 * @example purity({ gold: [2, 3, 6], predicted: [2, 2, 3, 4] }) // 10/11
 */
export declare const purity: (pair: Pair) => number;
/**
 * The harmonic mean of `coverage` and `purity`.
 * Source: pyannote.metrics' purity-coverage F-measure.
 * @example coveragePurity({ gold: [2, 3, 6], predicted: [2, 2, 3, 4] }) // 80/99
 */
export declare const coveragePurity: (pair: Pair) => number;
/**
 * Predicted boundaries over gold boundaries, best at 1. Null when only the prediction has any.
 * Source: a plain count.
 * @example boundaryRatio({ gold: [2, 3, 6], predicted: [2, 2, 3, 4] }) // 3/2
 */
export declare const boundaryRatio: (pair: Pair) => number | null;
/**
 * The share of passages that lie wholly inside one chunk.
 * Source: a plain count.
 * @example intact({ passages: [[10, 20], [28, 34]], chunks: [[0, 30], [25, 50], [50, 60]] }) // 2/2
 */
export declare const intact: (retrieval: Retrieval) => number;
/**
 * The part of the passages that chunks cover, over the union of the passages and all chunks that overlap them.
 * Source: Precision Omega of Smith and Troynikov 2024, without the chunks that merely touch a passage.
 * @example chunkPrecision({ passages: [[10, 20], [28, 34]], chunks: [[0, 30], [25, 50], [50, 60]] }) // 16/50
 */
export declare const chunkPrecision: (retrieval: Retrieval) => number;
/**
 * The chunks' total size over the size of what they cover: 1 without overlap. Lower is better.
 * Source: a plain count.
 * @example redundancy({ passages: [[10, 20], [28, 34]], chunks: [[0, 30], [25, 50], [50, 60]] }) // 65/60
 */
export declare const redundancy: (retrieval: Retrieval) => number;
/**
 * The size of the longest predicted segment: in units, in seconds for times, and in code points for chunks of text.
 * Source: a plain count.
 * @example longest({ gold: [2, 3, 6], predicted: [2, 2, 3, 4] }) // 4
 */
export declare const longest: (pair: Pair) => number;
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
