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
export declare class LazyList<Item extends object> implements Sequence<Item> {
    readonly length: number;
    private make;
    private readonly beforeVisit?;
    private readonly kept;
    private keptCount;
    /** `beforeVisit` lets what an item is made from be passed over too. */
    constructor(length: number, make: ((index: number) => Item) | undefined, beforeVisit?: ((index: number) => void) | undefined);
    at(index: number): Item;
    /** Of an item that `at` gave. */
    indexOf(item: Item): number;
    forEach(visit: (item: Item, index: number) => void): void;
}
export declare function listOf<Item>(items: Indexed<Item>, most?: number): Item[];
