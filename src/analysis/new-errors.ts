// The errors that one side makes and the other side does not.
import { hamming } from '../metrics/hamming.js';
import { nearMatches } from '../metrics/matches.js';
import { METRICS } from '../metrics/registry.js';
import { credit, similarity } from '../metrics/similarity.js';
import { windows } from '../metrics/windows.js';
import { type Segmentation, UNTYPED } from '../model/segmentation.js';
import type { EvaluationOptions } from '../scoring/evaluation.js';
import { type Matching, matchBoundaries } from './matching.js';
import { ascending, distinctPlaces, endOf, indexAt, neighboursOf, placesOf, without } from './places.js';
import { type IndexedText, indexedText } from './quotations.js';
import type { Sides } from './sides.js';

/** The places, in order. A boundary that moved is both missed and extra. */
interface ErrorPlaces {
  missed: number[];
  extra: number[];
  wrongType: number[];
}

/** A document's new errors, or the errors of the baseline that the change fixed. */
export interface DocumentErrors extends ErrorPlaces {
  sides: Sides;
  /** The side that makes the errors. */
  wrong: Matching;
  /** The other side. Without a baseline that is gold itself, so that every error is new. */
  right: Matching;
  end: number;
  text: IndexedText | undefined;
}

function timeErrors(wrong: Matching, right: Matching, collar: number): ErrorPlaces {
  let next = 0;
  // An extra time that moved by less than the collar is still the same error.
  const isShared = (time: number): boolean => {
    while (right.extra[next] < time - collar) next++;
    const isNear = right.extra[next] <= time + collar;
    if (isNear) next++;
    return isNear;
  };
  return {
    missed: without(wrong.missed, right.missed),
    extra: wrong.extra.filter((time) => !isShared(time)),
    wrongType: [],
  };
}

function typesAt({ ends, types }: Segmentation, at: number): readonly number[] {
  const index = indexAt(ends, at);
  return index < 0 ? [] : (types?.[index] ?? UNTYPED);
}

/** The metrics of these counters score a near miss higher than no boundary. */
const CREDIT_NEAR_MISSES: unknown[] = [windows, similarity, credit, nearMatches, hamming];

function boundaryErrors(wrong: Matching, right: Matching, { metrics }: EvaluationOptions): ErrorPlaces {
  // A boundary that both sides make is not a new error, even if it now pairs with another of gold's.
  const onlyNew = (places: number[]): number[] =>
    (wrong.side.types ?? right.side.types)
      ? places.filter((at) => typesAt(wrong.side, at).some((type) => !typesAt(right.side, at).includes(type)))
      : without(places, right.side.ends);
  const creditsNear = metrics.some((id) => CREDIT_NEAR_MISSES.includes(METRICS[id].counter));
  const wasExact = (at: number): boolean => !right.partners.has(at);
  const gone = without(wrong.missed, right.missed);
  const moved = without([...wrong.partners.keys()].sort(ascending), right.missed).filter(wasExact);
  return {
    missed: distinctPlaces(creditsNear ? gone : gone.filter(wasExact), moved),
    extra: onlyNew(distinctPlaces(wrong.extra, wrong.near)),
    wrongType: onlyNew(distinctPlaces(wrong.wrongType)),
  };
}

/** Matches a document's boundaries once. The function that it returns gives the new errors or the fixed ones. */
export function errorFinder(sides: Sides, options: EvaluationOptions): (isFixed?: boolean) => DocumentErrors {
  const { gold, baseline = gold, predicted } = sides;
  const before = matchBoundaries(gold, baseline, options);
  const now = matchBoundaries(gold, predicted, options);
  const text = sides.text && !gold.times ? indexedText(sides.text) : undefined;
  return (isFixed) => {
    const [wrong, right] = isFixed ? [before, now] : [now, before];
    const { missed, extra, wrongType } = gold.times
      ? timeErrors(wrong, right, options.collar)
      : boundaryErrors(wrong, right, options);
    return { sides, wrong, right, missed, extra, wrongType, end: endOf(sides), text };
  };
}

/** Where a missed boundary moved to: the nearest extra one, unless that one is nearer to another of gold's. */
export function movedTo({ sides, extra }: DocumentErrors, at: number): number | undefined {
  const [earlier, later] = neighboursOf(extra, at, -Infinity, Infinity);
  const [previous, next] = neighboursOf(placesOf(sides.gold), at, -Infinity, Infinity);
  const back = 2 * earlier >= previous + at ? at - earlier : Infinity;
  const forward = 2 * later <= at + next ? later - at : Infinity;
  if (back === forward) return undefined;
  return forward < back ? later : earlier;
}

/** The missed boundary from which an extra one moved. */
export const movedFrom = (errors: DocumentErrors, at: number): number | undefined =>
  neighboursOf(errors.missed, at, -Infinity, Infinity).find(
    (missed) => Number.isFinite(missed) && movedTo(errors, missed) === at,
  );
