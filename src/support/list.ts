/** A list to read. It may make an item anew each time, so an item is neither changed nor known by its identity. */
export class List<Item> {
  constructor(
    readonly length: number,
    /** For an index from 0 to below `length`. */
    readonly at: (index: number) => Readonly<Item>,
  ) {}

  static of<Item>(items: Item[]): List<Item> {
    return new List(items.length, (index) => items[index]);
  }

  /** Changes each item when it is read, where `map` holds them all. */
  view<Viewed>(change: (item: Readonly<Item>, index: number) => Viewed): List<Viewed> {
    return new List(this.length, (index) => change(this.at(index), index));
  }

  map<Mapped>(change: (item: Readonly<Item>, index: number) => Mapped): Mapped[] {
    const mapped = new Array<Mapped>(this.length);
    for (let index = 0; index < mapped.length; index++) mapped[index] = change(this.at(index), index);
    return mapped;
  }

  findIndex(holds: (item: Readonly<Item>, index: number) => unknown): number {
    for (let index = 0; index < this.length; index++) if (holds(this.at(index), index)) return index;
    return -1;
  }

  some(holds: (item: Readonly<Item>, index: number) => unknown): boolean {
    return this.findIndex(holds) >= 0;
  }

  every(holds: (item: Readonly<Item>, index: number) => unknown): boolean {
    return !this.some((item, index) => !holds(item, index));
  }

  filter(holds: (item: Readonly<Item>, index: number) => unknown): Readonly<Item>[] {
    const kept: Readonly<Item>[] = [];
    for (let index = 0; index < this.length; index++) {
      const item = this.at(index);
      if (holds(item, index)) kept.push(item);
    }
    return kept;
  }

  *[Symbol.iterator](): Iterator<Readonly<Item>> {
    for (let index = 0; index < this.length; index++) yield this.at(index);
  }
}
