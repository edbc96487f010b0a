import { chunksOf, type Segmentation, type Span, writtenChunksOf } from '../model/segmentation.js';
import { firstWhere, range } from '../support/lists.js';
import { memoizeWeakly } from '../support/memoize.js';
import { counter } from './counter.js';

/** The spans in order, with those that touch or overlap joined. */
function unionOf(spans: Span[]): Span[] {
  const union: Span[] = [];
  for (const [start, end] of spans.toSorted((a, b) => a[0] - b[0])) {
    const last = union.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else union.push([start, end]);
  }
  return union;
}

const sizeOf = (spans: Span[]): number => spans.reduce((size, [start, end]) => size + end - start, 0);

/** How many units the chunks hold more than once, with each repeat counted. */
export const repeatedUnits = (chunks: Span[]): number => sizeOf(chunks) - sizeOf(unionOf(chunks));

/** For each chunk, the furthest end of it and of the chunks before it. This list rises, so it can be bisected. */
const furthestEnds = memoizeWeakly((chunks: Span[]): number[] => {
  let furthest = 0;
  return chunks.map(([, end]) => (furthest = Math.max(furthest, end)));
});

/** The places in the list of the chunks that start at `latestStart` or before, and end at `earliestEnd` or after. */
function chunksBetween(chunks: Span[], latestStart: number, earliestEnd: number): number[] {
  const ends = furthestEnds(chunks);
  const first = firstWhere(chunks.length, (at) => ends[at] >= earliestEnd);
  const past = firstWhere(chunks.length, (at) => chunks[at][0] > latestStart);
  return range(past - first)
    .map((at) => first + at)
    .filter((at) => chunks[at][1] >= earliestEnd);
}

/** The places in the list of the chunks that hold all of a span. */
export const chunksHolding = (chunks: Span[], [start, end]: Span): number[] => chunksBetween(chunks, start, end);

/** Whether one chunk holds all of a span. */
export function isIntact(chunks: Span[], [start, end]: Span): boolean {
  const started = firstWhere(chunks.length, (at) => chunks[at][0] > start);
  return started > 0 && furthestEnds(chunks)[started - 1] >= end;
}

/** The chunks that share a unit with a span. */
export const chunksTouching = (chunks: Span[], [start, end]: Span): Span[] =>
  chunksBetween(chunks, end - 1, start + 1).map((at) => chunks[at]);

interface ChunkFacts {
  chunks: Span[];
  written: Span[];
  size: number;
  covered: number;
}

/** The questions on one text share its prediction, so this is worked out once for all of them. */
const factsOf = memoizeWeakly((predicted: Segmentation): ChunkFacts => {
  const written = writtenChunksOf(predicted);
  return { chunks: chunksOf(predicted), written, size: sizeOf(written), covered: sizeOf(unionOf(written)) };
});

export const chunkFit = counter(
  [
    'intact', // Gold's passages or sections that lie wholly inside one chunk.
    'passages',
    'found', // The units of a question's passages that chunks cover.
    'fetched', // The units of those passages and of all chunks that overlap them.
    'chunkUnits',
    'coveredUnits',
  ],
  (gold, predicted) => {
    const { chunks, written, size, covered } = factsOf(predicted);
    const { spans = [], cores = chunksOf(gold), share = 1 } = gold.passages ?? {};
    const intact = cores.filter((core) => isIntact(chunks, core)).length;
    const passages = unionOf(spans);
    const touching = unionOf(spans.flatMap((span) => chunksTouching(written, span)));
    const fetched = sizeOf(unionOf([...passages, ...touching]));
    const found = sizeOf(passages) + sizeOf(touching) - fetched;
    return [intact, cores.length, found, fetched, share * size, share * covered];
  },
);
