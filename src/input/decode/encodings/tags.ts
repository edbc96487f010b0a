import { massesOf } from '../../../model/segmentation.js';
import { ok } from '../decoded.js';
import { EMPTY, type Encoding } from './encoding.js';
import { badItem } from './items.js';

const BEGINS = 1;
const ENDS = 2;
const SINGLE = BEGINS | ENDS;

/** BMEO writes O for a single unit, where BMES writes S and BILOU writes U. */
const ROLES = new Map<unknown, number>(
  Object.entries({ B: BEGINS, M: 0, I: 0, E: ENDS, L: ENDS, S: SINGLE, U: SINGLE, O: SINGLE }).flatMap(
    ([tag, role]) => [
      [tag, role],
      [tag.toLowerCase(), role],
    ],
  ),
);

/** `B-SEG` is a B of the type SEG. */
const roleOf = (item: unknown): number | undefined =>
  ROLES.get(item) ?? (typeof item === 'string' && /^.[-_]/.test(item) ? ROLES.get(item[0]) : undefined);

export const isTag = (item: unknown): boolean => roleOf(item) !== undefined;

const ILL_FORMED = 'ill-formed tag sequences, read with a boundary before each B or S and after each E or S';

export const tags: Encoding = {
  synonyms: ['tag'],
  spelled: true,
  itemAUnit: true,
  decode(items) {
    if (items.length === 0) return EMPTY;
    const ends: number[] = [];
    let previous = ENDS;
    let previousType = '';
    let marksEnds = false;
    let unbegun = false;
    let unended = false;
    for (let index = 0; index < items.length; index++) {
      const role = roleOf(items[index]);
      if (role === undefined) return badItem(items, index, 'a tag is one of B, M, I, E, L, S, U and O');
      const type = (items[index] as string).slice(2);
      const begins = (role & BEGINS) !== 0;
      const ended = (previous & ENDS) !== 0;
      const changesType = type !== previousType && type !== '' && previousType !== '';
      if (index > 0 && (begins || ended || changesType)) ends.push(index);
      unbegun ||= ended && !begins;
      unended ||= begins && !ended;
      marksEnds ||= role === ENDS;
      previous = role;
      previousType = type;
    }
    ends.push(items.length);
    // BI never marks an end, so a missing one is ill-formed only in the other schemes.
    const illFormed = unbegun || (marksEnds && (unended || (previous & ENDS) === 0));
    return ok({ ends, repair: illFormed ? ILL_FORMED : undefined });
  },
  encode: (segmentation) =>
    massesOf(segmentation)
      .map((mass) => (mass === 1 ? 'S' : `B${'M'.repeat(mass - 2)}E`))
      .join(''),
};
