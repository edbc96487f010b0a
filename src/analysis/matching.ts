// The metrics only count pairs, or list them as objects. Reports need to know each one, for millions of boundaries.

import { hamming } from '../metrics/hamming.js';
import { nearMatches } from '../metrics/matches.js';
import { METRICS } from '../metrics/registry.js';
import { credit, similarity } from '../metrics/similarity.js';
import { windows } from '../metrics/windows.js';
import { type Segmentation, sameSegmentation, UNTYPED } from '../model/segmentation.js';
import type { EvaluationOptions } from '../scoring/evaluation.js';
import { placeCount, placesOf } from './places.js';

export interface Leeway {
  collar: number;
  /** The distances in units at which to pair boundaries, the closest first as in S and B. */
  reaches: number[];
  /** Some metric scores a near miss above no boundary at all. */
  creditsNear: boolean;
}

export function leewayOf({ collar, nearMiss, metrics }: EvaluationOptions): Leeway {
  const reaches = [0];
  // Past 8 units the steps grow, so that a wide `near-miss` takes few sweeps.
  for (let reach = 0; reach < nearMiss; reaches.push(reach))
    reach = Math.min(nearMiss, reach + Math.max(1, Math.floor(reach / 4)));
  const lenient: unknown[] = [windows, similarity, credit, nearMatches, hamming];
  return { collar, reaches, creditsNear: metrics.some((id) => lenient.includes(METRICS[id].counter)) };
}

export const UNPAIRED = -1;

export interface Pairing {
  side: Segmentation;
  /** For each of gold's boundaries, the index of its partner among the side's. */
  ofGold: Int32Array;
  /** The reverse. */
  ofSide: Int32Array;
}

export const typesAt = ({ types }: Segmentation, index: number): readonly number[] => types?.[index] ?? UNTYPED;

function pairWithin(gold: Segmentation, { side, ofGold, ofSide }: Pairing, reach: number): void {
  const g = placesOf(gold);
  const p = placesOf(side);
  const needsType = reach > 0 && (gold.types !== undefined || side.types !== undefined);
  for (let i = 0, j = 0; i < ofGold.length && j < ofSide.length; ) {
    if (ofGold[i] !== UNPAIRED) i++;
    else if (ofSide[j] !== UNPAIRED) j++;
    else if (Math.abs(g[i] - p[j]) <= reach && (!needsType || sharesType(typesAt(gold, i), typesAt(side, j)))) {
      ofGold[i] = j;
      ofSide[j++] = i++;
    } else if (g[i] < p[j]) i++;
    else j++;
  }
}

const sharesType = (one: readonly number[], other: readonly number[]): boolean =>
  one.some((type) => other.includes(type));

const SLAB = 4096;
let slab = new Int32Array(0);
let used = 0;

/** Cut from a shared slab, since a typed array of its own would cost a short document more than its pairing does. */
function unpaired(of: Segmentation): Int32Array {
  const count = placeCount(of);
  if (count > SLAB) return new Int32Array(count).fill(UNPAIRED);
  if (used + count > slab.length) [slab, used] = [new Int32Array(SLAB).fill(UNPAIRED), 0];
  return slab.subarray(used, (used += count));
}

const HUGE = 500_000;
/** A huge document is sampled, counted and drawn from one pairing, since a discarded one is not freed in time. */
const ofHuge = new WeakMap<Segmentation, Pairing[]>();

export function pairUp(gold: Segmentation, side: Segmentation, { collar, reaches }: Leeway): Pairing {
  const earlier = ofHuge.get(gold) ?? [];
  const known = earlier.find((pairing) => sameSegmentation(pairing.side, side));
  if (known) return known;
  const pairing = { side, ofGold: unpaired(gold), ofSide: unpaired(side) };
  if (gold.times) pairWithin(gold, pairing, collar);
  else for (const reach of reaches) pairWithin(gold, pairing, reach);
  if (placeCount(gold) > HUGE) ofHuge.set(gold, [...earlier, pairing]);
  return pairing;
}
