import type { Segmentation } from '../model/segmentation.js';
import { type Leeway, type Pairing, typesAt, UNPAIRED } from './matching.js';
import { indexAt, placesOf } from './places.js';

/** The places, in order, at which one side is wrong and the other is not. A moved boundary is missed and extra. */
export interface NewErrors {
  missed: number[];
  extra: number[];
  /** In the right place, but with a type that is newly wrong or newly lacking. */
  type: number[];
}

function newTimeErrors(gold: number[], before: Pairing, now: Pairing, collar: number): NewErrors {
  const wasExtra = placesOf(before.side).filter((_, index) => before.ofSide[index] === UNPAIRED);
  let next = 0;
  // A wrong time that only wobbles is the same error.
  const isKnown = (time: number): boolean => {
    while (wasExtra[next] < time - collar) next++;
    const isNear = wasExtra[next] <= time + collar;
    if (isNear) next++;
    return isNear;
  };
  return {
    missed: gold.filter((_, index) => before.ofGold[index] !== UNPAIRED && now.ofGold[index] === UNPAIRED),
    extra: placesOf(now.side).filter((time, index) => now.ofSide[index] === UNPAIRED && !isKnown(time)),
    type: [],
  };
}

const hasNewTypeError = (gold: readonly number[], before: readonly number[], now: readonly number[]): boolean =>
  now.some((type) => !gold.includes(type) && !before.includes(type)) ||
  before.some((type) => gold.includes(type) && !now.includes(type));

/** Room for any list of errors, which is then copied at its exact size. */
let found = new Int32Array(0);

function firstFound(count: number): number[] {
  const list = new Array<number>(count);
  for (let at = 0; at < count; at++) list[at] = found[at];
  return list;
}

/** It compares boundaries, not marks: a cut that both sides make is no new error, whatever it pairs with now. */
export function newErrors(gold: Segmentation, before: Pairing, now: Pairing, leeway: Leeway): NewErrors {
  if (gold.times) return newTimeErrors(gold.times, before, now, leeway.collar);
  const type: number[] = [];
  let count = 0;
  const g = gold.ends;
  const b = before.side.ends;
  const p = now.side.ends;
  if (found.length < Math.max(g.length, p.length)) found = new Int32Array(2 * Math.max(g.length, p.length));
  const isTyped = gold.types !== undefined || now.side.types !== undefined;
  for (let index = 0; index < now.ofGold.length; index++) {
    const was = before.ofGold[index];
    const is = now.ofGold[index];
    const wasExact = was !== UNPAIRED && b[was] === g[index];
    if (is !== UNPAIRED && p[is] === g[index]) {
      if (
        isTyped &&
        hasNewTypeError(typesAt(gold, index), wasExact ? typesAt(before.side, was) : [], typesAt(now.side, is))
      )
        type.push(g[index]);
    } else if (wasExact || (leeway.creditsNear && was !== UNPAIRED && is === UNPAIRED && indexAt(p, b[was]) < 0))
      found[count++] = g[index];
  }
  const missed = firstFound(count);
  count = 0;
  for (let index = 0, earlier = 0; index < now.ofSide.length; index++) {
    while (b[earlier] < p[index]) earlier++;
    const partner = now.ofSide[index];
    if (b[earlier] !== p[index] && (partner === UNPAIRED || g[partner] !== p[index])) found[count++] = p[index];
  }
  return { missed, extra: firstFound(count), type };
}
