import type { Counter } from '../metrics/counter.js';
import type { Average, MetricOptions } from '../metrics/options.js';
import { type Metric, ratioOf, scoreOfCounts } from '../metrics/registry.js';
import { longestOf } from '../metrics/sizes.js';
import { textsWithoutQuestions } from '../model/collection.js';
import type { Document, Extent, Reference } from '../model/document.js';
import type { Segmentation } from '../model/segmentation.js';
import { lacksGrid } from '../model/times.js';
import { memoizeWeakly } from '../support/memoize.js';

/** One metric over a corpus, a row a document. Slices and compared documents are only some of its rows. */
export interface Column {
  metric: Metric;
  /** NaN where the document has no score. */
  scores: Float64Array;
  average: Metric['average'];
  /** For each of the metric's terms, the counts behind the scores. Absent where the average is the scores' plain mean. */
  pooled: Float64Array[] | undefined;
  /** For `max`, the score of the texts that have no row since no question asks about them. */
  beyondRows?: number;
}

export interface ScoringOptions extends MetricOptions {
  average?: Average | undefined;
}

/** Metrics that come from one sweep. */
interface Family {
  counter: Counter;
  members: Column[];
}

export type Annotated = Pick<Document, 'references'> & Partial<Extent>;

/** Scores one run. A document for which it has nothing gets no score. */
export function scoreDocuments(
  documents: Annotated[],
  predicted: (Segmentation | undefined)[],
  metrics: Metric[],
  options: ScoringOptions,
): Column[] {
  const rows = (): Float64Array => new Float64Array(documents.length);
  const columns = metrics.map((metric): Column => {
    const average = metric.average === 'max' ? 'max' : (options.average ?? metric.average);
    const pooled = average === 'micro' ? metric.terms.map(rows) : undefined;
    return { metric, average, scores: rows().fill(Number.NaN), pooled };
  });
  const familiesOf = (among: Column[]): Family[] =>
    [...new Set(among.map(({ metric }) => metric.counter))].map((counter) => ({
      counter,
      members: among.filter(({ metric }) => metric.counter === counter),
    }));
  const [all, gridless] = [familiesOf(columns), familiesOf(columns.filter(({ metric }) => !metric.needsGrid))];
  // A document at a time, while it is in the processor's cache.
  for (let row = 0; row < documents.length; row++) {
    const document = documents[row];
    const { references } = document;
    const prediction = predicted[row];
    if (!prediction) continue;
    const families = lacksGrid(references[0]) ? gridless : all;
    if (references.length === 1) tally(families, row, references[0], prediction, options, document);
    else tallyAnnotators(families, row, document, prediction, options);
  }
  for (const column of columns) {
    if (column.average === 'macro') column.pooled = weightedCounts(column, documents);
    if (column.metric.isSize)
      column.beyondRows = highest(textsWithoutQuestions(predicted).map(({ segmentation }) => longestOf(segmentation)));
  }
  return columns;
}

/** A weighted mean is a ratio of two sums, as a micro average is. Nothing is returned for a metric without weights. */
function weightedCounts({ metric: { weightOf }, scores }: Column, documents: Annotated[]): Float64Array[] | undefined {
  if (!weightOf) return undefined;
  const weights = scores.map((score, row) => (Number.isNaN(score) ? 0 : weightOf(documents[row].references[0])));
  return [weights.map((weight, row) => weight && weight * scores[row]), weights];
}

function tally(
  families: Family[],
  row: number,
  gold: Reference,
  predicted: Segmentation,
  options: MetricOptions,
  document: Annotated,
): void {
  for (let family = 0; family < families.length; family++) {
    const { counter, members } = families[family];
    const counts = counter.count(gold, predicted, options, document);
    for (let member = 0; member < members.length; member++) {
      const { metric, scores, pooled } = members[member];
      const { terms } = metric;
      scores[row] = scoreOfCounts(metric, counts, gold, predicted);
      if (pooled) for (let term = 0; term < terms.length; term++) pooled[term][row] += counts[terms[term]];
    }
  }
}

