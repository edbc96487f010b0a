import type { NewError } from '../result/diagnosis.js';
import { type Leeway, type Pairing, pairUp, typesAt, UNPAIRED } from './matching.js';
import { newErrors } from './new-errors.js';
import { endOf, indexAfter, indexAt, placeCount, placesOf } from './places.js';
import type { Sides } from './sides.js';

export type Mark = 'match' | NewError['kind'];

/** A document that is ready to be drawn. */
export interface DocumentErrors extends Sides {
  end: number;
  before: Pairing | undefined;
  now: Pairing;
  /** The places of the errors that the baseline did not make; without a baseline, of all errors. */
  newlyWrong: Float64Array;
}

export function markDocument(sides: Sides, leeway: Leeway): DocumentErrors {
  const { gold, baseline, predicted } = sides;
  const [before, now] = [baseline ?? gold, predicted].map((side) => pairUp(gold, side, leeway));
  const { missed, extra, type } = newErrors(gold, before, now, leeway);
  const all = new Float64Array(extra.length + type.length + missed.length);
  all.set(extra);
  all.set(type, extra.length);
  let count = extra.length + type.length;
  const [inGold, inPredicted] = [placesOf(gold), placesOf(predicted)];
  for (let at = 0, index = 0; at < missed.length; at++) {
    while (inGold[index] < missed[at]) index++;
    const partner = now.ofGold[index];
    // A boundary that moved a little is one error, marked where it is now.
    if (partner === UNPAIRED || indexAt(extra, inPredicted[partner]) < 0) all[count++] = missed[at];
  }
  const newlyWrong = all.subarray(0, count).sort();
  return { ...sides, end: endOf(sides), before: baseline && before, now, newlyWrong };
}

/** How a side fares at a place. A missed boundary is marked where gold has it, and any other where the side has. */
export function markAt({ gold }: DocumentErrors, { side, ofGold, ofSide }: Pairing, at: number): Mark | undefined {
  const index = indexAt(placesOf(side), at);
  if (index < 0) return ofGold[indexAt(placesOf(gold), at)] === UNPAIRED ? 'missed' : undefined;
  if (index >= ofSide.length) return undefined;
  const partner = ofSide[index];
  if (partner === UNPAIRED) return 'extra';
  if (gold.times) return 'match';
  if (gold.ends[partner] !== at) return 'near';
  return typesAt(gold, partner).join() === typesAt(side, index).join() ? 'match' : 'type';
}

export function errorKindAt(marked: DocumentErrors, at: number): NewError['kind'] {
  const mark = markAt(marked, marked.now, at);
  return mark === undefined || mark === 'match' ? 'missed' : mark;
}

export const isInGold = ({ gold, end }: DocumentErrors, at: number): boolean =>
  at < end && indexAt(placesOf(gold), at) >= 0;
export const isNewlyWrong = ({ newlyWrong }: DocumentErrors, at: number): boolean => indexAt(newlyWrong, at) >= 0;

/** The next place at which any side has a boundary, or the document's end. */
export function placeAfter({ gold, baseline, predicted, end }: DocumentErrors, at: number): number {
  let next = end;
  for (const side of [gold, baseline ?? gold, predicted]) {
    const index = indexAfter(placesOf(side), at);
    if (index < placeCount(side)) next = Math.min(next, placesOf(side)[index]);
  }
  return next;
}

/** Those places, between two others. */
export function* placesBetween(marked: DocumentErrors, from: number, to: number): Generator<number, void> {
  for (let at = placeAfter(marked, from); at < Math.min(to, marked.end); at = placeAfter(marked, at)) yield at;
}
