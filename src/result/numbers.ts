import { ROUNDING } from '../metrics/registry.js';

export const NO_VALUE = 'n/a';

const DECIMALS = 4;

export const scoreText = (score: number | null): string => (score === null ? NO_VALUE : score.toFixed(DECIMALS));

/** Takes as many decimals as it needs not to look like zero. */
export function sizeText(size: number): string {
  const magnitude = Math.abs(size);
  if (magnitude <= ROUNDING) return '0';
  return magnitude.toFixed(magnitude < 10 ** -DECIMALS ? 1 - Math.floor(Math.log10(magnitude)) : DECIMALS);
}

export const changeText = (change: number): string =>
  (change > ROUNDING ? '+' : change < -ROUNDING ? '-' : '') + sizeText(change);

/** Takes as many decimals as it needs not to look like the number it is set against. */
export function distinctText(value: number, other: number): string {
  let decimals = DECIMALS;
  while (decimals < 12 && Math.abs(value - other) > ROUNDING && value.toFixed(decimals) === other.toFixed(decimals))
    decimals++;
  return value.toFixed(decimals);
}
