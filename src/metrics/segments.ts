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
export function countSegments(gold: Segmentation, predicted: Segmentation): SegmentCounts {
  const g = gold.ends;
  const p = predicted.ends;
  let hits = 0;
  let otherTags = 0;
  let covered = 0;
  let pure = 0;
  let longestInGold = 0;
  let longestInPredicted = 0;
  let start = 0;
  let sharedStart = true;
  for (let i = 0, j = 0; i < g.length; ) {
    const end = Math.min(g[i], p[j]);
    const sharedEnd = g[i] === p[j];
    const size = end - start;
    if (sharedStart && sharedEnd) hits++;
    // A boundary on one side only changes the tags of the two units that touch it.
    else otherTags += Math.min(size, sharedStart || sharedEnd ? 1 : 2);
    longestInGold = Math.max(longestInGold, size);
    longestInPredicted = Math.max(longestInPredicted, size);
    if (g[i] === end) {
      covered += longestInGold;
      longestInGold = 0;
      i++;
    }
    if (p[j] === end) {
      pure += longestInPredicted;
      longestInPredicted = 0;
      j++;
    }
    start = end;
    sharedStart = sharedEnd;
  }
  return { hits, gold: g.length, predicted: p.length, units: start, sameTags: start - otherTags, covered, pure };
}
