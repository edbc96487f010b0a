// What a cell or a key may hold, whatever the kind of file.
import { normalizeId } from '../../model/document.js';

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Nearly every number in a table is a few bare digits, which this reads several times faster. Else -1. */
function plainWhole(text: string): number {
  let value = text.length > 0 && text.length < 10 ? 0 : -1;
  for (let at = 0; at < text.length && value >= 0; at++) {
    const digit = text.charCodeAt(at) - 48;
    value = digit >= 0 && digit <= 9 ? 10 * value + digit : -1;
  }
  return value;
}

/** A number as JSON or a table cell writes it; NaN for anything else. */
export function numberOf(item: unknown): number {
  if (typeof item === 'number') return item;
  if (typeof item !== 'string') return Number.NaN;
  const whole = plainWhole(item);
  if (whole >= 0) return whole;
  if (/^\s*[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?\s*$/i.test(item)) return Number(item);
  // East Asian keyboards type full-width digits.
  return /^[０-９]+$/.test(item) ? Number(item.normalize('NFKC')) : Number.NaN;
}

export const isBlank = (value: unknown): boolean => value === undefined || value === null || value === '';

export const isScalar = (value: unknown): value is string | number | boolean => typeof value !== 'object';

/** `7` and `"7"` are one name. A number too long for JSON to keep its digits is no name. */
export function nameOf(value: unknown): string | undefined {
  if (typeof value === 'string') return value === '' ? undefined : normalizeId(value);
  return typeof value === 'number' && Math.abs(value) <= Number.MAX_SAFE_INTEGER ? String(value) : undefined;
}

/** Follows keys through objects, and through the items of any list on the way. */
export const valueAlong = (value: unknown, keys: string[]): unknown =>
  keys.reduce((outer, key) => {
    const step = (item: unknown): unknown => (isObject(item) && Object.hasOwn(item, key) ? item[key] : undefined);
    return Array.isArray(outer) ? outer.flat().map(step) : step(outer);
  }, value);

/** Hugging Face writes a list of objects as one object of lists. This turns it back, if the value is such an object. */
export function rowsOfLists(value: unknown): Record<string, unknown>[] | undefined {
  const lists = isObject(value) ? (Object.entries(value) as [string, unknown[]][]) : [];
  if (lists.length < 2 || !lists.every(([, list]) => Array.isArray(list) && list.length === lists[0][1].length))
    return undefined;
  return lists[0][1].map((_, at) => Object.fromEntries(lists.map(([key, list]) => [key, list[at]])));
}
