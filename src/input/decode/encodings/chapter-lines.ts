import { milliseconds } from '../../../model/times.js';
import { numberOf } from '../../open/cell-values.js';
import { type Chapter, DAY, HOUR, wraps } from './chapter-order.js';

const CLOCK = String.raw`\d{1,3}(?::\d{1,2})?:[0-5]\d(?:[.,]\d{1,9})?`;
const IS_CLOCK = new RegExp(`^${CLOCK}$`);
const MOST_SECONDS = 2e6;

/** Seconds, `1:23:45` or `23:45.6` in milliseconds; NaN for anything else. */
export function timeOf(value: unknown): number {
  const isClock = typeof value === 'string' && IS_CLOCK.test(value.trim());
  const seconds = isClock
    ? value
        .replace(',', '.')
        .split(':')
        .reduce((sum, part) => 60 * sum + Number(part), 0)
    : numberOf(value);
  return seconds >= 0 && seconds <= MOST_SECONDS ? milliseconds(seconds) : Number.NaN;
}

const TIMES = String.raw`(?<start>${CLOCK})(?:\s*(?:-+>?|–|—|~|to)\s*(?<end>${CLOCK}))?`;
const LEADING = new RegExp(
  String.raw`^[^\p{L}\p{N}]*(?:\d{1,3}[.)]\s+[^\p{L}\p{N}]*)?${TIMES}(?!:?\d|\s*[ap]\.?m\b)(?<title>.*)`,
  'iu',
);
const TRAILING = new RegExp(String.raw`(?<![\d:])${TIMES}[\s)\]*]*$`, 'u');
const LONGEST_LINE = 500;

interface TimedLine extends Chapter {
  number: number;
  /** The time stands before the title, and not after it. */
  leads: boolean;
  /** A dash or a bracket separates the title from the time, which it would not in a sentence. */
  isSeparated: boolean;
  /** The line without its time. It may hold further chapters. */
  rest: string;
}

