// What an error may have in common with others.
import type { Segmentation } from '../model/segmentation.js';
import type { Cause } from '../result/diagnosis.js';
import { CUT, type IndexedText, indexedText, isWords, ownText } from './excerpts.js';
import { type Leeway, type Pairing, pairUp } from './matching.js';
import { type NewErrors, newErrors } from './new-errors.js';
import { endOf, neighboursOf, placesOf } from './places.js';
import type { Sides } from './sides.js';

/** A document in which one side has errors that the other lacks: the new side's, or for those fixed the baseline's. */
export interface Contrast {
  sides: Sides;
  wrong: Pairing;
  right: Pairing;
  errors: NewErrors;
  end: number;
  reader: IndexedText | undefined;
}

/** Pairs a document's boundaries once, for its new errors and its fixed ones. */
export function contrastsOf(sides: Sides, leeway: Leeway): (isFixed?: boolean) => Contrast {
  const { gold, text } = sides;
  const before = pairUp(gold, sides.baseline ?? gold, leeway);
  const now = pairUp(gold, sides.predicted, leeway);
  const contrast = (wrong: Pairing, right: Pairing): Contrast => ({
    sides,
    wrong,
    right,
    errors: newErrors(gold, right, wrong, leeway),
    end: endOf(sides),
    reader: text && !gold.times ? indexedText(text) : undefined,
  });
  let fresh: Contrast | undefined;
  let fixed: Contrast | undefined;
  return (isFixed) => (isFixed ? (fixed ??= contrast(before, now)) : (fresh ??= contrast(now, before)));
}

/** How far a missed boundary has moved: to the nearest extra one, unless that is nearer another of gold's. */
export function shiftOf({ sides, errors }: Contrast, at: number): number | undefined {
  const [earlier, later] = neighboursOf(errors.extra, at, -Infinity, Infinity);
  const [previous, next] = neighboursOf(placesOf(sides.gold), at, -Infinity, Infinity);
  const [back, on] = [
    2 * earlier >= previous + at ? at - earlier : Infinity,
    2 * later <= at + next ? later - at : Infinity,
  ];
  return back === on ? undefined : on < back ? on : -back;
}

export type Kind = NonNullable<Cause['errors']>;

/** The term that a place shares with others; for a trait that has no terms, the empty one. */
type Trait = (
  contrast: Contrast,
  at: number,
  of: { errors?: Kind | undefined; size?: number | undefined },
) => string | undefined;

const when = (holds: boolean): string | undefined => (holds ? '' : undefined);

const moved =
  (sign: number): Trait =>
  (contrast, at, { size = 0 }) => {
    const distance = sign * (shiftOf(contrast, at) ?? 0);
    return when(distance > 0 && distance <= 2 * size);
  };

const LONGEST_TERM = 24;

const generalized = (term: string | undefined): string | undefined => term?.replace(/\p{Nd}+/gu, '<number>');

function beside(direction: 'before' | 'after', pattern: RegExp, suitsWords: boolean): Trait {
  return ({ reader, sides }, at) => {
    if (!reader || (!suitsWords && isWords(sides.gold, reader.text))) return undefined;
    const { content } = reader.text;
    const index = reader.indexOf(at);
    const text =
      direction === 'before'
        ? content.slice(index, index + LONGEST_TERM + 1)
        : content
            .slice(Math.max(0, index - 3 * LONGEST_TERM), index)
            .trimEnd()
            .slice(-LONGEST_TERM - 1);
    const term = pattern.exec(text)?.[0];
    return term && term.length <= LONGEST_TERM ? generalized(term) : undefined;
  };
}

/** The gold word that holds an extra boundary, or the two that a missed one should part. */
const goldWords =
  (kind: Kind): Trait =>
  ({ reader, sides: { gold }, end }, at, { errors }) => {
    if (!reader || errors !== kind || !isWords(gold, reader.text)) return undefined;
    const [from, to] = neighboursOf(gold.ends, at, 0, end);
    if (to - from > 2 * LONGEST_TERM) return undefined;
    const word = (start: number, stop: number): string =>
      ownText(reader.text, reader.indexOf(start), reader.indexOf(stop)).trim();
    return generalized(kind === 'extra' ? word(from, to) : word(from, at) + CUT + word(at, to));
  };

function shortestBeside(side: Segmentation, at: number, end: number): number {
  const [from, to] = neighboursOf(placesOf(side), at, 0, end);
  return Math.min(at - from, to - at);
}

export const TRAITS = {
  later: moved(1),
  earlier: moved(-1),
  start: ({ end }, at) => when(10 * at <= end),
  end: ({ end }, at) => when(10 * at >= 9 * end),
  short: ({ sides, wrong, end }, at, { errors, size = 0 }) =>
    when(shortestBeside(errors === 'extra' ? wrong.side : sides.gold, at, end) <= size),
  'after-word': beside('after', /\S+$/u, false),
  'before-word': beside('before', /^\S+/u, false),
  'after-character': beside('after', /\S$/u, true),
  'before-character': beside('before', /^\S/u, true),
  split: goldWords('extra'),
  merged: goldWords('missed'),
} satisfies Partial<Record<Cause['reason'], Trait>>;

export type TraitName = keyof typeof TRAITS;

/** A cause that groups errors, before they are counted. */
export interface Group {
  reason: TraitName;
  errors: Kind;
  isFixed: boolean;
  size?: number | undefined;
  terms: Cause['terms'];
}

/** Calls `visit` for each of a document's errors that belongs to the group. */
export function eachMember(group: Group, contrast: Contrast, visit: (at: number, term: number) => void): void {
  const { reason, errors, terms } = group;
  for (const at of contrast.errors[errors]) {
    const found = TRAITS[reason](contrast, at, group);
    if (found === undefined) continue;
    const term = terms.findIndex(({ text }) => text === found);
    if (term >= 0 || terms.length === 0) visit(at, term);
  }
}
