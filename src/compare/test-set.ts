import type { Segmentation } from '../model/segmentation.js';
import { type Evaluation, type ScoreTable, scoreRuns } from '../scoring/evaluation.js';
import { memoize } from '../support/memoize.js';
import { type Blocks, cutIntoBlocks } from './blocks.js';

/** A system's segmentations: a list for each run, in gold's order. A document that it lacks is `undefined`. */
export type Predictions = (Segmentation | undefined)[][];

/** Gold, with the settings that score it. Any number of systems can be compared on one. */
export interface TestSet extends Pick<Evaluation, 'gold' | 'options' | 'slices'> {
  blocksIn(rows: number[]): Blocks | undefined;
}

export function testSetOf({ gold, options, slices }: Pick<Evaluation, 'gold' | 'options' | 'slices'>): TestSet {
  const known = new Map<string, Blocks | undefined>();
  const blocksIn = (rows: number[]): Blocks | undefined => {
    const key = String(rows);
    if (!known.has(key)) known.set(key, cutIntoBlocks(gold.documents, rows, options));
    return known.get(key);
  };
  return { gold, options, slices, blocksIn };
}

/** A system that has been scored on a test set, and need never be scored again. */
export interface ScoredRuns {
  runs: Predictions;
  table: ScoreTable;
  onBlocks(blocks: Blocks): ScoreTable;
}

export const scoreOn = (
  { gold, options }: TestSet,
  runs: Predictions,
  table = scoreRuns(gold.documents, runs, options),
): ScoredRuns => ({ runs, table, onBlocks: memoize((blocks) => blocks.score(runs)) });

/** The predictions that an evaluation has already scored. */
export const scoredRunsOf = (testSet: TestSet, { runs, table }: Evaluation): ScoredRuns =>
  scoreOn(
    testSet,
    runs.map(({ predictions }) => predictions),
    table,
  );
