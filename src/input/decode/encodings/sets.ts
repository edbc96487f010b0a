import { lengthOf, UNTYPED } from '../../../model/segmentation.js';
import { numberOf } from '../../open/cell-values.js';
import { ok } from '../decoded.js';
import type { Encoding } from './encoding.js';
import { badItem, isWhole } from './items.js';

const MOST_TYPES = 1000;

export const sets: Encoding = {
  synonyms: ['boundary_string'],
  nested: true,
  itemAUnit: true,
  decode(items) {
    const ends: number[] = [];
    const types: number[][] = [];
    for (let index = 0; index < items.length; index++) {
      const item = items[index];
      if (Array.isArray(item) && item.length === 0) continue;
      const listed = Array.isArray(item) && item.length <= MOST_TYPES ? item.map(numberOf) : [Number.NaN];
      if (!listed.every((type) => isWhole(type, 0))) {
        return badItem(items, index, `a set is a list of at most ${MOST_TYPES} whole numbers`);
      }
      const present = (listed.length > 1 ? [...new Set(listed)].sort((a, b) => a - b) : listed).filter(Boolean);
      if (present.length === 0) continue;
      ends.push(index + 1);
      types.push(present);
    }
    ends.push(items.length + 1);
    return ok({ ends, types: types.some((present) => present.length > 1 || present[0] !== 1) ? types : undefined });
  },
  encode(segmentation) {
    const { ends, types } = segmentation;
    const items = Array.from({ length: lengthOf(segmentation) - 1 }, (): number[] => []);
    for (let index = 0; index < ends.length - 1; index++) items[ends[index] - 1] = [...(types?.[index] ?? UNTYPED)];
    return items;
  },
};
