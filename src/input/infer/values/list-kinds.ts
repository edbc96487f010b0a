// What lists of values look like.

import { compareIds } from '../../../model/document.js';
import { countCodePoints } from '../../../model/text.js';
import { holdsForMost } from '../../../support/lists.js';
import { chapterLines } from '../../decode/encodings/chapter-lines.js';
import { chunkOf } from '../../decode/encodings/chunk-lists.js';
import { flagOf, scoreOf } from '../../decode/encodings/flags.js';
import type { RecordFormatName } from '../../decode/encodings/record-formats.js';
import { spanOf, unnested } from '../../decode/encodings/spans.js';
import { isTag } from '../../decode/encodings/tags.js';
import { looksTimed } from '../../decode/encodings/time-lists.js';
import { type Choice, choice } from '../../decode/plan.js';
import { isObject, numberOf } from '../../open/cell-values.js';

export type Items = readonly unknown[];

export const isFraction = (item: unknown): boolean => Math.abs(scoreOf(item) % 1) > 0;
const isProbability = (item: unknown): boolean =>
  scoreOf(item) >= 0 && scoreOf(item) <= 1 && !(Array.isArray(item) && item.length > 2);

/** `ones` are all 1, and `begins` are the tags B and O alone. Both may be flags. */
export type ListKind =
  'flags' | 'begins' | 'ones' | 'numbers' | 'times' | 'tags' | 'strings' | 'chunks' | 'pairs' | 'lists';

function kindOfObjects(items: Items): ListKind {
  const texts = items.map(chunkOf);
  const spans = items.map((item) => spanOf(item));
  const areSpans = spans.every(([, end]) => !Number.isNaN(end));
  // A span's `text` is the chunk only if the span counts its characters.
  const isChunk = (text: unknown, at: number): boolean =>
    typeof text === 'string' &&
    (!areSpans || [text.length, countCodePoints(text)].includes(spans[at][1] - spans[at][0]));
  return (areSpans ? texts.every(isChunk) : texts.some(isChunk)) ? 'chunks' : areSpans ? 'pairs' : 'lists';
}

export const areBeginsAndOthers = (items: Items): boolean =>
  items.every((item) => typeof item === 'string' && /^[BO](-\w+)?$/i.test(item));

export function kindOfList(all: Items): ListKind {
  const [first] = all;
  const isFlag = (item: unknown): boolean =>
    flagOf(item) !== undefined && (!Array.isArray(item) || typeof item[0] === 'string');
  if (areBeginsAndOthers(all)) return 'begins';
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
export function commonestKind(lists: Items[]): ListKind {
  const counts = new Map<ListKind, number>();
  for (const kind of lists.map(kindOfList)) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  // Lists of ones fit masses and flags alike. Most documents may lack the tag I, or have times in whole seconds.
  counts.delete('ones');
  if (counts.has('tags') && counts.has('begins')) return 'tags';
  if (counts.has('times') && !counts.has('strings') && !counts.has('flags')) return 'times';
  const isNumbers = (kind: ListKind): number => Number(kind === 'numbers');
  const ranked = [...counts].sort(([a, ofA], [b, ofB]) => ofB - ofA || isNumbers(b) - isNumbers(a) || compareIds(a, b));
  return ranked[0]?.[0] ?? 'ones';
}

/** Fewer documents than this could all show a pattern by chance. */
const ENOUGH_DOCUMENTS = 20;

/** The edge that is flagged in every document, if only one is. */
function flaggedEdge(lists: Items[]): Choice<'starts' | 'ends'> | undefined {
  const isUnit = (item: unknown): boolean => numberOf(item) !== -100;
  const allStart = lists.every((items) => flagOf(items.find(isUnit)));
  const allEnd = lists.every((items) => flagOf(items.findLast(isUnit)));
  if (allStart === allEnd) return undefined;
  return allStart ? choice('starts', 'every document starts with 1') : choice('ends', 'every document ends in 1');
}

export const flagsFormat = (lists: Items[]): Choice<RecordFormatName> | undefined =>
  lists.length < ENOUGH_DOCUMENTS ? undefined : flaggedEdge(lists);

/** Whether the flags mark the opposite edge of every document. A model that flags most units does that by chance. */
export function marksOtherEdge(lists: Items[], format: RecordFormatName): boolean {
  const edge = format === 'ends' || format === 'starts' ? flaggedEdge(lists)?.value : undefined;
  return (
    edge !== undefined &&
    edge !== format &&
    !holdsForMost(
      lists.flatMap((items) => items.slice(1, -1)),
      flagOf,
    )
  );
}

export const changesOnce = (items: Items): boolean =>
  items.filter((item, at) => at > 0 && item !== items[at - 1]).length < 2;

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
  lists.every(rises) &&
  new Set(lists.filter(({ length }) => length > 1).map((items) => items.map(numberOf).join())).size >= ENOUGH_DOCUMENTS;

/** Inclusive spans, read as half-open ones, leave a hole of one unit after each, and those of one unit vanish. */
export function looksInclusive(lists: Items[]): boolean {
  const all = lists.map((items) => items.map((item) => spanOf(item)));
  const holes = all.flatMap((spans) => spans.slice(1).map(([start], at) => start - spans[at][1]));
  const vanishes = all.some((spans) => spans.some(([start, end]) => start === end));
  return holes.length > 0 && (holes.every((hole) => hole === 1) || (vanishes && !holes.includes(0)));
}
