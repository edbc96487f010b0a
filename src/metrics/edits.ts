import { type Segmentation, UNTYPED } from '../model/segmentation.js';
import { bit, least } from './counter.js';
import { pairTypes } from './substitutions.js';

export interface Boundary {
  /** The number of units before it. */
  offset: number;
  type: number;
}

/** How one boundary, or one pair of boundaries, fares in the edit distance behind S and B. */
export type Edit =
  | { kind: 'match' | 'shift' | 'substitution'; gold: Boundary; predicted: Boundary }
  | { kind: 'missed'; gold: Boundary }
  | { kind: 'extra'; predicted: Boundary };

export interface EditCounts {
  matches: number;
  shifts: number;
  /** The total of the shifts' distances. */
  shiftDistance: number;
  substitutions: number;
  /** The total of the differences between substituted types. */
  typeDistance: number;
  missed: number;
  extra: number;
}

const PAIRED = 0;
const GOLD = 1;
const PREDICTED = 2;

// The unmatched boundaries, by offset and then type. Reused, since allocating them would cost more than the sweep.
let offsets = new Int32Array(64);
let types = new Int32Array(64);
let sides = new Uint8Array(64);
let size = 0;

function reserve(capacity: number): void {
  size = 0;
  if (capacity <= sides.length) return;
  offsets = new Int32Array(2 * capacity);
  types = new Int32Array(2 * capacity);
  sides = new Uint8Array(2 * capacity);
}

function addUnmatched(offset: number, type: number, side: number): void {
  offsets[size] = offset;
  types[size] = type;
  sides[size++] = side;
}

const boundaryAt = (index: number): Boundary => ({ offset: offsets[index], type: types[index] });

type EditVisitor = (edit: Edit) => void;

/** Fournier's boundary edit distance. `onError` is called for each edit that is not a match, in no fixed order. */
export function countEdits(
  gold: Segmentation,
  predicted: Segmentation,
  nearMiss: number,
  onError?: EditVisitor,
): EditCounts {
  const counts = { matches: 0, shifts: 0, shiftDistance: 0, substitutions: 0, typeDistance: 0, missed: 0, extra: 0 };
  const typed = gold.types !== undefined || predicted.types !== undefined;
  counts.matches = typed ? findMatches(gold, predicted) : countUntypedMatches(gold.ends, predicted.ends);
  if (typed)
    for (let distance = 1; distance <= nearMiss && size > 1; )
      distance = findTypedShifts(distance, nearMiss, counts, onError);
  else while (findShifts(nearMiss, counts, onError) && nearMiss > 1);
  if (typed) findSubstitutions(counts, onError);
  for (let index = 0; index < size; index++) {
    counts.missed += sides[index] & 1;
    counts.extra += sides[index] >> 1;
    if (!onError || sides[index] === PAIRED) continue;
    const boundary = boundaryAt(index);
    onError(sides[index] === GOLD ? { kind: 'missed', gold: boundary } : { kind: 'extra', predicted: boundary });
  }
  return counts;
}

/** `findMatches` for nearly all corpora, without its branches, which are too irregular to predict. */
function countUntypedMatches(g: number[], p: number[]): number {
  reserve(g.length + p.length);
  const boundaries = g.length + p.length - 2;
  let unmatched = 0;
  for (let i = 0, j = 0; i + j < boundaries; ) {
    const inGold = bit(g[i] <= p[j]);
    const inPredicted = bit(p[j] <= g[i]);
    offsets[unmatched] = least(g[i], p[j]);
    sides[unmatched] = PREDICTED - inGold;
    unmatched += inGold ^ inPredicted;
    i += inGold;
    j += inPredicted;
  }
  size = unmatched;
  return (boundaries - unmatched) / 2;
}

const NONE: readonly number[] = [];

function findMatches(gold: Segmentation, predicted: Segmentation, onMatch?: EditVisitor): number {
  reserve((gold.types ?? gold.ends).flat().length + (predicted.types ?? predicted.ends).flat().length);
  const g = gold.ends;
  const p = predicted.ends;
  const length = g[g.length - 1];
  for (let i = 0, j = 0, matches = 0; ; ) {
    const offset = Math.min(g[i], p[j]);
    if (offset === length) return matches;
    const inGold = g[i] === offset ? (gold.types?.[i] ?? UNTYPED) : NONE;
    const inPredicted = p[j] === offset ? (predicted.types?.[j] ?? UNTYPED) : NONE;
    if (inGold !== NONE) i++;
    if (inPredicted !== NONE) j++;
    for (let a = 0, b = 0; a < inGold.length || b < inPredicted.length; ) {
      if (b === inPredicted.length || (a < inGold.length && inGold[a] < inPredicted[b])) {
        addUnmatched(offset, inGold[a++], GOLD);
      } else if (a === inGold.length || inPredicted[b] < inGold[a]) addUnmatched(offset, inPredicted[b++], PREDICTED);
      else {
        onMatch?.({ kind: 'match', gold: { offset, type: inGold[a] }, predicted: { offset, type: inGold[a] } });
        matches++;
        a++;
        b++;
      }
    }
  }
}

