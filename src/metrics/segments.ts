import type { Segmentation, Span } from '../model/segmentation.js';
import { repeatedUnits } from './chunks.js';
import { counter, HIT_NAMES, hitCounts } from './counter.js';

/** How many units of a piece some chunk holds. Pieces come in order, and only the first chunk may start inside one. */
function heldByChunks(chunks: Span[]): (start: number, end: number) => number {
  let [next, reach] = [0, 0];
  return (start, end) => {
    while (next < chunks.length && chunks[next][0] < end) reach = Math.max(reach, chunks[next++][1]);
    return Math.max(0, Math.min(end, reach) - Math.max(start, chunks[0]?.[0] ?? end));
  };
}

/** Walks the pieces into which both sides' boundaries together cut the document. */
function countSegments(gold: Segmentation, predicted: Segmentation): number[] {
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
  const heldIn = predicted.chunks && heldByChunks(predicted.chunks);
  for (let i = 0, j = 0; i < g.length; ) {
    const end = Math.min(g[i], p[j]);
    const sharedEnd = g[i] === p[j];
    const size = end - start;
    if (sharedStart && sharedEnd) hits++;
    // A boundary on one side only changes the tags of the two units that touch it.
    else otherTags += Math.min(size, sharedStart || sharedEnd ? 1 : 2);
    // Text that no chunk holds earns nothing, or a splitter could lose text and score the same.
    const held = heldIn ? heldIn(start, end) : size;
    longestInGold = Math.max(longestInGold, held);
    longestInPredicted = Math.max(longestInPredicted, held);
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
  // A unit is pure in one chunk at most. Its repeats in other chunks only add to the size of the chunks.
  if (predicted.chunks) pure *= start / (start + repeatedUnits(predicted.chunks));
  const ofHits = hitCounts(hits, g.length, p.length).slice(0, HIT_NAMES.length);
  return [...ofHits, start, start - otherTags, covered, pure, g.length - 1, p.length - 1];
}

export const segments = counter(
  [
    ...HIT_NAMES, // Of segments whose two ends both match.
    'units',
    'sameTags', // Units that both sides tag alike, out of begin, middle, end and single.
    'covered', // Each gold segment's largest overlap with a predicted one, summed.
    'pure', // The same with the sides swapped, scaled down where chunks overlap.
    'goldBoundaries',
    'predictedBoundaries',
  ],
  countSegments,
);
