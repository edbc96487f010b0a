// What an error may have in common with others.
import type { Cause } from '../result/diagnosis.js';
import { groupBy } from '../support/lists.js';
import { type DocumentErrors, movedFrom, movedTo } from './new-errors.js';
import { neighboursOf, placeCount, placesOf } from './places.js';
import { CUT, isWords, textBetween } from './quotations.js';

export type ErrorKind = NonNullable<Cause['errors']>;

/** A cause before its errors are counted. */
export interface ErrorGroup extends Pick<Cause, 'reason' | 'size' | 'terms'> {
  errors: ErrorKind;
}

/** The word or character that a place has, or nothing if it lacks the trait. A trait without words gives ''. */
type TermFinder = (document: DocumentErrors, at: number, group: Omit<ErrorGroup, 'terms'>) => string | undefined;

const when = (holds: boolean): string | undefined => (holds ? '' : undefined);

const moved =
  (sign: number): TermFinder =>
  (document, at, { size = 0 }) => {
    const distance = sign * ((movedTo(document, at) ?? at) - at);
    return when(distance > 0 && distance <= 2 * size);
  };

const LONGEST_TERM = 24;

const withAnyNumber = (term: string): string => term.replace(/\p{Nd}+/gu, '<number>');

/** Finds what a pattern matches in the text that a place comes after, or in the text that it comes before. */
function neighbour(direction: 'after' | 'before', pattern: RegExp): TermFinder {
  return ({ text }, at) => {
    if (!text) return undefined;
    const index = text.indexOf(at);
    const nearby =
      direction === 'before'
        ? textBetween(text, index, index + LONGEST_TERM + 1)
        : textBetween(text, Math.max(0, index - 3 * LONGEST_TERM), index)
            .trimEnd()
            .slice(-LONGEST_TERM - 1);
    const term = pattern.exec(nearby)?.[0];
    return term && term.length <= LONGEST_TERM ? withAnyNumber(term) : undefined;
  };
}

/** Where gold divides words, `split` and `merged` name them better. */
const unlessWords =
  (termAt: TermFinder): TermFinder =>
  (document, at, group) =>
    document.text && !isWords(document.sides.gold, document.text) ? termAt(document, at, group) : undefined;

/** A character that has a meaning on its own. A letter of an alphabet has none. */
const SIGN = String.raw`[\p{P}\p{S}\p{Nd}\p{sc=Han}\p{sc=Hiragana}]`;

/** The gold word that holds an extra boundary, or the two words that a missed boundary should separate. */
const goldWords =
  (kind: ErrorKind): TermFinder =>
  ({ text, sides: { gold }, end }, at, { errors }) => {
    if (!text || errors !== kind || !isWords(gold, text)) return undefined;
    const [from, to] = neighboursOf(gold.ends, at, 0, end);
    if (to - from > 2 * LONGEST_TERM) return undefined;
    const word = (start: number, stop: number): string =>
      textBetween(text, text.indexOf(start), text.indexOf(stop)).trim();
    return withAnyNumber(kind === 'extra' ? word(from, to) : word(from, at) + CUT + word(at, to));
  };

const besideShortSegment: TermFinder = ({ sides, wrong, end }, at, { errors, size = 0 }) => {
  const [from, to] = neighboursOf(placesOf(errors === 'extra' ? wrong.side : sides.gold), at, 0, end);
  return when(Math.min(at - from, to - at) <= size);
};

export interface Trait {
  reason: Cause['reason'];
  termAt: TermFinder;
  /** How much the trait tells a reader. Of two traits that fit the same errors, the heavier one is named. */
  weight: number;
  /** The share of all errors that it must explain, where that differs from the usual one. */
  leastShare?: number;
}

/** A trait of these is a cause if it is more common among the errors than at other places. */
export const LOCAL_TRAITS: Trait[] = [
  // There are so many different words that even the most common ones have a small share.
  { reason: 'split', termAt: goldWords('extra'), weight: 3, leastShare: 0.02 },
  { reason: 'merged', termAt: goldWords('missed'), weight: 3, leastShare: 0.02 },
  { reason: 'after', termAt: unlessWords(neighbour('after', /\S+$/u)), weight: 2.5 },
  { reason: 'before', termAt: unlessWords(neighbour('before', /^\S+/u)), weight: 2 },
  { reason: 'after', termAt: neighbour('after', new RegExp(`${SIGN}$`, 'u')), weight: 1.2 },
  { reason: 'before', termAt: neighbour('before', new RegExp(`^${SIGN}`, 'u')), weight: 1.1 },
  { reason: 'start', termAt: ({ end }, at) => when(10 * at <= end), weight: 1 },
  { reason: 'end', termAt: ({ end }, at) => when(10 * at >= 9 * end), weight: 1 },
  { reason: 'short', termAt: besideShortSegment, weight: 0.8 },
];

/** Each of these has its own test against chance. */
const OTHER_TRAITS: Trait[] = [
  { reason: 'undivided', termAt: ({ wrong }) => when(placeCount(wrong.side) === 0), weight: 1000, leastShare: 0 },
  { reason: 'limit', termAt: (_, at, { size = 0 }) => when(at > size), weight: 10 },
  { reason: 'later', termAt: moved(1), weight: 3 },
  { reason: 'earlier', termAt: moved(-1), weight: 3 },
];

const TRAITS = groupBy([...LOCAL_TRAITS, ...OTHER_TRAITS], ({ reason }) => reason);

export const traitsOf = ({ reason }: ErrorGroup): Trait[] => TRAITS.get(reason) ?? [];

/** The term by which an error of the group's kind belongs to the group, or nothing if it does not belong. */
export function termIn(group: ErrorGroup, document: DocumentErrors, at: number): string | undefined {
  for (const { termAt } of traitsOf(group)) {
    const term = termAt(document, at, group);
    if (term === '' || group.terms.some(({ text }) => text === term)) return term;
  }
  return undefined;
}

/** A boundary that moved is both missed and extra. A group that holds one of the two explains the other as well. */
export function explains(group: ErrorGroup, document: DocumentErrors, kind: ErrorKind, at: number): boolean {
  const place = kind === group.errors ? at : kind === 'missed' ? movedTo(document, at) : movedFrom(document, at);
  return place !== undefined && termIn(group, document, place) !== undefined;
}

/** The errors of a group's kind that none of the earlier groups explains. */
export const errorsLeftFor = ({ errors }: ErrorGroup, earlier: ErrorGroup[], document: DocumentErrors): number[] =>
  document[errors].filter((at) => !earlier.some((group) => explains(group, document, errors, at)));
