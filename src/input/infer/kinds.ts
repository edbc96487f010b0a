// What lists of values look like.

import { countCodePoints } from '../../model/text.js';
import { chapterLines } from '../decode/encodings/chapter-lines.js';
import { chunkOf } from '../decode/encodings/chunk-lists.js';
import { flagOf, scoreOf } from '../decode/encodings/flags.js';
import type { RecordFormatName } from '../decode/encodings/record-formats.js';
import { spanOf, unnested } from '../decode/encodings/spans.js';
import { isTag } from '../decode/encodings/tags.js';
import { looksTimed } from '../decode/encodings/time-lists.js';
import { type Choice, choice } from '../decode/plan.js';
import { isObject, numberOf } from '../open/cell-values.js';

export type Items = readonly unknown[];

export const isFraction = (item: unknown): boolean => Math.abs(scoreOf(item) % 1) > 0;
const isProbability = (item: unknown): boolean =>
  scoreOf(item) >= 0 && scoreOf(item) <= 1 && !(Array.isArray(item) && item.length > 2);

type Kind = 'flags' | 'ones' | 'numbers' | 'times' | 'tags' | 'strings' | 'chunks' | 'pairs' | 'lists';

function kindOfObjects(items: Items): Kind {
  const texts = items.map(chunkOf);
  const spans = items.map((item) => spanOf(item));
  const areSpans = spans.every(([, end]) => !Number.isNaN(end));
  // A span's `text` is the chunk only if the span counts its characters.
  const isChunk = (text: unknown, at: number): boolean =>
    typeof text === 'string' &&
    (!areSpans || [text.length, countCodePoints(text)].includes(spans[at][1] - spans[at][0]));
  return (areSpans ? texts.every(isChunk) : texts.some(isChunk)) ? 'chunks' : areSpans ? 'pairs' : 'lists';
}

export function kindOf(all: Items): Kind {
  const [first] = all;
  const isFlag = (item: unknown): boolean =>
    flagOf(item) !== undefined && (!Array.isArray(item) || typeof item[0] === 'string');
  if (all.every(isFlag)) return all.every((item) => numberOf(item) === 1) ? 'ones' : 'flags';
  if (all.some(isFraction) && all.every((item) => isProbability(item) || scoreOf(item) === -100)) return 'flags';
  const isChapterLine = (item: unknown): boolean =>
    typeof item === 'string' && item.includes(':') && chapterLines([item]).length > 0;
  if (all.some(looksTimed) || all.every(isChapterLine)) return 'times';
  if (!Number.isNaN(numberOf(first))) return 'numbers';
  if (typeof first === 'string') return all.every(isTag) ? 'tags' : 'strings';
  const items = unnested(all);
  if (isObject(items[0])) return kindOfObjects(items);
  return items.length > 0 && items.every((item) => !Number.isNaN(spanOf(item)[1])) ? 'pairs' : 'lists';
}

/** The commonest kind, so that one bad record is reported as such and does not sway the reading of the rest. */
export function commonestKind(lists: Items[]): Kind {
  const counts = new Map<Kind, number>();
  for (const kind of lists.map(kindOf)) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  // Lists of ones fit masses and flags alike, so they decide nothing. Times may be whole seconds in most documents.
  counts.delete('ones');
  if (counts.has('times') && !counts.has('strings') && !counts.has('flags')) return 'times';
  return (
    [...counts].sort((a, b) => b[1] - a[1] || Number(b[0] === 'numbers') - Number(a[0] === 'numbers'))[0]?.[0] ?? 'ones'
  );
}

/** Fewer documents than this could all show a pattern by chance. */
const ENOUGH_DOCUMENTS = 20;

export function flagsFormat(padded: Items[]): Choice<RecordFormatName> | undefined {
  const lists = padded.map((items) => (items.includes(-100) ? items.filter((item) => item !== -100) : items));
  const allStart = lists.every((items) => flagOf(items[0]));
  const allEnd = lists.every((items) => flagOf(items.at(-1)));
  if (lists.length < ENOUGH_DOCUMENTS || allStart === allEnd) return undefined;
  return allStart ? choice('starts', 'every document starts with 1') : choice('ends', 'every document ends in 1');
}

export function looksLikePositions(lists: Items[]): boolean {
  const counting = lists.filter((items) =>
    items.every((item, at) => [0, 1].includes(numberOf(item) - (at === 0 ? 0 : numberOf(items[at - 1])))),
  );
  return counting.some((items) => new Set(items).size < items.length) && counting.length >= 0.9 * lists.length;
}

export const rises = (items: Items): boolean =>
  items.every((item, at) => at === 0 || numberOf(item) > numberOf(items[at - 1]));

/** A few lists of masses may rise by chance, as 2 3 6 does. */
export const looksLikeOffsets = (lists: Items[]): boolean =>
  lists.every(rises) && new Set(lists.filter(({ length }) => length > 1).map(String)).size >= ENOUGH_DOCUMENTS;

/** Inclusive spans, read as half-open ones, leave a hole of one unit after each, and those of one unit vanish. */
export function looksInclusive(lists: Items[]): boolean {
  const all = lists.map((items) => items.map((item) => spanOf(item)));
  const holes = all.flatMap((spans) => spans.slice(1).map(([start], at) => start - spans[at][1]));
  const vanishes = all.some((spans) => spans.some(([start, end]) => start === end));
  return holes.length > 0 && (holes.every((hole) => hole === 1) || (vanishes && !holes.includes(0)));
}
