import type { NewError } from '../result/diagnosis.js';
import type { EvaluationOptions } from '../scoring/evaluation.js';
import { type Matching, markAt } from './matching.js';
import { type DocumentErrors, errorFinder } from './new-errors.js';
import { distinctPlaces, holds, indexAfter, placeCount, placesOf } from './places.js';
import type { Sides } from './sides.js';

/** A document that is ready to be drawn. */
export interface MarkedDocument extends Sides {
  end: number;
  before: Matching | undefined;
  now: Matching;
  /** The new errors, or the fixed ones. */
  errors: DocumentErrors;
  /** The places of the errors to point at. The row of the side that makes them has a mark at each. */
  highlighted: number[];
}

/** A near miss is one error, which is drawn where the side put the boundary and not where gold has it. */
export const drawnPlace = ({ wrong }: DocumentErrors, missed: number): number => wrong.partners.get(missed) ?? missed;

export function markDocument(sides: Sides, options: EvaluationOptions, isFixed = false): MarkedDocument {
  const errors = errorFinder(sides, options)(isFixed);
  const { wrong, right, missed, extra, wrongType, end } = errors;
  const [before, now] = isFixed ? [wrong, right] : [right, wrong];
  const highlighted = distinctPlaces(
    extra,
    wrongType,
    missed.map((at) => drawnPlace(errors, at)),
  );
  return { ...sides, end, before: sides.baseline && before, now, errors, highlighted };
}

/** The kind of a highlighted error. */
export const errorKindAt = ({ errors }: MarkedDocument, at: number): NewError['kind'] =>
  markAt(errors.wrong, at) as NewError['kind'];

export const isInGold = ({ gold, end }: MarkedDocument, at: number): boolean => at < end && holds(placesOf(gold), at);

/** The next place at which any side has a boundary, or the document's end. */
export function placeAfter({ gold, baseline, predicted, end }: MarkedDocument, at: number): number {
  let next = end;
  for (const side of [gold, baseline ?? gold, predicted]) {
    const index = indexAfter(placesOf(side), at);
    if (index < placeCount(side)) next = Math.min(next, placesOf(side)[index]);
  }
  return next;
}

/** The places at which any side has a boundary, after `from` and before `to`. */
export function* placesBetween(marked: MarkedDocument, from: number, to: number): Generator<number, void> {
  for (let at = placeAfter(marked, from); at < Math.min(to, marked.end); at = placeAfter(marked, at)) yield at;
}
