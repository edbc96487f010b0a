import { type Segmentation } from '../core/segmentation.js';
import type { Hits } from './matches.js';
import type { MetricOptions } from './options.js';
export interface SimilarityCounts {
    cost: number;
    /** S's denominator: the gaps, once for each type present. */
    slots: number;
    /** B's denominator: matches and edits. */
    pairs: number;
}
export declare function countSimilarity(gold: Segmentation, predicted: Segmentation, { nearMiss }: MetricOptions): SimilarityCounts;
/** Hits with partial credit for near misses, whatever the boundaries' types. */
export declare function countCredit(gold: Segmentation, predicted: Segmentation, { nearMiss }: MetricOptions): Hits;
