import type { Segmentation } from '../core/segmentation.js';
import type { Hits } from './matches.js';
/** `hits` are the segments whose two ends both match. */
export interface SegmentCounts extends Hits {
    units: number;
    /** Units that both sides tag alike, out of begin, middle, end and single. */
    sameTags: number;
    /** Each gold (for `pure`, predicted) segment's largest overlap with one on the other side, summed. */
    covered: number;
    pure: number;
}
/** Walks the pieces into which both sides' boundaries together cut the document. */
export declare function countSegments(gold: Segmentation, predicted: Segmentation): SegmentCounts;
