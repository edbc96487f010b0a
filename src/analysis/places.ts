// A place is an offset in units, or for a recording a time in milliseconds.
import type { Segmentation } from '../model/segmentation.js';
import { clockText } from '../model/times.js';
import { firstWhere } from '../support/lists.js';
import type { Sides } from './sides.js';

/** A side's boundaries in order. Offsets are followed by the document's end, because removing it would need a copy. */
export const placesOf = ({ ends, times }: Segmentation): number[] => times ?? ends;
export const placeCount = ({ ends, times }: Segmentation): number => times?.length ?? ends.length - 1;

/** The place at which a document ends. A recording is made long enough to hold the last time of every side. */
export function endOf({ document, gold, baseline, predicted }: Sides): number {
  if (!gold.times) return document.length;
  const last = Math.max(...[gold, baseline, predicted].map((side) => side?.times?.at(-1) ?? 0));
  return Math.max(document.duration ?? 0, last + 1);
}

export const indexAfter = (sorted: ArrayLike<number>, at: number): number =>
  firstWhere(sorted.length, (index) => sorted[index] > at);

/** The index of a place, or -1. */
export function indexAt(sorted: ArrayLike<number>, at: number): number {
  const index = indexAfter(sorted, at) - 1;
  return index >= 0 && sorted[index] === at ? index : -1;
}

export const holds = (sorted: number[], at: number): boolean => indexAt(sorted, at) >= 0;

export const ascending = (a: number, b: number): number => a - b;

/** The places of all the lists, in order and each once. */
export function distinctPlaces(first: number[], ...others: number[][]): number[] {
  const all = first.concat(...others);
  return all.length < 2 ? all : all.sort(ascending).filter((at, index) => index === 0 || at > all[index - 1]);
}

/** The places of one sorted list that another lacks. A place that the first list has more often is kept. */
export function without(sorted: number[], others: number[]): number[] {
  let next = 0;
  return sorted.filter((at) => {
    while (others[next] < at) next++;
    if (others[next] !== at) return true;
    next++;
    return false;
  });
}

/** The nearest place before `at` and the nearest after it, or else `start` and `end`. */
export function neighboursOf(sorted: number[], at: number, start: number, end: number): [number, number] {
  const next = indexAfter(sorted, at);
  const previous = next > 0 && sorted[next - 1] === at ? next - 2 : next - 1;
  return [previous < 0 ? start : sorted[previous], next < sorted.length ? sorted[next] : end];
}

/** `13:41`, or `13:41.4`. Without its fraction, a time outside the collar could look as if it were inside. */
export const timeText = (time: number): string => clockText(time) + String((time % 1000) / 1000).slice(1);
