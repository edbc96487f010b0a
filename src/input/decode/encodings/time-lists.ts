import { milliseconds } from '../../../model/times.js';
import { isObject, numberOf } from '../../open/cell-values.js';
import { ok } from '../decoded.js';
import { type Chapter, chapterLines, timeOf } from './chapter-lines.js';
import type { Chapters, Encoding } from './encoding.js';
import { badItem, fieldOf } from './items.js';

/** ffprobe writes both `start_time` and `start`, which is in ticks. */
const keysOf = (edge: string): string[] => [`${edge}_time`, `${edge}Time`, `${edge}_seconds`, `${edge}_sec`];
export const TIME_KEYS = [...keysOf('start'), 'timestamp', 'time', 'seconds'];
const STARTS = [...TIME_KEYS, 'start', 'begin'];
const ENDS = [...keysOf('end'), 'end'];

function edgeOf(item: Record<string, unknown>, edge: 'start' | 'end'): number {
  const exact = numberOf(fieldOf(item, [`${edge}_ms`, `${edge}Ms`, `${edge}_time_ms`]));
  return exact >= 0 ? Math.round(exact) : timeOf(fieldOf(item, edge === 'start' ? STARTS : ENDS));
}

function chapterOf(item: unknown): Chapter {
  if (Array.isArray(item)) {
    const [start, end] = item.map(timeOf).filter((time) => time >= 0);
    return { start, end, title: item.find((each) => typeof each === 'string' && Number.isNaN(timeOf(each))) };
  }
  if (!isObject(item)) return chapterLines([String(item)])[0] ?? { start: Number.NaN };
  const start = edgeOf(item, 'start');
  const end = edgeOf(item, 'end');
  const title = fieldOf(isObject(item.tags) ? item.tags : item, ['title', 'label', 'name', 'headline']);
  return {
    start,
    end: end >= 0 ? end : start + milliseconds(numberOf(item.duration)),
    title: typeof title === 'string' ? title : undefined,
  };
}

/** Whether an item says by its own look that it is a time: by a key's name, a clock's colon or a fraction. */
export function looksTimed(item: unknown): boolean {
  if (isObject(item) && fieldOf(item, [...TIME_KEYS, 'start_ms', 'startMs']) !== undefined) return true;
  const edges = isObject(item) ? [fieldOf(item, STARTS), fieldOf(item, ENDS)] : Array.isArray(item) ? item : [item];
  const isClock = (edge: unknown): boolean => typeof edge === 'string' && edge.includes(':') && timeOf(edge) >= 0;
  return edges.some(
    (edge) => isClock(edge) || (typeof item === 'object' && numberOf(edge) % 1 > 0 && numberOf(edge) > 1),
  );
}

/** The first start and the last end are the recording's edges. */
export function boundariesOf(chapters: Chapter[]): Chapters {
  const sorted = chapters.toSorted((a, b) => a.start - b.start);
  const later = sorted.filter(({ start }, at) => at > 0 && start > sorted[at - 1].start);
  const end = sorted.at(-1)?.end;
  return {
    times: later.map(({ start }) => start),
    titles: later.some(({ title }) => title) ? later.map(({ title }) => title ?? '') : undefined,
    duration: end !== undefined && end > 0 ? end : undefined,
  };
}

/** Bare times are all boundaries, so the recording's start stands before them. */
export const boundariesAt = (points: Chapter[]): Chapters => boundariesOf([{ start: 0 }, ...points]);

export const times: Encoding = {
  synonyms: ['timestamps', 'start_times', 'boundary_times', 'seconds'],
  split: (text) => (/\p{L}/u.test(text) ? [text] : text.split(/[\s,;|]+/).filter(Boolean)),
  decode(all) {
    const items = all.filter((item) => !(isObject(item) && item.toc === false));
    const points = items.map((item) => (typeof item === 'object' ? Number.NaN : timeOf(item)));
    if (points.every((time, at) => time > (at > 0 ? points[at - 1] : 0))) return ok({ times: points });
    if (points.every((time) => time >= 0)) return ok(boundariesAt(points.map((start) => ({ start }))));
    const isDescription = items.length === 1 && typeof items[0] === 'string';
    const described = isDescription ? chapterLines((items[0] as string).split('\n')) : [];
    const chapters = described.length > 0 ? described : items.map(chapterOf);
    const bad = chapters.findIndex(({ start }, at) => !(start >= 0) && !(points[at] >= 0));
    if (bad >= 0)
      return badItem(
        items.map((item) => (isObject(item) ? fieldOf(item, STARTS) : item)),
        bad,
        'a time is seconds, a clock such as 1:23:45, or a chapter with a `start`',
      );
    return ok(boundariesOf(chapters.map((chapter, at) => (points[at] >= 0 ? { start: points[at] } : chapter))));
  },
};
