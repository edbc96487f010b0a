import { milliseconds } from '../../../model/times.js';
import { numberOf } from '../../open/cell-values.js';

/** In milliseconds. */
export interface Chapter {
  start: number;
  end?: number | undefined;
  title?: string | undefined;
}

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
  leads: boolean;
  /** A dash or a bracket parts its title from its time, which a sentence would not have. */
  isParted: boolean;
}

function chapterOfLine(whole: string): TimedLine | undefined {
  const line = whole.slice(0, LONGEST_LINE).replaceAll('：', ':');
  const leading = LEADING.exec(line);
  const match = leading ?? TRAILING.exec(line);
  if (!match?.groups) return undefined;
  const { start, end, title = line.slice(0, match.index) } = match.groups;
  return {
    start: timeOf(start),
    end: timeOf(end),
    title: title.replace(/^[\s)\]*:|•–—-]+|[\s([*:|–—-]+$/g, ''),
    leads: leading !== null,
    isParted: /[([:|–—-]\s*$/.test(title),
  };
}

/** "Recorded at 10:30" ends in a time too. Where there is a list, a line must stand in it or lead with its time. */
function listedLines(lines: string[]): (Chapter & { distance: number })[] {
  const filled = lines.flatMap((line, number) => (line.trim() === '' ? [] : { number, chapter: chapterOfLine(line) }));
  const standsBeside = (at: number, other: number): boolean => {
    const [own, neighbour] = [filled[at], filled[other]];
    if (!own.chapter || !neighbour?.chapter) return false;
    const isAlike = own.chapter.isParted || own.chapter.leads === neighbour.chapter.leads;
    return isAlike || Math.abs(own.number - neighbour.number) === 1;
  };
  const isListed = (at: number): boolean => standsBeside(at, at - 1) || standsBeside(at, at + 1);
  const hasList = filled.some((_, at) => isListed(at));
  const kept = filled.flatMap(({ number, chapter }, at) =>
    chapter && (chapter.leads || isListed(at) || !hasList) ? { number, chapter } : [],
  );
  return kept.map(({ number, chapter }, at) => ({ ...chapter, distance: number - (kept[at - 1]?.number ?? number) }));
}

/** The chapters of a description, which has the time before or after each title, among other text. */
export function chapterLines(lines: string[]): Chapter[] {
  const listed = listedLines(lines);
  const list = listed.slice(
    Math.max(
      0,
      listed.findIndex(({ start }) => start === 0),
    ),
  );
  // Lines that stand apart and go back in time are another list, such as corrections or the music used.
  const end = list.findIndex(
    ({ start, distance }, at) => at > 1 && distance > list[1].distance && start <= list[at - 1].start,
  );
  return end < 0 ? list : list.slice(0, end);
}
