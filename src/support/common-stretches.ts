import { diffArrays } from 'diff';

/** Items that two lists share: `length` of them, from `before` in the one and from `after` in the other. */
interface Stretch {
  before: number;
  after: number;
  length: number;
}

/** The search costs the square of the edits, so past this many only the shared start and end are found. */
const MOST_EDITS = 2000;

/** What is left of a list after insertions, deletions and edits, in order. */
export function commonStretches(before: number[], after: number[]): Stretch[] {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const middle = (list: number[]): number[] => list.slice(head, list.length - tail);
  const changes = diffArrays(middle(before), middle(after), { maxEditLength: MOST_EDITS }) ?? [];
  const stretches = [{ before: 0, after: 0, length: head }];
  const at = { before: head, after: head };
  for (const { added, removed, count } of changes) {
    if (!added && !removed) stretches.push({ ...at, length: count });
    if (!added) at.before += count;
    if (!removed) at.after += count;
  }
  stretches.push({ before: before.length - tail, after: after.length - tail, length: tail });
  return stretches.filter(({ length }) => length > 0);
}

/** For each item of `before`, its place in `after` if it is still there. */
export function placesAfter(before: number[], after: number[]): (number | undefined)[] {
  const places = new Array<number | undefined>(before.length).fill(undefined);
  for (const stretch of commonStretches(before, after)) {
    for (let step = 0; step < stretch.length; step++) places[stretch.before + step] = stretch.after + step;
  }
  return places;
}
