import { hasInterval, lossOf, METRICS, type MetricId, ROUNDING } from '../metrics/registry.js';
import type { Segmentation } from '../model/segmentation.js';
import { type Column, documentScores, onRows, type Score, scoreOver } from '../scoring/columns.js';
import { columnsIn, type Evaluation, type ScoreTable, scoreRuns } from '../scoring/evaluation.js';
import { range, total } from '../support/lists.js';
import { memoize } from '../support/memoize.js';
import { scoreBlocks, uncertaintyOfBlocks } from './blocks.js';
import { combined, FEWEST_FOR_TEST, ofMean, type Scatter, scatterOf, type Uncertainty } from './statistics.js';

/** A system's segmentations, a list a run in gold's order. Nothing stands where it has none to compare. */
export type Predictions = (Segmentation | undefined)[][];

/** How one metric moved, on some documents. */
export interface Change {
  before: Score;
  now: Score;
  /** How much worse it got; negative when it got better. */
  loss: number;
  /** Absent where there are too few documents and blocks for a test. */
  uncertainty: Uncertainty | undefined;
  /** That of `loss`, which differs only for a ratio that crosses 1. */
  lossUncertainty: Uncertainty | undefined;
  /** The standard error that comes from the runs alone. */
  runError: number;
  scatter: Scatter;
}

/** Which documents moved on one metric. */
export interface Movement {
  worse: number[];
  better: number;
  /** One of the worse had the same score in all of the baseline's runs. */
  hasSteadyLoss: boolean;
}

export interface SliceChanges {
  name: string;
  changes: Map<MetricId, Change>;
}

/** Two systems on the documents that both have. A metric without a value there has no change. */
export interface Comparison {
  /** Gold's rows of those documents. */
  rows: number[];
  /** Both have a row for every gold document. */
  before: ScoreTable;
  now: ScoreTable;
  changes: Map<MetricId, Change>;
  movements: Map<MetricId, Movement>;
  /** The same for blocks, where they stand in for too few documents. */
  blockMovements: Map<MetricId, Movement> | undefined;
  slices: SliceChanges[];
}

/** A metric that few of many documents have is not worth cutting them all for. */
const MOST_CUT = 1000;

/** A side with one run is taken to vary as the other does. */
function betweenRuns(sides: [Score, Column[]][]): Uncertainty[] {
  const varied = sides.filter(([{ spread }]) => spread !== undefined);
  const weight = (runs: Column[]): number => 1 / runs.length + (varied.length === 1 ? 1 : 0);
  return varied.map(([{ spread = 0 }, runs]) => ({ variance: spread ** 2 * weight(runs), freedom: runs.length - 1 }));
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

/** As how many more documents the other slices' scatter counts. */
const BORROWED = 6;

/** A slice too small for a test of its own borrows from how the documents scatter within all slices. */
function borrowScatter(slices: SliceChanges[], id: MetricId): void {
  const changes = slices.flatMap(({ changes: own }) => own.get(id) ?? []).filter(({ scatter }) => scatter.count > 1);
  const freedom = total(changes.map(({ scatter }) => scatter.count - 1));
  const usual = total(changes.map(({ scatter }) => scatter.squares)) / freedom;
  for (const change of changes) {
    if (change.uncertainty || freedom < FEWEST_FOR_TEST) continue;
    const { count, squares } = change.scatter;
    const variance = (squares + BORROWED * usual) / (count - 1 + BORROWED) / count + change.runError ** 2;
    change.uncertainty = change.lossUncertainty = { variance, freedom };
  }
}

/** Compares a baseline with the evaluation's own predictions, or with `substitute` in their place. */
export function compare(evaluation: Evaluation, baseline: Predictions, substitute?: Predictions): Comparison {
  const {
    gold: { documents },
    options,
    runs,
  } = evaluation;
  const predicted = substitute ?? runs.map(({ predictions }) => predictions);
  const isCompared = (row: number): boolean => baseline.every((run) => run[row]) && predicted.every((run) => run[row]);
  const before = scoreRuns(documents, baseline, options);
  const now = substitute ? scoreRuns(documents, substitute, options) : evaluation.table;

  const blocksIn = memoize((rows: number[]) => scoreBlocks(documents, rows, [baseline, predicted], options));

  const changesOn = (rows: number[]): Map<MetricId, Change> => {
    const changes = options.metrics.flatMap((id): [MetricId, Change][] => {
      const [earlier, later] = [before, now].map((table) => columnsIn(table, id).map((column) => onRows(column, rows)));
      const scores = { before: scoreOver(earlier), now: scoreOver(later) };
      const loss = lossOf(METRICS[id], scores.before.value, scores.now.value);
      if (!Number.isFinite(loss)) return [];
      const ofRuns = betweenRuns([
        [scores.before, earlier],
        [scores.now, later],
      ]);
      const uncertaintyOf = (scatter: Scatter, sign: number): Uncertainty | undefined => {
        if (!hasInterval(METRICS[id], evaluation.gold.task)) return undefined;
        const isEnough = scatter.count >= FEWEST_FOR_TEST;
        const blocks = isEnough || rows.length > MOST_CUT ? undefined : blocksIn(rows);
        const ofDocuments = isEnough
          ? ofMean(scatter)
          : blocks && uncertaintyOfBlocks(blocks, id, !later[0].pooled, sign);
        return ofDocuments && combined([ofDocuments, ...ofRuns]);
      };
      const scatter = scatterOf(earlier, later);
      const uncertainty = uncertaintyOf(scatter, 1);
      // A ratio that crosses 1 moves further than it gets worse.
      const crossesOne = METRICS[id].better === 'nearer 1' && (scores.before.value - 1) * (scores.now.value - 1) < 0;
      const lossUncertainty = crossesOne ? uncertaintyOf(scatterOf(earlier, later, -1), -1) : uncertainty;
      const runError = Math.sqrt(total(ofRuns.map(({ variance }) => variance)));
      return [[id, { ...scores, loss, uncertainty, lossUncertainty, runError, scatter }]];
    });
    return new Map(changes);
  };

  const rows = range(documents.length).filter(isCompared);
  const isWhole = rows.length === documents.length;
  const slices = evaluation.slices.map(({ name, rows: own }) => ({
    name,
    changes: changesOn(isWhole ? own : own.filter(isCompared)),
  }));
  for (const id of options.metrics) if (hasInterval(METRICS[id], evaluation.gold.task)) borrowScatter(slices, id);
  const movementsIn = (sides: { before: ScoreTable; now: ScoreTable }, among: number[]): Map<MetricId, Movement> =>
    new Map(
      options.metrics.map((id) => [id, movementOf(id, columnsIn(sides.before, id), columnsIn(sides.now, id), among)]),
    );
  const blocks = rows.length < FEWEST_FOR_TEST ? blocksIn(rows) : undefined;
  const blockMovements = blocks && movementsIn(blocks, range(blocks.owners.length));
  return {
    rows,
    before,
    now,
    changes: changesOn(rows),
    movements: movementsIn({ before, now }, rows),
    blockMovements,
    slices,
  };
}
