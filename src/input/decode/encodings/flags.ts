import { lengthOf } from '../../../model/segmentation.js';
import { textOfUnits } from '../../../model/text.js';
import { numberOf } from '../../open/cell-values.js';
import { ok } from '../decoded.js';
import { EMPTY, type Encoding } from './encoding.js';
import { badItem } from './items.js';

/** Whether the item marks a boundary, or nothing if it is no flag. */
export function flagOf(item: unknown): boolean | undefined {
  const digit = typeof item === 'string' && item.length === 1 ? item.charCodeAt(0) - 48 : item;
  if (typeof digit === 'number' && (digit === 0 || digit === 1)) return digit === 1;
  const flag: unknown = Array.isArray(item) ? item.at(-1) : item;
  if (typeof flag === 'boolean') return flag;
  if (typeof flag === 'string' && /^(true|false|yes|no|B(-\w+)?|O)$/i.test(flag)) return /^[tyb]/i.test(flag);
  const number = numberOf(flag);
  return number === 1 ? true : number === 0 || number === -1 || number === -100 ? false : undefined;
}

/** A model's score for a boundary: the item, or the last of its scores for each class. */
export const scoreOf = (item: unknown): number => numberOf(Array.isArray(item) ? item.at(-1) : item);

/** Models compute in float32, where 0.7 is 0.69999999. That value is taken to be the threshold. */
function reaches(item: unknown, threshold: number): boolean | undefined {
  const score = scoreOf(item);
  return Number.isNaN(score) ? undefined : score >= threshold || score === Math.fround(threshold);
}

const isTextAndFlag = (item: unknown): item is [string, unknown] =>
  Array.isArray(item) && item.length > 1 && typeof item[0] === 'string';

/** Flag i marks the boundary at i + `shift`, and a document has `surplus` more units than flags. */
const flags = (shift: number, surplus: number): Encoding => ({
  spelled: true,
  itemAUnit: true,
  decode(items, { threshold }) {
    const length = items.length + surplus;
    if (length === 0) return EMPTY;
    const ends: number[] = [];
    for (let index = 0; index < items.length; index++) {
      const flag = threshold === undefined ? flagOf(items[index]) : reaches(items[index], threshold);
      if (flag === undefined) return badItem(items, index, 'a flag is 0 or 1');
      if (flag && index + shift > 0 && index + shift < length) ends.push(index + shift);
    }
    ends.push(length);
    const hasText = surplus === 0 && items.every(isTextAndFlag);
    return ok({ ends, text: hasText ? textOfUnits(items.map(([text]) => text)) : undefined });
  },
  encode(segmentation) {
    const items = new Array<number>(lengthOf(segmentation) - surplus).fill(0);
    for (const edge of [0, ...segmentation.ends]) if (edge - shift in items) items[edge - shift] = 1;
    return surplus > 0 ? items.join('') : items;
  },
});

export const gaps = flags(1, 1);
export const ends = { ...flags(1, 0), synonyms: ['is_end', 'is_last'] };
export const starts = { ...flags(0, 0), synonyms: ['is_start', 'is_first'] };
