import { milliseconds } from '../../../model/times.js';
import { isObject, numberOf } from '../../open/cell-values.js';
import { ok } from '../decoded.js';
import { chapterLines, timeOf } from './chapter-lines.js';
import { boundariesOf, type Chapter } from './chapter-order.js';
import type { Encoding } from './encoding.js';
import { badItem, fieldOf } from './items.js';

/** ffprobe writes both `start_time` and `start`, which is in ticks. */
const keysOf = (edge: string): string[] => [`${edge}_time`, `${edge}Time`, `${edge}_seconds`, `${edge}_sec`];
export const TIME_KEYS = [...keysOf('start'), 'timestamp', 'time', 'seconds'];
const STARTS = [...TIME_KEYS, 'start', 'begin'];
const ENDS = [...keysOf('end'), 'end'];

/** ffprobe counts `start` and `end` in ticks, whose length in seconds is a fraction such as "1/1000". */
function secondsOfTick(item: Record<string, unknown>): number {
  const [part, whole] = String(fieldOf(item, ['time_base', 'timebase', 'timeBase'])).split('/');
  return numberOf(part) / numberOf(whole);
}

function edgeOf(item: Record<string, unknown>, edge: 'start' | 'end'): number {
  const exact = numberOf(fieldOf(item, [`${edge}_ms`, `${edge}Ms`, `${edge}_time_ms`]));
  if (exact >= 0) return Math.round(exact);
  const byTicks = timeOf(numberOf(item[edge]) * secondsOfTick(item));
  const hasSeconds = fieldOf(item, keysOf(edge)) !== undefined;
  return byTicks >= 0 && !hasSeconds ? byTicks : timeOf(fieldOf(item, edge === 'start' ? STARTS : ENDS));
}

const isClock = (value: unknown): boolean => typeof value === 'string' && value.includes(':') && timeOf(value) >= 0;

/** An item is one chapter, unless it is a string that holds a whole description. */
function chaptersOf(item: unknown): Chapter[] {
  if (Array.isArray(item)) {
    const [start, end] = item.map(timeOf).filter((time) => time >= 0);
    const title = item.find((each) => typeof each === 'string' && Number.isNaN(timeOf(each)));
    return [{ start, end, title, isInSeconds: !item.some(isClock) }];
  }
  if (!isObject(item)) return chapterLines(String(item).split('\n'));
  const start = edgeOf(item, 'start');
  const end = edgeOf(item, 'end');
  const title = fieldOf(isObject(item.tags) ? item.tags : item, ['title', 'label', 'name', 'headline']);
  return [
    {
      start,
      end: end >= 0 ? end : start + milliseconds(numberOf(item.duration)),
      title: typeof title === 'string' ? title : undefined,
      isInSeconds: !isClock(fieldOf(item, STARTS)),
    },
  ];
}

/** Whether an item says by its own look that it is a time: by a key's name, a clock's colon or a fraction. */
export function looksTimed(item: unknown): boolean {
  if (isObject(item) && fieldOf(item, [...TIME_KEYS, 'start_ms', 'startMs']) !== undefined) return true;
  if (isObject(item) && secondsOfTick(item) > 0) return true;
  const edges = isObject(item) ? [fieldOf(item, STARTS), fieldOf(item, ENDS)] : Array.isArray(item) ? item : [item];
  return edges.some(
    (edge) => isClock(edge) || (typeof item === 'object' && numberOf(edge) % 1 > 0 && numberOf(edge) > 1),
  );
}

export const times: Encoding = {
  synonyms: ['timestamps', 'start_times', 'boundary_times', 'seconds'],
  split: (text) => (/\p{L}/u.test(text) ? [text] : text.split(/[\s,;|]+/).filter(Boolean)),
  decode(all) {
    const items = all.filter((item) => !(isObject(item) && item.toc === false));
    const points = items.map((item) => (typeof item === 'object' ? Number.NaN : timeOf(item)));
    if (points.every((time, at) => time > (at > 0 ? points[at - 1] : 0))) return ok({ times: points });
    const chapters = items.map((item, at) =>
      points[at] >= 0 ? [{ start: points[at], isInSeconds: !isClock(item) }] : chaptersOf(item),
    );
    const bad = chapters.findIndex((own) => !(own[0]?.start >= 0));
    if (bad >= 0)
      return badItem(
        items.map((item) => (isObject(item) ? fieldOf(item, STARTS) : item)),
        bad,
        'a time is seconds, a clock such as 1:23:45, or a chapter with a `start`',
      );
    const areBare = points.every((time) => time >= 0);
    const areLines = !areBare && items.every((item) => typeof item === 'string');
    return boundariesOf(chapters.flat(), areBare ? 'times' : areLines ? 'lines' : 'records');
  },
};
