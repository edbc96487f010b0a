import type { Counter } from '../metrics/counter.js';
import type { Average, MetricOptions } from '../metrics/options.js';
import { type Metric, ratioOf, scoreOfCounts } from '../metrics/registry.js';
import type { Document, Reference } from '../model/document.js';
import type { Segmentation } from '../model/segmentation.js';
import { lacksGrid } from '../model/times.js';

/** One metric over a corpus, a row a document. Slices and compared documents are only some of its rows. */
export interface Column {
  metric: Metric;
  /** NaN where the document has no score. */
  scores: Float64Array;
  /** For each of the metric's terms, the counts behind the scores. Kept only for a micro average. */
  pooled: Float64Array[] | undefined;
}

export interface ScoringOptions extends MetricOptions {
  average?: Average | undefined;
}

/** Metrics that come from one sweep. */
interface Family {
  counter: Counter;
  members: Column[];
}

export type Annotated = Pick<Document, 'references'>;

/** Scores one run. A document for which it has nothing gets no score. */
export function scoreDocuments(
  documents: Annotated[],
  predicted: (Segmentation | undefined)[],
  metrics: Metric[],
  options: ScoringOptions,
): Column[] {
  const rows = (): Float64Array => new Float64Array(documents.length);
  const columns = metrics.map((metric): Column => {
    const isPooled = (options.average ?? metric.average) === 'micro';
    return { metric, scores: rows().fill(Number.NaN), pooled: isPooled ? metric.terms.map(rows) : undefined };
  });
  const familiesOf = (among: Column[]): Family[] =>
    [...new Set(among.map(({ metric }) => metric.counter))].map((counter) => ({
      counter,
      members: among.filter(({ metric }) => metric.counter === counter),
    }));
  const [all, gridless] = [familiesOf(columns), familiesOf(columns.filter(({ metric }) => !metric.needsGrid))];
  // A document at a time, while it is in the processor's cache.
  for (let row = 0; row < documents.length; row++) {
    const { references } = documents[row] as Annotated;
    const prediction = predicted[row];
    if (!prediction) continue;
    const families = lacksGrid(references[0]) ? gridless : all;
    if (references.length === 1) tally(families, row, references[0], prediction, options);
    else tallyAnnotators(families, row, references, prediction, options);
  }
  return columns;
}

function tally(
  families: Family[],
  row: number,
  gold: Reference,
  predicted: Segmentation,
  options: MetricOptions,
): void {
  for (let family = 0; family < families.length; family++) {
    const { counter, members } = families[family];
    const counts = counter.count(gold, predicted, options);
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
  references: Reference[],
  predicted: Segmentation,
  options: MetricOptions,
): void {
  const columns = families.flatMap(({ members }) => members);
  const byAnnotator = references.map((reference) => {
    tally(families, row, reference, predicted, options);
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

/** The column with only these of its rows, which are in order. */
export function onRows(column: Column, rows: number[]): Column {
  if (rows.length === column.scores.length) return column;
  const pick = (values: Float64Array): Float64Array => {
    const picked = new Float64Array(rows.length);
    for (let at = 0; at < rows.length; at++) picked[at] = values[rows[at]];
    return picked;
  };
  return { metric: column.metric, scores: pick(column.scores), pooled: column.pooled?.map(pick) };
}

/** The corpus's score, or NaN if no document has one. */
export const averageOf = ({ scores, pooled }: Column): number =>
  pooled ? pooledScore(pooled.map(sum), scores) : mean(scores);

/** A system's score over its runs, which have a column each. */
export interface Score {
  value: number;
  /** The standard deviation between the runs, if there are several. */
  spread: number | undefined;
}

export function scoreOver(runs: Column[]): Score {
  const averages = Float64Array.from(runs, averageOf);
  if (runs.length === 1) return { value: averages[0], spread: undefined };
  const value = mean(averages);
  return {
    value,
    spread: Math.sqrt(averages.reduce((squares, each) => squares + (each - value) ** 2, 0) / (runs.length - 1)),
  };
}

/** Each row's mean over the lists. */
export const meanByRow = (lists: Float64Array[]): Float64Array =>
  lists.length === 1
    ? lists[0]
    : lists[0].map((_, row) => lists.reduce((all, list) => all + list[row], 0) / lists.length);

/** Each document's mean score over the runs. */
export const documentScores = (runs: Column[]): Float64Array => meanByRow(runs.map(({ scores }) => scores));

export const orNull = (value: number): number | null => (Number.isFinite(value) ? value : null);
