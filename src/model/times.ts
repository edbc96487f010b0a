import { endsAt, lengthOf, type Segmentation } from './segmentation.js';

/** Times are whole milliseconds, since in floating point 4.4 - 1.4 is over 3. */
export const milliseconds = (seconds: number): number => Math.round(seconds * 1000);

/** The units of a recording on the grid: one more than its whole steps, which are the gaps. */
export const gridLength = (duration: number | undefined, step: number): number =>
  Math.floor((duration ?? 0) / step) + 1;

/** As in chunkseg, a time marks the gap of its step. The very end of the last step marks that one, and a later time none. */
export function onGrid(times: number[], length: number, step: number): Segmentation {
  const offsets = times.map((time) => (time === (length - 1) * step ? length - 1 : Math.floor(time / step) + 1));
  return { ends: endsAt(offsets, length), times };
}

/**
 * Lays chapters over a recording. The start of the first is a boundary if it is later than the collar, and a time at
 * the recording's end is none.
 */
export function onRecording(
  { times = [], firstStart = 0 }: Pick<Segmentation, 'times' | 'firstStart'>,
  { length, duration }: { length: number; duration?: number | undefined },
  { timeStep, collar = 0 }: { timeStep: number; collar?: number | undefined },
): Segmentation & { times: number[] } {
  const later = times.filter((time) => time > firstStart && time !== duration);
  if (firstStart > collar && firstStart !== duration) later.unshift(firstStart);
  return { ends: onGrid(later, length, timeStep).ends, times: later, firstStart };
}

/** A predicted duration that ends before a boundary of gold is not the recording's. */
export const holdsAll = (duration: number, { times }: { times?: number[] | undefined }): boolean =>
  (times?.at(-1) ?? 0) <= duration;

/** A recording without a duration has times, but no grid to count gaps on. */
export const lacksGrid = (segmentation: Segmentation): boolean =>
  segmentation.times !== undefined && lengthOf(segmentation) === 1;

/** `13:41`, or `1:03:41`. */
export function clockText(time: number): string {
  const seconds = Math.floor(time / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (part: number): string => String(part).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}
