import { MOST_UNITS, TOO_LONG } from '../../../model/segmentation.js';
import { describe } from '../../../support/wording.js';
import { isBlank, isObject, numberOf, rowsOfLists } from '../../open/cell-values.js';
import { parseList } from '../../open/printed-lists.js';
import { type Failed, failed } from '../decoded.js';
import type { Conventions, Encoding } from './encoding.js';

export const isWhole = (value: number, least: number): boolean =>
  value >= least && value <= MOST_UNITS && value % 1 === 0;

/** The value of the first of these keys that an item has, there or in its `metadata`. */
export function fieldOf(item: Record<string, unknown>, keys: readonly string[]): unknown {
  for (let at = 0; at < keys.length; at++) if (keys[at] in item && !isBlank(item[keys[at]])) return item[keys[at]];
  const { metadata } = item;
  return isObject(metadata) ? keys.map((key) => metadata[key]).find((value) => !isBlank(value)) : undefined;
}

export const badItem = (items: readonly unknown[], index: number, expected: string): Failed =>
  failed(
    numberOf(items[index]) > MOST_UNITS
      ? TOO_LONG
      : `has ${describe(items[index])} as item ${index + 1}, where ${expected}. Correct it, or set the format.`,
  );

/** The items of a list, or of a string that holds one: JSON, Python's or numpy's print, or bare items. */
export function itemsOf(
  value: unknown,
  { spelled, split }: Pick<Encoding, 'spelled' | 'split'>,
  conventions: Conventions = {},
): readonly unknown[] | undefined {
  if (Array.isArray(value)) return value as unknown[];
  // A number has lost any leading zeros, so it cannot stand for a spelled string.
  if (typeof value === 'number') return spelled ? undefined : [value];
  if (typeof value !== 'string') return rowsOfLists(value);
  const text = value.trim();
  // Text may start with a bracket of its own, as in "[Music] Hello".
  if (split && !/^[[(][\s[(]*(u?["'{]|[\d\s.,]*[\])]$|\d+\s*,).*/s.test(text)) return split(value, conventions);
  if (!/^[[(]/.test(text)) return spelled && /^([01]+|[BMESIOLU]+)$/i.test(text) ? text.split('') : splitItems(text);
  return parseList(text);
}

function splitItems(text: string): unknown[] {
  // Plain whole numbers are most cells by far, and the JSON parser reads them fastest.
  const isPlain = text === '' || !/[^\d,]|(^|,)[0,]|,$/.test(text);
  return isPlain
    ? (JSON.parse(`[${text}]`) as unknown[])
    : text
        .replace(/[,;|]$/, '')
        .trim()
        .split(/\s*[,;|]\s*|\s+/);
}
