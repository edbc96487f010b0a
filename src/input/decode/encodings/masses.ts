import { MOST_UNITS, massesOf, TOO_LONG } from '../../../model/segmentation.js';
import { numberOf } from '../../open/cell-values.js';
import { type Decoded, failed, ok } from '../decoded.js';
import { type CountedUnits, EMPTY, type Encoding } from './encoding.js';
import { badItem, isWhole } from './items.js';

export const masses = {
  synonyms: ['lengths', 'segment_lengths', 'segment_sizes', 'sizes'],
  decode(items): Decoded<CountedUnits> {
    if (items.length === 0) return EMPTY;
    const ends = items.slice() as number[];
    let end = 0;
    for (let index = 0; index < items.length; index++) {
      const mass = numberOf(items[index]);
      if (!isWhole(mass, 1)) return badItem(items, index, 'a mass is a whole number of 1 or more');
      end += mass;
      ends[index] = end;
    }
    return end > MOST_UNITS ? failed(TOO_LONG) : ok({ ends });
  },
  encode: massesOf,
} satisfies Encoding;
