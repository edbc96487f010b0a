const UNMADE = Symbol('unmade');
/**
 * Makes each item when it is first asked for. `at` keeps what it makes, and `forEach` and `glance` do not, since an
 * object that outlives a garbage collection costs several times one that does not.
 */
export class LazyList {
    length;
    make;
    beforeGlance;
    kept;
    keptCount = 0;
    glanced = -1;
    glancedItem;
    /** `beforeGlance` lets what an item is made from be passed over too. */
    constructor(length, make, beforeGlance) {
        this.length = length;
        this.make = make;
        this.beforeGlance = beforeGlance;
        this.kept = new Array(length).fill(UNMADE);
    }
    at(index) {
        if (index === this.glanced)
            return this.glancedItem;
        const known = this.kept[index];
        if (known !== UNMADE)
            return known;
        const item = (this.kept[index] = this.make?.(index));
        // What the items were made from may be as large as they are, and can now go.
        if (++this.keptCount === this.length)
            this.make = undefined;
        return item;
    }
    /** Holds the item only until the next glance. */
    glance(index) {
        this.beforeGlance?.(index);
        const item = this.kept[index];
        this.glancedItem = item === UNMADE ? this.make?.(index) : item;
        this.glanced = index;
        return this.glancedItem;
    }
    /** Of an item that it still holds. */
    indexOf(item) {
        return item === this.glancedItem ? this.glanced : this.kept.indexOf(item);
    }
    forEach(visit) {
        for (let index = 0; index < this.length; index++)
            visit(this.glance(index), index);
    }
}
export function listOf(items, most = items.length) {
    const list = new Array(Math.min(most, items.length));
    for (let index = 0; index < list.length; index++)
        list[index] = items.at(index);
    return list;
}
