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

const UNMADE = Symbol('unmade');

/**
 * Makes each item when it is first asked for. `at` keeps what it makes, and `forEach` and `glance` do not, since an
 * object that outlives a garbage collection costs several times one that does not.
 */
export class LazyList<Item> implements Sequence<Item> {
  private readonly kept: (Item | typeof UNMADE)[];
  private keptCount = 0;
  private glanced = -1;
  private glancedItem: Item | undefined;

  /** `beforeGlance` lets what an item is made from be passed over too. */
  constructor(
    readonly length: number,
    private make: ((index: number) => Item) | undefined,
    private readonly beforeGlance?: (index: number) => void,
  ) {
    this.kept = new Array<typeof UNMADE>(length).fill(UNMADE);
  }

  at(index: number): Item {
    if (index === this.glanced) return this.glancedItem as Item;
    const known = this.kept[index];
    if (known !== UNMADE) return known;
    const item = (this.kept[index] = this.make?.(index) as Item);
    // What the items were made from may be as large as they are, and can now go.
    if (++this.keptCount === this.length) this.make = undefined;
    return item;
  }

  /** Holds the item only until the next glance. */
  glance(index: number): Item {
    this.beforeGlance?.(index);
    const item = this.kept[index];
    this.glancedItem = item === UNMADE ? (this.make?.(index) as Item) : item;
    this.glanced = index;
    return this.glancedItem;
  }

  /** Of an item that it still holds. */
  indexOf(item: Item): number {
    return item === this.glancedItem ? this.glanced : this.kept.indexOf(item);
  }

  forEach(visit: (item: Item, index: number) => void): void {
    for (let index = 0; index < this.length; index++) visit(this.glance(index), index);
  }
}

export function listOf<Item>(items: Indexed<Item>, most = items.length): Item[] {
  const list = new Array<Item>(Math.min(most, items.length));
  for (let index = 0; index < list.length; index++) list[index] = items.at(index) as Item;
  return list;
}
