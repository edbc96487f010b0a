import { MOST_UNITS, type Span, TOO_LONG } from '../../../model/segmentation.js';
import { isObject, numberOf } from '../../open/cell-values.js';
import { failed, ok } from '../decoded.js';
import type { Encoding } from './encoding.js';
import { badItem, fieldOf, isWhole } from './items.js';

export const START_KEYS = [
  'start',
  'begin',
  'start_offset',
  'start_index',
  'start_char_idx',
  'start_char',
  'startIndex',
  'split_idx_start',
];
export const END_KEYS = ['end', 'end_offset', 'end_index', 'end_char_idx', 'end_char', 'endIndex'];

/** The span's two numbers as written; `length` becomes an end of the given kind. NaN where there is none. */
export function spanOf(item: unknown, inclusive = false): Span {
  const isLabelled = Array.isArray(item) && item.length === 3 && typeof item[2] !== 'number';
  if (Array.isArray(item) && (item.length === 2 || isLabelled)) return [numberOf(item[0]), numberOf(item[1])];
  if (!isObject(item)) return [Number.NaN, Number.NaN];
  const start = numberOf(fieldOf(item, START_KEYS));
  const end = fieldOf(item, END_KEYS);
  return [start, end === undefined ? start + numberOf(item.length) - Number(inclusive) : numberOf(end)];
}

const isListOfSpans = (item: unknown): item is unknown[] =>
  Array.isArray(item) && (item.length === 0 || typeof item[0] === 'object');

/** Spans may stand in lists of their own, as when a topic has several. */
export const unnested = (items: readonly unknown[]): readonly unknown[] =>
  items.some(isListOfSpans) ? items.flatMap((item) => (isListOfSpans(item) ? item : [item])) : items;

const spansOf = (inclusive: boolean): Encoding => ({
  nested: true,
  decode(nested, { origin = 0 }) {
    const items = unnested(nested);
    const spans: Span[] = [];
    for (let index = 0; index < items.length; index++) {
      const span = spanOf(items[index], inclusive);
      if (inclusive) [span[0], span[1]] = [span[0] - origin, span[1] - origin + 1];
      if (span[1] > MOST_UNITS) return failed(TOO_LONG);
      if (!isWhole(span[0], 0) || !isWhole(span[1], span[0]))
        return badItem(items, index, 'a span is a start and an end, in whole numbers');
      if (span[1] > span[0]) spans.push(span);
    }
    const isInOrder = spans.every((span, at) => at === 0 || span[0] > spans[at - 1][0]);
    if (!isInOrder) spans.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
    return ok({ spans });
  },
  encode: ({ ends }) => ends.map((end, index) => [(ends[index - 1] ?? 0) + Number(inclusive), end]),
});

export const spans = spansOf(false);
export const inclusiveSpans = spansOf(true);
