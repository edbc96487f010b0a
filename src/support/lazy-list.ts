/** A list that may make each item only when it is asked for. */
export interface Indexed<Item> {
  readonly length: number;
  at(index: number): Item | undefined;
}

/** As much of a list as can be had without holding every item. An array is one. */
export interface Sequence<Item> extends Indexed<Item> {
  indexOf(item: Item): number;
  forEach(visit: (item: Item, index: number) => void): void;
}

/**
 * Makes each item when it is first asked for. `at` keeps what it makes, and `forEach` does not, since an object
 * that outlives a garbage collection costs several times one that does not. Keeping even the latest can make V8 take
 * them all for long-lived.
 */
export class LazyList<Item extends object> implements Sequence<Item> {
  private readonly kept: (Item | undefined)[];
  private keptCount = 0;

  /** `beforeVisit` lets what an item is made from be passed over too. */
  constructor(
    readonly length: number,
    private make: ((index: number) => Item) | undefined,
    private readonly beforeVisit?: (index: number) => void,
  ) {
    this.kept = new Array<Item | undefined>(length);
  }

  at(index: number): Item {
    const known = this.kept[index];
    if (known) return known;
    const item = (this.kept[index] = this.make?.(index) as Item);
    // What the items were made from may be as large as they are, and can now go.
    if (++this.keptCount === this.length) this.make = undefined;
    return item;
  }

  /** Of an item that `at` gave. */
  indexOf(item: Item): number {
    return this.kept.indexOf(item);
  }

  forEach(visit: (item: Item, index: number) => void): void {
    for (let index = 0; index < this.length; index++) {
      this.beforeVisit?.(index);
      visit(this.kept[index] ?? (this.make?.(index) as Item), index);
    }
  }
}

export function listOf<Item>(items: Indexed<Item>, most = items.length): Item[] {
  const list = new Array<Item>(Math.min(most, items.length));
  for (let index = 0; index < list.length; index++) list[index] = items.at(index) as Item;
  return list;
}
