import { METRICS, type MetricId, ROUNDING } from '../metrics/registry.js';
import { grouped } from '../support/wording.js';

export const NO_VALUE = 'n/a';

const DECIMALS = 4;

export const scoreText = (score: number | null): string => (score === null ? NO_VALUE : score.toFixed(DECIMALS));

/** Uses as many decimals as are needed to tell the size from zero. */
export function sizeText(size: number): string {
  const magnitude = Math.abs(size);
  if (magnitude <= ROUNDING) return '0';
  return magnitude.toFixed(magnitude < 10 ** -DECIMALS ? 1 - Math.floor(Math.log10(magnitude)) : DECIMALS);
}

const changeText = (change: number): string =>
  (change > ROUNDING ? '+' : change < -ROUNDING ? '-' : '') + sizeText(change);

/** Uses as many decimals as are needed to tell the value from the other one. */
export function distinctText(value: number, other: number): string {
  let decimals = DECIMALS;
  while (decimals < 12 && Math.abs(value - other) > ROUNDING && value.toFixed(decimals) === other.toFixed(decimals))
    decimals++;
  return value.toFixed(decimals);
}

const lengthText = (length: number): string => grouped(Number(length.toFixed(3)));

/** A score of one metric. The size of a chunk is a length, which needs no fixed decimals. */
export const valueText = (id: MetricId | undefined, score: number | null): string =>
  score !== null && id && METRICS[id].isSize ? lengthText(score) : scoreText(score);

export const deltaText = (id: MetricId, change: number): string =>
  METRICS[id].isSize ? (change > 0 ? '+' : '') + lengthText(change) : changeText(change);
