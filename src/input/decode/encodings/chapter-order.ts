// From chapters in the order in which they were written to a recording's boundaries and edges.

import { clockText } from '../../../model/times.js';
import { type Decoded, failed, ok } from '../decoded.js';
import type { Chapters } from './encoding.js';

/** Its times are in milliseconds. */
export interface Chapter {
  start: number;
  end?: number | undefined;
  title?: string | undefined;
  /** The start was written as a number of seconds, and not as a clock. */
  isInSeconds?: boolean;
  /** The time stands in another chapter's line, and may as well be a part of that chapter's title. */
  mayBeInTitle?: boolean;
}

export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;

/** Whether a clock seems to have started again from zero: it goes a long way back, from a period's second half to its first. */
export const wraps = (before: Chapter, after: Chapter, period: number): boolean =>
  !before.isInSeconds &&
  before.start < period &&
  before.start >= period / 2 &&
  after.start < Math.min(period / 2, before.start - period / 4);

const withHours = (time: number): string => (time < HOUR ? `0:${clockText(time).padStart(5, '0')}` : clockText(time));

/** Music annotations close with a row such as "180.0 end". In a description, "14:30 End" is a chapter like any other. */
const isClosingRow = ({ start, end = start, title = '', isInSeconds }: Chapter): boolean =>
  Boolean(isInSeconds) && !(end > start) && /^\W*end\W*$/i.test(title);

/**
 * `written` says what the chapters were read from. Bare `times` are all boundaries, even the first. People write
 * those and `lines` in order, so a step back may be a clock that wraps after an hour. `records` may come in any order.
 */
export function boundariesOf(chapters: Chapter[], written: 'times' | 'lines' | 'records'): Decoded<Chapters> {
  const unclear = chapters.find(({ mayBeInTitle }) => mayBeInTitle);
  if (unclear)
    return failed(
      `has ${clockText(unclear.start)} in the line of another chapter, where it may start a chapter or be part of a title. Give it a line of its own, or in a title write it without the colon.`,
    );
  const periods = written === 'records' ? [DAY] : [HOUR, DAY / 2, DAY];
  const back = chapters.findIndex(
    (chapter, at) => at > 0 && periods.some((period) => wraps(chapters[at - 1], chapter, period)),
  );
  if (back >= 0)
    return failed(
      `goes back from ${withHours(chapters[back - 1].start)} to ${withHours(chapters[back].start)}, as if its clock started again. Write the hours too, as in 1:02:00 or 24:10:00, or put the chapters in order.`,
    );
  const sorted: Chapter[] = [...(written === 'times' ? [{ start: 0 }] : []), ...chapters].sort(
    (a, b) => a.start - b.start,
  );
  const last = sorted.at(-1);
  if (!last) return ok({ times: [] });
  const [first, ...later] = sorted.filter(({ start }, at) => at === 0 || start > sorted[at - 1].start);
  // With nested chapters, the one that starts last need not be the one that ends last.
  const end = chapters.reduce((latest, { start, end = 0 }) => (end > start && end > latest ? end : latest), 0);
  const hasEnd = end > last.start || (end > 0 && end === last.end);
  const closingRow = chapters.find((chapter) => chapter.start === last.start && isClosingRow(chapter));
  return ok({
    times: later.map(({ start }) => start),
    titles: chapters.some(({ title }) => title) ? later.map(({ title }) => title ?? '') : undefined,
    firstStart: closingRow?.start === first.start ? 0 : first.start,
    firstTitle: first.title,
    duration: closingRow?.start ?? (hasEnd ? end : undefined),
  });
}
