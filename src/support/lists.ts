export function range(length: number): number[] {
  const indexes: number[] = [];
  for (let at = 0; at < length; at++) indexes.push(at);
  return indexes;
}

export const total = (values: number[]): number => values.reduce((a, b) => a + b, 0);
export const mean = (values: number[]): number => total(values) / values.length;

/** The items by their key, in order. Map.groupBy does this from Node 21 on. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** Whether the test holds for more than half, so that a few bad items sway no decision. */
export function holdsForMost<Item>(items: readonly Item[], test: (item: Item) => unknown): boolean {
  let [held, refuted] = [0, 0];
  while (2 * held <= items.length && 2 * refuted < items.length) {
    if (test(items[held + refuted])) held++;
    else refuted++;
  }
  return 2 * held > items.length;
}

/** The first index below `length` at which the test holds, given that it holds from there on. */
export function firstWhere(length: number, test: (index: number) => boolean): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (test(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The items at these indexes. */
export function pick<Item>(items: readonly Item[], indexes: number[]): Item[] {
  const picked = new Array<Item>(indexes.length);
  for (let at = 0; at < indexes.length; at++) picked[at] = items[indexes[at]];
  return picked;
}
