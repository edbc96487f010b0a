import type { Segmentation } from '../core/segmentation.js';
import type { MetricOptions } from './options.js';
/** What precision, recall and F1 are made of. */
export interface Hits {
    hits: number;
    gold: number;
    predicted: number;
}
/**
 * The size of a maximum one-to-one matching in which a predicted boundary, moved by `shift`, is within `reach` of
 * a gold one. On a line, pairing from the left is optimal; pairing the closest first is not.
 */
export declare function countMatches(gold: Segmentation, predicted: Segmentation, reach: number, shift?: number): number;
export declare function countBoundaries(gold: Segmentation, predicted: Segmentation, { countEdge }: MetricOptions): Hits;
export declare function countNearBoundaries(gold: Segmentation, predicted: Segmentation, { nearMiss }: MetricOptions): Hits;
