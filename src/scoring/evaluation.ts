import { METRICS, type Metric, type MetricId, PK_OF_NOTHING } from '../metrics/registry.js';
import { compareIds, type Gold, type Run } from '../model/document.js';
import type { Segmentation } from '../model/segmentation.js';
import { groupBy, range } from '../support/lists.js';
import { type Annotated, type Column, type ScoringOptions, scoreDocuments, scoreOver } from './columns.js';
import { leftOutNotices, pkNotice, shiftNotice, typesNotice } from './notices.js';

export interface EvaluationOptions extends ScoringOptions {
  metrics: MetricId[];
}

/** For each metric, a column a run. */
export type ScoreTable = Map<MetricId, Column[]>;

export interface Slice {
  name: string;
  rows: number[];
}

/** A system's runs, scored against gold. */
export interface Evaluation {
  gold: Gold;
  runs: Run[];
  options: EvaluationOptions;
  table: ScoreTable;
  /** By name. */
  slices: Slice[];
  notices: string[];
}

/** For each metric, a column a run. */
function columnsOf(
  documents: Annotated[],
  runs: (Segmentation | undefined)[][],
  metrics: Metric[],
  options: ScoringOptions,
): Column[][] {
  const byRun = runs.map((run) => scoreDocuments(documents, run, metrics, options));
  return metrics.map((_, index) => byRun.map((columns) => columns[index]));
}

const tableOf = (ids: MetricId[], columns: Column[][]): ScoreTable =>
  new Map(ids.map((id, index) => [id, columns[index]]));

export const scoreRuns = (
  documents: Annotated[],
  runs: (Segmentation | undefined)[][],
  options: EvaluationOptions,
): ScoreTable =>
  tableOf(
    options.metrics,
    columnsOf(
      documents,
      runs,
      options.metrics.map((id) => METRICS[id]),
      options,
    ),
  );

export const columnsIn = (table: ScoreTable, id: MetricId): Column[] => table.get(id) as Column[];

export function slicesOf({ slices = [] }: Gold): Slice[] {
  const groups = groupBy(range(slices.length), (row) => slices[row]);
  return Array.from(groups, ([name, rows]) => ({ name, rows })).sort((a, b) => compareIds(a.name, b.name));
}

export function evaluate(gold: Gold, runs: Run[], options: EvaluationOptions): Evaluation {
  const { metrics } = options;
  const hasPk = metrics.includes('pk');
  const chosen = [...metrics.map((id) => METRICS[id]), ...(hasPk ? [PK_OF_NOTHING] : [])];
  const columns = columnsOf(
    gold.documents,
    runs.map(({ predictions }) => predictions),
    chosen,
    options,
  );
  const table = tableOf(metrics, columns);
  const notices = [
    ...leftOutNotices(
      gold,
      Array.from(table.values(), ([first]) => first),
    ),
    ...(hasPk ? pkNotice(scoreOver(columnsIn(table, 'pk')).value, scoreOver(columns[metrics.length]).value) : []),
    ...(gold.task === 'boundaries' ? [...shiftNotice(gold, runs[0]), ...typesNotice(gold, runs[0], metrics)] : []),
  ];
  return { gold, runs, options, table, slices: slicesOf(gold), notices };
}
