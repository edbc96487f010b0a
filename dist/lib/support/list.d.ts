/** A list to read. It may make an item anew each time, so an item is neither changed nor known by its identity. */
export declare class List<Item> {
    readonly length: number;
    /** For an index from 0 to below `length`. */
    readonly at: (index: number) => Readonly<Item>;
    constructor(length: number, 
    /** For an index from 0 to below `length`. */
    at: (index: number) => Readonly<Item>);
    static of<Item>(items: Item[]): List<Item>;
    /** Changes each item when it is read, where `map` holds them all. */
    view<Viewed>(change: (item: Readonly<Item>, index: number) => Viewed): List<Viewed>;
    map<Mapped>(change: (item: Readonly<Item>, index: number) => Mapped): Mapped[];
    findIndex(holds: (item: Readonly<Item>, index: number) => unknown): number;
    some(holds: (item: Readonly<Item>, index: number) => unknown): boolean;
    every(holds: (item: Readonly<Item>, index: number) => unknown): boolean;
    filter(holds: (item: Readonly<Item>, index: number) => unknown): Readonly<Item>[];
    [Symbol.iterator](): Iterator<Readonly<Item>>;
}
