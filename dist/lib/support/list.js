/** A list to read. It may make an item anew each time, so an item is neither changed nor known by its identity. */
export class List {
    length;
    at;
    constructor(length, 
    /** For an index from 0 to below `length`. */
    at) {
        this.length = length;
        this.at = at;
    }
    static of(items) {
        return new List(items.length, (index) => items[index]);
    }
    /** Changes each item when it is read, where `map` holds them all. */
    view(change) {
        return new List(this.length, (index) => change(this.at(index), index));
    }
    map(change) {
        const mapped = new Array(this.length);
        for (let index = 0; index < mapped.length; index++)
            mapped[index] = change(this.at(index), index);
        return mapped;
    }
    findIndex(holds) {
        for (let index = 0; index < this.length; index++)
            if (holds(this.at(index), index))
                return index;
        return -1;
    }
    some(holds) {
        return this.findIndex(holds) >= 0;
    }
    every(holds) {
        return !this.some((item, index) => !holds(item, index));
    }
    filter(holds) {
        const kept = [];
        for (let index = 0; index < this.length; index++) {
            const item = this.at(index);
            if (holds(item, index))
                kept.push(item);
        }
        return kept;
    }
    *[Symbol.iterator]() {
        for (let index = 0; index < this.length; index++)
            yield this.at(index);
    }
}
