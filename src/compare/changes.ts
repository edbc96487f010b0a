import { hasInterval, lossOf, METRICS, type MetricId, ROUNDING } from '../metrics/registry.js';
import type { Document } from '../model/document.js';
import { type Column, documentScores, onRows, type Score, scoreOver } from '../scoring/columns.js';
import { columnsIn, type ScoreTable } from '../scoring/evaluation.js';
import { range, total } from '../support/lists.js';
import { once } from '../support/memoize.js';
import { type ScoredBlocks, uncertaintyOfBlocks } from './blocks.js';
import { combined, FEWEST_FOR_TEST, ofMean, type Scatter, scatterOf, type Uncertainty } from './statistics.js';
import type { ScoredRuns, TestSet } from './test-set.js';

/** How one metric moved, on some documents. */
export interface Change {
  before: Score;
  now: Score;
  /** How much worse it got; negative when it got better. */
  loss: number;
  /** Absent where there are too few documents and blocks for a test. */
  uncertainty: Uncertainty | undefined;
  /** The uncertainty of `loss`. It differs from `uncertainty` only for a ratio that crosses 1. */
  lossUncertainty: Uncertainty | undefined;
  /** The part of the uncertainty's variance that comes from the runs. */
  runVariance: number;
  /** The standard error that the change would have if both sides varied between runs as the baseline does. */
  baselineRunError: number;
  scatter: Scatter;
}

/** Which documents moved on one metric. */
export interface Movement {
  worse: number[];
  better: number;
  /** One of the documents that got worse had the same score in all of the baseline's runs. */
  hasSteadyLoss: boolean;
}

interface SliceChanges {
  name: string;
  changes: Map<MetricId, Change>;
}

/** Two systems on the documents that both have. A metric without a value there has no change. */
export interface Comparison {
  /** All of gold's documents, and the rows of those that both systems have. */
  documents: Document[];
  rows: number[];
  /** Both have a row for every gold document. */
  before: ScoreTable;
  now: ScoreTable;
  changes: Map<MetricId, Change>;
  movements: Map<MetricId, Movement>;
  /** Which blocks moved, where there are too few documents and they are cut into blocks. */
  blockMovements: Map<MetricId, Movement> | undefined;
  slices: SliceChanges[];
}

/** A large corpus is not cut into blocks just because few of its documents have a value for some metric. */
const MOST_DOCUMENTS_CUT = 1000;

/**
 * Whose runs show how much a system varies. The gate asks the baseline, since a new run that collapses would otherwise
 * widen its own interval. Two unrelated systems may vary differently, so there `both` is fair.
 */
type RunNoise = 'baseline' | 'both';

/** Two runs have one degree of freedom, at which a drop of 12 times their spread would pass as noise. */
const LEAST_FREEDOM = 3;

/** The uncertainty that comes from the runs. Where only one side's spread is used, the other is taken to vary as much. */
function betweenRuns(before: Column[], now: Column[], noise: RunNoise): Uncertainty[] {
  const varied = [before, now].filter(({ length }) => length > 1);
  const part = (runs: Column[], weight: number): Uncertainty => ({
    variance: (scoreOver(runs).spread ?? 0) ** 2 * weight,
    freedom: Math.max(LEAST_FREEDOM, runs.length - 1),
  });
  if (noise === 'both' && varied.length === 2) return varied.map((runs) => part(runs, 1 / runs.length));
  return varied.slice(0, 1).map((runs) => part(runs, 1 / before.length + 1 / now.length));
}

function movementOf(id: MetricId, before: Column[], now: Column[], rows: number[]): Movement {
  const [earlier, later] = [before, now].map(documentScores);
  const movement: Movement = { worse: [], better: 0, hasSteadyLoss: false };
  const metric = METRICS[id];
  const isSteady = (row: number): boolean =>
    before.every(({ scores }) => Math.abs(scores[row] - earlier[row]) <= ROUNDING);
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at];
    const loss = lossOf(metric, earlier[row], later[row]);
    if (loss < -ROUNDING) movement.better++;
    if (!(loss > ROUNDING)) continue;
    movement.worse.push(row);
    movement.hasSteadyLoss ||= isSteady(row);
  }
  return movement;
}

/** The weight, in documents, that a small slice gives to the variance of all slices. */
const POOLED_WEIGHT = 6;

