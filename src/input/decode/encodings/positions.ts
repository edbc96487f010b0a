import { massesOf } from '../../../model/segmentation.js';
import { ok } from '../decoded.js';
import { EMPTY, type Encoding } from './encoding.js';
import { badItem } from './items.js';

/** `3`, `"3"` and `"3.0"` are one label, but `"1.1"` and `"1.10"` are two. */
const spelling = (label: unknown): string =>
  String(label)
    .trim()
    .replace(/^(\d+)\.0+$/, '$1');

export const positions: Encoding = {
  synonyms: ['segment_ids', 'segment_id', 'topic_ids', 'topic_id', 'section_ids', 'section_id'],
  itemAUnit: true,
  decode(items) {
    if (items.length === 0) return EMPTY;
    const ends: number[] = [];
    for (let index = 0; index < items.length; index++) {
      const label = items[index];
      if (typeof label === 'string' ? label === '' : !Number.isFinite(label)) {
        return badItem(items, index, 'a position is a number or a string');
      }
      if (index === 0 || label === items[index - 1]) continue;
      const bothNumbers = typeof label === 'number' && typeof items[index - 1] === 'number';
      if (bothNumbers || spelling(label) !== spelling(items[index - 1])) ends.push(index);
    }
    ends.push(items.length);
    return ok({ ends });
  },
  encode: (segmentation) => massesOf(segmentation).flatMap((mass, index) => new Array<number>(mass).fill(index + 1)),
};
