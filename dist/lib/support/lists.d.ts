export declare function range(length: number): number[];
export declare const total: (values: number[]) => number;
export declare const mean: (values: number[]) => number;
/** At most this many indexes below `length`, evenly spread. */
export declare const spreadOver: (length: number, most: number) => number[];
/** The items by their key, in order. Map.groupBy does this from Node 21 on. */
export declare function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]>;
/** Whether the test holds for more than half, so that a few bad items sway no decision. */
export declare const holdsForMost: <Item>(items: Item[], test: (item: Item) => unknown) => boolean;
/** The first index below `length` at which the test holds, given that it holds from there on. */
export declare function firstWhere(length: number, test: (index: number) => boolean): number;
