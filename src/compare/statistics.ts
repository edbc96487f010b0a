import { ratioOf } from '../metrics/registry.js';
import { type Column, countScored, meanByRow, sum } from '../scoring/columns.js';
import { total } from '../support/lists.js';
import { memoizeWeakly } from '../support/memoize.js';

/** With fewer documents or blocks, a test's answer would rest on its assumptions more than on the data. */
export const FEWEST_FOR_TEST = 10;

/** How unsure an estimate is, and the degrees of freedom of that. */
export interface Uncertainty {
  variance: number;
  freedom: number;
}

/** The uncertainty of a sum of independent estimates, with Welch and Satterthwaite's degrees of freedom. */
export function combined(parts: Uncertainty[]): Uncertainty {
  const variance = total(parts.map((part) => part.variance));
  const weights = total(parts.map((part) => part.variance ** 2 / part.freedom));
  return parts.length === 1 || variance === 0 ? parts[0] : { variance, freedom: variance ** 2 / weights };
}

const STEP = 1e-5;

/**
 * Each row's influence on the average, or NaN if it has none. For a micro average this linearizes the score around the
 * pooled counts (the delta method), after which both averages take the same paired t test.
 */
const influencesOf = memoizeWeakly(({ scores, pooled }: Column): Float64Array => {
  if (!pooled) return scores;
  const totals = pooled.map(sum);
  const scoreAt = (term: number, step: number): number => {
    const [part, whole, other] = totals.map((count, at) => (at === term ? count + step : count));
    return ratioOf(part, whole, other);
  };
  const step = STEP * totals[1];
  const slopes = totals.map((_, term) => (step > 0 ? (scoreAt(term, step) - scoreAt(term, -step)) / (2 * step) : 0));
  const influences = new Float64Array(scores.length);
  for (let row = 0; row < influences.length; row++)
    if (Number.isNaN(scores[row]) && pooled[0][row] + pooled[1][row] === 0) influences[row] = Number.NaN;
  const count = countScored(influences);
  pooled.forEach((counts, term) => {
    for (let row = 0; row < influences.length; row++) influences[row] += count * slopes[term] * counts[row];
  });
  return influences;
});

/** How the rows' own changes scatter. */
export interface Scatter {
  count: number;
  /** The sum of their squared distances from their mean. */
  squares: number;
}

/**
 * The scatter of `now - beforeSign * before`, where each side has one column for each run. `beforeSign` is 1 for a
 * change, 0 for the scores of `now` alone, and -1 for the loss of a ratio that crosses 1.
 */
export function scatterOf(before: Column[], now: Column[], beforeSign = 1): Scatter {
  const [earlier, later] = [before, now].map((runs) => meanByRow(runs.map(influencesOf)));
  let count = 0;
  let mean = 0;
  let squares = 0;
  for (let row = 0; row < later.length; row++) {
    const difference = later[row] - beforeSign * earlier[row];
    if (Number.isNaN(difference)) continue;
    const step = difference - mean;
    mean += step / ++count;
    squares += step * (difference - mean);
  }
  return { count, squares };
}

/** The uncertainty of the mean of the rows. */
export const ofMean = ({ count, squares }: Scatter): Uncertainty => ({
  variance: squares / (count - 1) / count,
  freedom: count - 1,
});
