import { numberOf } from '../../open/cell-values.js';
import { ok } from '../decoded.js';
import type { Encoding } from './encoding.js';
import { badItem, isWhole } from './items.js';

/** Item i stands for the boundary at i + `shift`. */
const listed = (shift: number): Encoding => ({
  needsLength: true,
  decode(items) {
    const offsets: number[] = [];
    let least = 0;
    for (let index = 0; index < items.length; index++) {
      const value = numberOf(items[index]);
      if (!isWhole(value, least))
        return badItem(items, index, 'each item is a whole number larger than the previous one');
      offsets.push(value + shift);
      least = value + 1;
    }
    return ok({ offsets });
  },
  encode: ({ ends }) => ends.slice(0, -1).map((end) => end - shift),
});

export const offsets = listed(0);
export const lastUnits = listed(1);
