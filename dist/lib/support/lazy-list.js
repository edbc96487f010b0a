/**
 * Makes each item when it is first asked for. `at` keeps what it makes, and `forEach` does not, since an object
 * that outlives a garbage collection costs several times one that does not. Keeping even the latest can make V8 take
 * them all for long-lived.
 */
export class LazyList {
    length;
    make;
    beforeVisit;
    kept;
    keptCount = 0;
    /** `beforeVisit` lets what an item is made from be passed over too. */
    constructor(length, make, beforeVisit) {
        this.length = length;
        this.make = make;
        this.beforeVisit = beforeVisit;
        this.kept = new Array(length);
    }
    at(index) {
        const known = this.kept[index];
        if (known)
            return known;
        const item = (this.kept[index] = this.make?.(index));
        // What the items were made from may be as large as they are, and can now go.
        if (++this.keptCount === this.length)
            this.make = undefined;
        return item;
    }
    /** Of an item that `at` gave. */
    indexOf(item) {
        return this.kept.indexOf(item);
    }
    forEach(visit) {
        for (let index = 0; index < this.length; index++) {
            this.beforeVisit?.(index);
            visit(this.kept[index] ?? this.make?.(index), index);
        }
    }
}
export function listOf(items, most = items.length) {
    const list = new Array(Math.min(most, items.length));
    for (let index = 0; index < list.length; index++)
        list[index] = items.at(index);
    return list;
}