const tidyTitle = (title: string): string =>
  title.slice(0, LONGEST_LINE).replace(/^[\s)\]*:|•/,;–—-]+|[\s([*:|•/,;–—-]+$/g, '');

/** The word before a list that starts on the same line, as in "Chapters: 0:00 Intro". */
const LIST_LABEL = /^[\p{L} ]{1,30}:\s+(?=(?:0?0:)?0?0:00\s+\S)/u;

function timedLineOf(written: string, number: number): TimedLine | undefined {
  const line = written.replaceAll('：', ':').replace(LIST_LABEL, '');
  const leading = LEADING.exec(line.slice(0, LONGEST_LINE));
  const tail = line.slice(-LONGEST_LINE);
  const match = leading ?? TRAILING.exec(tail);
  if (!match?.groups) return undefined;
  const { start, end, title } = match.groups;
  const rest = leading ? line.slice(match[0].length - title.length) : line.slice(0, match.index - tail.length);
  return {
    start: timeOf(start),
    end: timeOf(end),
    number,
    leads: leading !== null,
    isSeparated: /[([:|–—-]$/.test(rest.trimEnd()),
    rest,
  };
}

/** "Recorded at 10:30" ends in a time too. Where there is a list, a line must stand in it or lead with its time. */
function listedLines(lines: string[]): TimedLine[] {
  const filled = lines.flatMap((line, number) => (line.trim() === '' ? [] : [timedLineOf(line, number)]));
  const belongTogether = (own: TimedLine | undefined, neighbour: TimedLine | undefined): boolean => {
    if (!own || !neighbour) return false;
    return own.isSeparated || own.leads === neighbour.leads || Math.abs(own.number - neighbour.number) === 1;
  };
  const isListed = filled.map(
    (line, at) => belongTogether(line, filled[at - 1]) || belongTogether(line, filled[at + 1]),
  );
  const hasList = isListed.includes(true);
  return filled.flatMap((line, at) => (line && (line.leads || isListed[at] || !hasList) ? line : []));
}

/** The list that starts at 0:00. Lines that stand apart and go back in time are another list, such as corrections. */
function mainList(listed: TimedLine[], lines: string[]): TimedLine[] {
  const hasHeading = (before: TimedLine, line: TimedLine): boolean =>
    lines.slice(before.number + 1, line.number).some((between) => between.trim() !== '');
  const continues = (before: TimedLine, line: TimedLine): boolean =>
    wraps(before, line, DAY) || (wraps(before, line, HOUR) && line.start > 0 && !hasHeading(before, line));
  // A list whose clock starts again is kept whole, so that it is refused rather than cut short.
  if (listed.some((line, at) => at > 0 && continues(listed[at - 1], line))) return listed;
  const zero = listed.findIndex(({ start }) => start === 0);
  const list = listed.slice(Math.max(0, zero));
  const distance = (at: number): number => list[at].number - list[at - 1].number;
  const end = list.findIndex(({ start }, at) => at > 1 && distance(at) > distance(1) && start <= list[at - 1].start);
  return end < 0 ? list : list.slice(0, end);
}

const FURTHER_TIME = new RegExp(String.raw`(?<![\d:.])${TIMES}(?!:?\d|\s*[ap]\.?m\b)`, 'giu');
const SEPARATOR_BEFORE = /[/|,;•·\t、，][\s([]*$/;
const SEPARATOR_AFTER = /^[\s)\]]*[/|,;•·\t、，]/;
const PREPOSITION_BEFORE = /\b(at|by|from|until|till|to|in|of|after|before|around|under|see)\s+$/i;
/** What stands between the times of an enumeration, such as "2:28, 3:23". */
const ONLY_A_SEPARATOR = /^[\s/|,;•·、，&]*$/;

const initialOf = (text: string): string | undefined => /[\p{L}\p{N}]/u.exec(text)?.[0];
const startsInLowerCase = (text: string): boolean => /\p{Ll}/u.test(initialOf(text) ?? '');

/**
 * The chapters of a line such as "2:00 Sanding / 4:00 Priming". A title may also merely mention a time, as in
 * "2:00 Running a 4:30 mile". There are three signs of a chapter: its time fits the order of the list, a separator sets
 * it off, and the words after it start as a title does. A time with only two of them could be either.
 */
function chaptersOfLine(line: TimedLine, previous: TimedLine | undefined, next: TimedLine | undefined): Chapter[] {
  const { rest, leads } = line;
  const isAlone = !previous && !next;
  const matches = [...rest.matchAll(FURTHER_TIME)];
  const ends = matches.map(({ 0: written, index }) => index + written.length);
  const isListInLowerCase = startsInLowerCase(rest);
  const further: Chapter[] = [];
  const titles: string[] = [];
  let titleStart = 0;
  for (const [at, { index, groups = {} }] of matches.entries()) {
    const start = timeOf(groups.start);
    const before = rest.slice(ends[at - 1] ?? 0, index).slice(-LONGEST_LINE);
    const after = rest.slice(ends[at], matches[at + 1]?.index).slice(0, LONGEST_LINE);
    if (!initialOf(after) || (leads ? start <= line.start : start >= line.start)) continue;
    const isInColumn = leads ? before.endsWith('\t') : after.startsWith('\t');
    const fitsOrder = isInColumn || (leads ? start < (next?.start ?? Infinity) : start > (previous?.start ?? -1));
    const hasSeparator = leads ? SEPARATOR_BEFORE.test(before) : SEPARATOR_AFTER.test(after);
    const isSetOff = (isAlone || hasSeparator) && !ONLY_A_SEPARATOR.test(before);
    const startsTitle =
      (!startsInLowerCase(after) || (isSetOff && isListInLowerCase)) && !PREPOSITION_BEFORE.test(before);
    const signs = [fitsOrder, isSetOff, startsTitle].filter(Boolean).length;
    if (signs < 2) continue;
    further.push({ start, end: timeOf(groups.end), mayBeInTitle: signs < 3 });
    titles.push(tidyTitle(rest.slice(titleStart, index)));
    titleStart = ends[at];
  }
  titles.push(tidyTitle(rest.slice(titleStart)));
  const own = { start: line.start, end: line.end };
  return (leads ? [own, ...further] : [...further, own]).map((chapter, at) => ({ ...chapter, title: titles[at] }));
}

/** The chapters of a description, which has the time before or after each title, among other text. */
export const chapterLines = (lines: string[]): Chapter[] =>
  mainList(listedLines(lines), lines).flatMap((line, at, list) => chaptersOfLine(line, list[at - 1], list[at + 1]));
