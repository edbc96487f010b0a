/** Whole numbers by row, in half the room of a list. A row that was never set holds 0. */
export class NumberColumn {
    numbers = new Int32Array(16);
    set(row, number) {
        if (row >= this.numbers.length) {
            const grown = new Int32Array(2 * row);
            grown.set(this.numbers);
            this.numbers = grown;
        }
        this.numbers[row] = number;
    }
    at(row) {
        return row < this.numbers.length ? this.numbers[row] : 0;
    }
    /** Of rows that were all set. */
    first(count) {
        return this.numbers.subarray(0, count);
    }
}
const MOST_SLOTS = 4096;
/** The cells under one heading. A text that recurs is held once, so that a million rows are few strings to collect. */
export class TextColumn {
    codes = new NumberColumn();
    texts = [''];
    /** The code of the latest text that ended in each way. */
    latest;
    /** `size` is about how many characters it will hold. */
    constructor(size) {
        this.latest = new Int32Array(Math.min(MOST_SLOTS, 2 ** Math.ceil(Math.log2(size + 1))));
    }
    set(row, text) {
        const { latest, texts } = this;
        let slot = 0;
        for (let at = Math.max(0, text.length - 4); at < text.length; at++)
            slot = 10 * slot + text.charCodeAt(at);
        slot &= latest.length - 1;
        if (texts[latest[slot]] !== text)
            latest[slot] = texts.push(text) - 1;
        this.codes.set(row, latest[slot]);
    }
    at = (row) => this.texts[this.codes.at(row)];
    rewrite(change) {
        this.texts = this.texts.map(change);
    }
}
