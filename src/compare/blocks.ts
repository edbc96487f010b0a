// With too few documents for a test, long ones are cut at gold boundaries into blocks, for the test alone.

import type { MetricId } from '../metrics/registry.js';
import { METRICS } from '../metrics/registry.js';
import type { Document, Reference } from '../model/document.js';
import { type Segmentation, type Span } from '../model/segmentation.js';
import { gridLength, onGrid } from '../model/times.js';
import { onRows } from '../scoring/columns.js';
import { columnsIn, type EvaluationOptions, type ScoreTable, scoreRuns } from '../scoring/evaluation.js';
import { firstWhere, groupBy, range, total } from '../support/lists.js';
import { combined, FEWEST_FOR_TEST, ofMean, type Scatter, scatterOf, type Uncertainty } from './statistics.js';

const FEWEST_SEGMENTS = 4;
const MOST_BLOCKS = 200;

/**
 * A document's blocks, in units or in milliseconds. Each block reaches just past the gold boundary that ends it, so
 * that a prediction which misses that boundary loses score.
 */
function blocksOf(
  { references: [{ ends, times }], length, duration }: Document,
  { nearMiss, collar }: EvaluationOptions,
): Span[] {
  const [cuts, segments] = times ? [times, times.length + 1] : [ends, ends.length];
  const count = Math.max(1, Math.min(MOST_BLOCKS, Math.floor(segments / FEWEST_SEGMENTS)));
  const starts = range(count).map((at) => (at === 0 ? 0 : cuts[Math.floor((at * segments) / count) - 1]));
  if (!times)
    return starts.map((start, at) => [start, Math.min(length, (starts[at + 1] ?? length) + 1 + Math.min(1, nearMiss))]);
  const edges = starts.map((start) => start && start + collar + 1);
  return edges.map((start, at) => [start, edges[at + 1] ?? Math.max(start, duration ?? Infinity)]);
}

const indexesWithin = (sorted: number[], [from, to]: Span): Span => [
  firstWhere(sorted.length, (at) => sorted[at] > from),
  firstWhere(sorted.length, (at) => sorted[at] >= to),
];

function clip(whole: Reference, block: Span, { duration }: Document, step: number): Reference {
  const [from, to] = block;
  const { ends, types, times, chunks, isUnknown } = whole;
  const [first, last] = indexesWithin(times ?? ends, block);
  if (times) {
    const shifted = times.slice(first, last).map((time) => time - from);
    return onGrid(shifted, gridLength(duration === undefined ? undefined : to - from, step), step);
  }
  const own = ends.slice(first, last + 1);
  for (let at = 0; at < own.length; at++) own[at] = Math.min(own[at], to) - from;
  return {
    ends: own,
    types: types?.slice(first, last),
    isUnknown: isUnknown?.slice(first, last + 1),
    chunks: chunks
      ?.filter(([start, end]) => start < to && end > from)
      .map(([start, end]) => [Math.max(start, from) - from, Math.min(end, to) - from]),
  };
}

/** Some documents, cut into blocks. */
export interface Blocks {
  /** The row of each block's document. */
  owners: number[];
  /** Scores a system's runs, with a row for each block. */
  score(runs: (Segmentation | undefined)[][]): ScoreTable;
}

/** Returns nothing if the documents in these rows have too few blocks for a test. */
export function cutIntoBlocks(documents: Document[], rows: number[], options: EvaluationOptions): Blocks | undefined {
  const blocks = rows.flatMap((row) =>
    (documents[row].source === undefined ? blocksOf(documents[row], options) : []).map((span) => ({ row, span })),
  );
  if (blocks.length < FEWEST_FOR_TEST) return undefined;
  const cut = (whole: Segmentation | undefined, { row, span }: (typeof blocks)[number]): Reference =>
    clip(whole as Segmentation, span, documents[row], options.timeStep);
  const gold = blocks.map((block) => ({
    references: documents[block.row].references.map((reference) => cut(reference, block)),
  }));
  return {
    owners: blocks.map(({ row }) => row),
    score: (runs) =>
      scoreRuns(
        gold,
        runs.map((run) => blocks.map((block) => cut(run[block.row], block))),
        { ...options, average: 'micro' },
      ),
  };
}

/** Two systems, scored with a row for each block. */
export interface ScoredBlocks extends Pick<Blocks, 'owners'> {
  before: ScoreTable;
  now: ScoreTable;
}

/** The uncertainty of a metric's change on whole documents, from how it scatters over their blocks. */
export function uncertaintyOfBlocks(
  { before, now, owners }: ScoredBlocks,
  id: MetricId,
  isMacro: boolean,
  beforeSign: number,
): Uncertainty | undefined {
  if (METRICS[id].isPerDocument) return undefined;
  const scatterIn = (group: number[]): Scatter => {
    const [earlier, later] = [before, now].map((table) => columnsIn(table, id).map((column) => onRows(column, group)));
    return scatterOf(earlier, later, beforeSign);
  };
  const all = range(owners.length);
  // A macro average is the mean of each document's pooled blocks.
  const groups = isMacro ? [...groupBy(all, (at) => owners[at]).values()] : [all];
  const long = groups.map(scatterIn).filter(({ count }) => count > 1);
  // Documents of one block have no scatter of their own, but have one among them.
  const short = scatterIn(groups.filter(({ length }) => length === 1).flat());
  const measured = short.count > 1 ? [...long, short] : long;
  const blockCount = total(measured.map(({ count }) => count));
  if (blockCount < FEWEST_FOR_TEST) return undefined;
  const freedom = blockCount - measured.length;
  const ofBlock =
    short.count > 1 ? short.squares / (short.count - 1) : total(long.map(({ squares }) => squares)) / freedom;
  const parts = [
    ...long.map(ofMean),
    { variance: short.count * ofBlock, freedom: short.count > 1 ? short.count - 1 : freedom },
  ];
  const ofSum = combined(parts);
  return { ...ofSum, variance: ofSum.variance / (long.length + short.count) ** 2 };
}