/** A slice with too few documents to estimate a variance blends its own with the variance inside all slices. */
function estimateSmallSlices(slices: SliceChanges[], id: MetricId): void {
  const changes = slices.flatMap(({ changes: own }) => own.get(id) ?? []).filter(({ scatter }) => scatter.count > 1);
  const freedom = total(changes.map(({ scatter }) => scatter.count - 1));
  const usual = total(changes.map(({ scatter }) => scatter.squares)) / freedom;
  for (const change of changes) {
    if (change.uncertainty || freedom < FEWEST_FOR_TEST) continue;
    const { count, squares } = change.scatter;
    const variance = (squares + POOLED_WEIGHT * usual) / (count - 1 + POOLED_WEIGHT) / count + change.runVariance;
    change.uncertainty = change.lossUncertainty = { variance, freedom };
  }
}

/** Measures how each metric moved from one system to another, over all documents and in each slice. */
export function compare(
  testSet: TestSet,
  baseline: ScoredRuns,
  current: ScoredRuns,
  noise: RunNoise = 'baseline',
): Comparison {
  const { gold, options } = testSet;
  const [before, now] = [baseline.table, current.table];
  const runs = [...baseline.runs, ...current.runs];
  const isCompared = (row: number): boolean => runs.every((run) => run[row]);

  const blocksIn = (rows: number[]): ScoredBlocks | undefined => {
    const blocks = testSet.blocksIn(rows);
    return blocks && { owners: blocks.owners, before: baseline.onBlocks(blocks), now: current.onBlocks(blocks) };
  };

  const changeOf = (id: MetricId, rows: number[]): Change | undefined => {
    const [earlier, later] = [before, now].map((table) => columnsIn(table, id).map((column) => onRows(column, rows)));
    const scores = { before: scoreOver(earlier), now: scoreOver(later) };
    const loss = lossOf(METRICS[id], scores.before.value, scores.now.value);
    if (!Number.isFinite(loss)) return undefined;
    const ofRuns = betweenRuns(earlier, later, noise);
    const uncertaintyOf = (scatter: Scatter, sign: number): Uncertainty | undefined => {
      if (!hasInterval(METRICS[id], gold.task)) return undefined;
      const isEnough = scatter.count >= FEWEST_FOR_TEST;
      const blocks = isEnough || rows.length > MOST_DOCUMENTS_CUT ? undefined : blocksIn(rows);
      const ofDocuments = isEnough
        ? ofMean(scatter)
        : blocks && uncertaintyOfBlocks(blocks, id, later[0].average === 'macro', sign);
      return ofDocuments && combined([ofDocuments, ...ofRuns]);
    };
    const scatter = scatterOf(earlier, later);
    const uncertainty = uncertaintyOf(scatter, 1);
    // A ratio that crosses 1 moves further than it gets worse.
    const crossesOne = METRICS[id].better === 'nearer 1' && (scores.before.value - 1) * (scores.now.value - 1) < 0;
    return {
      ...scores,
      loss,
      uncertainty,
      lossUncertainty: crossesOne ? uncertaintyOf(scatterOf(earlier, later, -1), -1) : uncertainty,
      runVariance: total(ofRuns.map(({ variance }) => variance)),
      baselineRunError: (scores.before.spread ?? 0) * Math.sqrt(1 / earlier.length + 1 / later.length),
      scatter,
    };
  };
  const changesOn = (rows: number[]): Map<MetricId, Change> => {
    const changes = new Map<MetricId, Change>();
    for (const id of options.metrics) {
      const change = changeOf(id, rows);
      if (change) changes.set(id, change);
    }
    return changes;
  };

  const rows = range(gold.documents.length).filter(isCompared);
  const slices = once((): SliceChanges[] => {
    const isWhole = rows.length === gold.documents.length;
    const all = testSet.slices.map(({ name, rows: own }) => ({
      name,
      changes: changesOn(isWhole ? own : own.filter(isCompared)),
    }));
    for (const id of options.metrics) if (hasInterval(METRICS[id], gold.task)) estimateSmallSlices(all, id);
    return all;
  });
  const changes = once(() => changesOn(rows));
  const movementsIn = (sides: { before: ScoreTable; now: ScoreTable }, among: number[]): Map<MetricId, Movement> =>
    new Map(
      options.metrics.map((id) => [id, movementOf(id, columnsIn(sides.before, id), columnsIn(sides.now, id), among)]),
    );
  const movements = once(() => movementsIn({ before, now }, rows));
  const blocks = rows.length < FEWEST_FOR_TEST ? blocksIn(rows) : undefined;
  // Most comparisons between earlier versions need only one of these, so each waits until it is asked for.
  return {
    documents: gold.documents,
    rows,
    before,
    now,
    blockMovements: blocks && movementsIn(blocks, range(blocks.owners.length)),
    get changes() {
      return changes();
    },
    get movements() {
      return movements();
    },
    get slices() {
      return slices();
    },
  };
}
