import { List } from '../support/list.js';
import { hashOf, hasRepeats } from '../support/repeats.js';
import { NumberColumn } from './containers/columns.js';
/** Beside more ends than this, the objects weigh little. */
const MOST_ENDS = 64;
/** Before a row's ends stand its file's number, its line and how many ends it has. */
const HEAD = 3;
/** The ends and the place of some rows. */
class PackedRows {
    column;
    used = 1;
    /** Where each row's numbers start, or 0. */
    starts;
    files = [''];
    constructor(length) {
        this.starts = new Int32Array(length);
        this.column = new NumberColumn(16 * length);
    }
    has(row) {
        return this.starts[row] > 0;
    }
    set(row, ends, file, line = 0) {
        const start = (this.starts[row] = this.used);
        this.used += HEAD + ends.length;
        const numbers = this.column.reserve(this.used);
        const { files } = this;
        if (files[files.length - 1] !== file)
            files.push(file);
        numbers[start] = files.length - 1;
        numbers[start + 1] = line;
        numbers[start + 2] = ends.length;
        for (let at = 0; at < ends.length; at++)
            numbers[start + HEAD + at] = ends[at];
    }
    at(row) {
        const { numbers } = this.column;
        const start = this.starts[row];
        const ends = new Array(numbers[start + 2]);
        for (let at = 0; at < ends.length; at++)
            ends[at] = numbers[start + HEAD + at];
        return { ends, file: this.files[numbers[start]], line: numbers[start + 1] || undefined };
    }
}
/** How many fields each has when it is made again. Counting them keeps an object with any other field whole. */
const FIELDS = { prediction: 3, document: 6, reference: 1 };
function fieldCount(item) {
    let count = 0;
    for (const _ in item)
        count++;
    return count;
}
export class PredictionStore {
    length;
    packed;
    whole;
    constructor(length) {
        this.length = length;
        this.packed = new PackedRows(length);
        this.whole = new Array(length);
    }
    has(row) {
        return this.packed.has(row) || this.whole[row] !== undefined;
    }
    set(row, prediction) {
        const { ends, file, line } = prediction;
        if (ends.length <= MOST_ENDS && fieldCount(prediction) === FIELDS.prediction)
            this.packed.set(row, ends, file, line);
        else
            this.whole[row] = prediction;
    }
    at(row) {
        return this.packed.has(row) ? this.packed.at(row) : this.whole[row];
    }
    list() {
        return new List(this.length, (row) => this.at(row));
    }
}
export class DocumentStore {
    ids;
    hashes;
    length = 0;
    packed;
    whole;
    constructor(most) {
        this.packed = new PackedRows(most);
        this.whole = new Array(most);
        this.ids = new Array(most);
        this.hashes = new Int32Array(most);
    }
    add(document) {
        const { id, file, line, length, text, references } = document;
        const { ends } = references[0];
        const row = this.length++;
        const isPlain = !text &&
            fieldCount(document) === FIELDS.document &&
            references.length === 1 &&
            fieldCount(references[0]) === FIELDS.reference;
        if (isPlain && ends.length <= MOST_ENDS && ends[ends.length - 1] === length)
            this.packed.set(row, ends, file, line);
        else
            this.whole[row] = document;
        this.ids[row] = id;
        this.hashes[row] = hashOf(id);
    }
    repeatsAnId() {
        return hasRepeats(this.ids, this.hashes.subarray(0, this.length));
    }
    at(row) {
        if (!this.packed.has(row))
            return this.whole[row];
        const { ends, file, line } = this.packed.at(row);
        return {
            id: this.ids[row],
            file,
            line,
            length: ends[ends.length - 1],
            text: undefined,
            references: [{ ends }],
        };
    }
    list() {
        return new List(this.length, (row) => this.at(row));
    }
}