/**
 * Pairing by distance, from the least up and then left to right, pairs two boundaries whenever each is the other's
 * nearest on the other side. One pass takes all such pairs, whatever their distances. Returns whether it found any.
 */
function findShifts(limit: number, counts: EditCounts, onError?: EditVisitor): boolean {
  const before = size;
  // The offset of the last boundary of each side that was kept.
  let lastGold = -limit - 1;
  let lastPredicted = lastGold;
  size = 0;
  for (let at = 0; at < before; at++) {
    const side = sides[at];
    const distance = at + 1 < before && sides[at + 1] !== side ? offsets[at + 1] - offsets[at] : limit + 1;
    let isPair = distance <= limit && offsets[at] - (side === GOLD ? lastPredicted : lastGold) > distance;
    for (let next = at + 2; isPair && next < before && offsets[next] - offsets[at + 1] < distance; next++)
      isPair = sides[next] !== side;
    if (isPair) {
      counts.shifts++;
      counts.shiftDistance += distance;
      pair('shift', at, ++at, onError);
      continue;
    }
    if (side === GOLD) lastGold = offsets[at];
    else lastPredicted = offsets[at];
    addUnmatched(offsets[at], 1, side);
  }
  return size < before;
}

/** Types can block a shift, so these go a distance at a time. Returns the next distance up to `limit` worth trying. */
function findTypedShifts(distance: number, limit: number, counts: EditCounts, onError?: EditVisitor): number {
  let next = Number.POSITIVE_INFINITY;
  // For each side, the first of its boundaries that lies further away.
  const beyond = [0, 0, 0];
  for (let left = 0, right = 0; left < size; left++) {
    if (sides[left] === PAIRED) continue;
    const target = offsets[left] + distance;
    while (right < size && (offsets[right] < target || (offsets[right] === target && types[right] < types[left])))
      right++;
    if (right === size) break;
    const opposite =
      offsets[right] === target && types[right] === types[left] && (sides[left] | sides[right]) === (GOLD | PREDICTED);
    if (opposite && !(holdsBothSides(left) && holdsBothSides(right))) {
      counts.shifts++;
      counts.shiftDistance += distance;
      pair('shift', left, right, onError);
    } else if (distance < limit) {
      const other = sides[left] ^ (GOLD | PREDICTED);
      while (beyond[other] < size && (offsets[beyond[other]] <= target || sides[beyond[other]] !== other))
        beyond[other]++;
      if (beyond[other] < size) next = Math.min(next, offsets[beyond[other]] - offsets[left]);
    }
  }
  if (distance < limit) dropPaired();
  return next;
}

function pair(kind: 'shift' | 'substitution', one: number, other: number, onError?: EditVisitor): void {
  const goldFirst = sides[one] === GOLD;
  onError?.({ kind, gold: boundaryAt(goldFirst ? one : other), predicted: boundaryAt(goldFirst ? other : one) });
  sides[one] = PAIRED;
  sides[other] = PAIRED;
}

function holdsBothSides(index: number): boolean {
  let seen = 0;
  for (let at = index; at >= 0 && offsets[at] === offsets[index]; at--) seen |= sides[at];
  for (let at = index; at < size && offsets[at] === offsets[index]; at++) seen |= sides[at];
  return seen === (GOLD | PREDICTED);
}

function dropPaired(): void {
  const before = size;
  size = 0;
  for (let at = 0; at < before; at++) if (sides[at] !== PAIRED) addUnmatched(offsets[at], types[at], sides[at]);
}

function findSubstitutions(counts: EditCounts, onError?: EditVisitor): void {
  for (let start = 0, end = 0; start < size; start = end) {
    const inGold: number[] = [];
    const inPredicted: number[] = [];
    for (; end < size && offsets[end] === offsets[start]; end++) {
      if (sides[end] !== PAIRED) (sides[end] === GOLD ? inGold : inPredicted).push(end);
    }
    for (const [one, other] of pairTypes(inGold, inPredicted, (index) => types[index])) {
      counts.substitutions++;
      counts.typeDistance += Math.abs(types[one] - types[other]);
      pair('substitution', one, other, onError);
    }
  }
}

export const offsetOf = (edit: Edit): number => (edit.kind === 'missed' ? edit.gold : edit.predicted).offset;

export function listEdits(gold: Segmentation, predicted: Segmentation, nearMiss: number): Edit[] {
  const edits: Edit[] = [];
  findMatches(gold, predicted, (match) => edits.push(match));
  countEdits(gold, predicted, nearMiss, (error) => edits.push(error));
  return edits.sort((a, b) => offsetOf(a) - offsetOf(b));
}
