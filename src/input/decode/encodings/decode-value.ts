import { describe } from '../../../support/wording.js';
import { MOST_VALUES } from '../../open/limits.js';
import { type Decoded, failed } from '../decoded.js';
import type { Conventions, Encoding, RawSegmentation } from './encoding.js';
import { itemsOf } from './items.js';

/** The label by which training code marks padding and the later pieces of a word. */
const isPadding = (item: unknown): boolean =>
  typeof item === 'string' ? item.length > 3 && (item === '-100' || item === '-100.0') : item === -100;

/** Whether each item stands for a unit, if any does not. */
export function unitsAmong(value: unknown, encoding: Encoding): boolean[] | undefined {
  const items = encoding.itemAUnit && (typeof value !== 'string' || value.includes('-100')) && itemsOf(value, encoding);
  return items && items.some(isPadding) ? items.map((item) => !isPadding(item)) : undefined;
}

/** `isUnit` leaves out the items at padded positions, if the value has one for every position. */
export function decodeValue(
  value: unknown,
  encoding: Encoding,
  conventions: Conventions = {},
  isUnit?: boolean[],
): Decoded<RawSegmentation> {
  if (typeof value === 'string' && value.length > MOST_VALUES)
    return failed('has a string past the limit of 20 million characters. Write it as a list.');
  const items = itemsOf(value, encoding, conventions);
  if (!items) {
    const remedy = typeof value === 'number' ? 'Write it as a list, or in quotation marks.' : 'Give it a list.';
    return failed(`has ${describe(value)} where its segmentation should be. ${remedy}`);
  }
  // Batches are padded to different lengths, so only the positions up to the last unit need be there.
  const isPadded = isUnit && encoding.itemAUnit && items.length > isUnit.lastIndexOf(true);
  const fitsPadding = isPadded && (!isUnit[isUnit.length - 1] || items.length === isUnit.length);
  return encoding.decode(fitsPadding ? items.filter((_, at) => isUnit[at]) : items, conventions);
}