/** A document's score is the mean over its annotators, or comes from their pooled counts. */
function tallyAnnotators(
  families: Family[],
  row: number,
  document: Annotated,
  predicted: Segmentation,
  options: MetricOptions,
): void {
  const columns = families.flatMap(({ members }) => members);
  const byAnnotator = document.references.map((reference) => {
    tally(families, row, reference, predicted, options, document);
    return columns.map(({ scores }) => scores[row]);
  });
  columns.forEach(({ scores, pooled }, index) => {
    const own = new Float64Array(byAnnotator.map((each) => each[index]));
    scores[row] = pooled
      ? pooledScore(
          pooled.map((counts) => counts[row]),
          own,
        )
      : mean(own);
  });
}

/** With nothing to divide by, the pool is as good as its worst member: 1 only if no member has a boundary. */
const pooledScore = ([part, whole, other]: number[], scores: Float64Array): number =>
  whole > 0
    ? ratioOf(part, whole, other)
    : scores.reduce((least, score) => (score < least || Number.isNaN(least) ? score : least), Number.NaN);

const DIGIT = 2 ** 26;

/** Adds in three digits of fixed point, which is exact, so the order of documents never shows in a score. Skips NaN. */
function digitsOfSum(values: Float64Array): Float64Array {
  // Not variables, which would start as integers and undo the compiled loop when they outgrow that.
  const digits = new Float64Array(3);
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    if (Number.isNaN(value)) continue;
    const whole = Math.floor(value);
    digits[0] += whole;
    if (whole === value) continue;
    const fraction = (value - whole) * DIGIT;
    const high = Math.floor(fraction);
    digits[1] += high;
    digits[2] += Math.floor((fraction - high) * DIGIT + 0.5);
  }
  return digits;
}

/** Apart from the loop, whose compiled code is otherwise undone at each return. */
export function sum(values: Float64Array): number {
  const [whole, high, low] = digitsOfSum(values);
  return whole + (high + low / DIGIT) / DIGIT;
}

export function countScored(scores: Float64Array): number {
  let count = 0;
  for (let index = 0; index < scores.length; index++) if (!Number.isNaN(scores[index])) count++;
  return count;
}

const mean = (scores: Float64Array): number => sum(scores) / countScored(scores);

/** Skips NaN, and is NaN if nothing else is there. */
function highest(scores: Iterable<number>): number {
  let most = Number.NaN;
  for (const score of scores) if (score > most || Number.isNaN(most)) most = score;
  return most;
}

/** The column with only these of its rows, which are in order. */
export function onRows(column: Column, rows: number[]): Column {
  if (rows.length === column.scores.length) return column;
  const pick = (values: Float64Array): Float64Array => {
    const picked = new Float64Array(rows.length);
    for (let at = 0; at < rows.length; at++) picked[at] = values[rows[at]];
    return picked;
  };
  const { metric, average, scores, pooled } = column;
  return { metric, average, scores: pick(scores), pooled: pooled?.map(pick) };
}

/** The corpus's score, or NaN if no document has one. */
export const averageOf = memoizeWeakly(({ average, scores, pooled, beyondRows = Number.NaN }: Column): number => {
  if (average === 'max') return highest([highest(scores), beyondRows]);
  return pooled ? pooledScore(pooled.map(sum), scores) : mean(scores);
});

/** A system's score over its runs, which have a column each. */
export interface Score {
  value: number;
  /** The standard deviation between the runs, if there are several. */
  spread: number | undefined;
}

export function scoreOver(runs: Column[]): Score {
  const averages = Float64Array.from(runs, averageOf);
  if (runs.length === 1) return { value: averages[0], spread: undefined };
  const middle = mean(averages);
  return {
    value: runs[0].average === 'max' ? highest(averages) : middle,
    spread: Math.sqrt(averages.reduce((squares, each) => squares + (each - middle) ** 2, 0) / (runs.length - 1)),
  };
}

/** Each row's mean over the lists. */
export function meanByRow(lists: Float64Array[]): Float64Array {
  if (lists.length === 1) return lists[0];
  const means = new Float64Array(lists[0].length);
  for (const list of lists) for (let row = 0; row < means.length; row++) means[row] += list[row];
  for (let row = 0; row < means.length; row++) means[row] /= lists.length;
  return means;
}

/** Each document's mean score over the runs. */
export const documentScores = (runs: Column[]): Float64Array => meanByRow(runs.map(({ scores }) => scores));

export const orNull = (value: number): number | null => (Number.isFinite(value) ? value : null);
