import { isSpace } from '../../model/text.js';
import { spreadOver } from '../../support/lists.js';
import { isObject } from '../encodings/items.js';
import { NumberColumn } from './columns.js';
import { recordReader } from './sheet.js';
/** The numbers of the lines that are not blank, and a reader of those lines. */
function indexLines(text) {
    const [starts, lines] = [new NumberColumn(), new NumberColumn()];
    let rows = 0;
    for (let line = 1, start = 0; start < text.length; line++) {
        const end = text.indexOf('\n', start) + 1 || text.length + 1;
        if (!isSpace(text.charCodeAt(start)) || text.slice(start, end).trim() !== '')
            lines.set(rows++, line);
        starts.set(line, (start = end));
    }
    return {
        lines: lines.first(rows),
        textOf: (row) => text.slice(starts.at(lines.at(row) - 1), starts.at(lines.at(row)) - 1),
    };
}
/** In characters. */
const BATCH = 8000;
const UNPARSED = Symbol('unparsed');
/** Parses lines when they are first read, and with them those that follow, if they are read in order. */
class Records {
    length;
    textOf;
    parse;
    /** Those of the rows that were parsed. */
    keys = [];
    knownKeys = new Set();
    isParsed;
    kept;
    unkept;
    /** The rows at hand, which are let go. */
    first = 0;
    batch = [];
    next = -1;
    constructor(length, textOf, parse) {
        this.length = length;
        this.textOf = textOf;
        this.parse = parse;
        this.isParsed = new Uint8Array(length);
        this.kept = new Array((this.unkept = length)).fill(UNPARSED);
    }
    at(row) {
        if (row >= this.first && row < this.first + this.batch.length)
            return this.batch[row - this.first];
        if (this.kept[row] === UNPARSED)
            this.keepFrom(row);
        return this.kept[row];
    }
    glance(row) {
        if ((row >= this.first && row < this.first + this.batch.length) || this.kept[row] !== UNPARSED)
            return;
        [this.first, this.batch] = [row, this.parseFrom(row, BATCH)];
    }
    findAllKeys() {
        for (let row = this.isParsed.indexOf(0); row >= 0; row = this.isParsed.indexOf(0, row))
            this.parseFrom(row, BATCH);
    }
    keepFrom(row) {
        // The row before may have been kept as a sample.
        const records = this.parseFrom(row, row === this.next || row === this.next + 1 ? BATCH : 0);
        this.next = row;
        for (const record of records) {
            if (this.kept[this.next] === UNPARSED)
                this.unkept--;
            this.kept[this.next++] = record;
        }
        // The text may be as large as the records, and can now go.
        if (this.unkept === 0)
            this.textOf = String;
    }
    parseFrom(row, size) {
        const lines = [];
        for (let at = row, left = size; left >= 0 && at < this.length; at++) {
            const line = this.textOf(at);
            left -= line.length;
            lines.push(line);
        }
        const records = this.parse(lines);
        this.isParsed.fill(1, row, row + records.length);
        for (let at = 0; at < records.length; at++)
            this.noteKeys(records[at]);
        return records;
    }
    noteKeys(record) {
        if (!isObject(record))
            return;
        const { keys, knownKeys } = this;
        let at = 0;
        for (const key in record) {
            // Most records have the keys of the first in its order, which spares the lookup.
            if (key === keys[at++] || knownKeys.has(key))
                continue;
            knownKeys.add(key);
            keys.push(key);
        }
    }
}
/** Enough to tell records from bare values. */
const FIRST_SAMPLE = 20;
/** A row a line, blank lines aside. `fault` says how a line may be broken. */
export function sheetOfLines(text, parse, fault) {
    const { lines, textOf } = indexLines(text);
    const records = new Records(lines.length, textOf, parse);
    for (const row of spreadOver(lines.length, FIRST_SAMPLE))
        records.at(row);
    return {
        lines,
        keys: records.keys,
        reader: (key) => recordReader((row) => records.at(row), key),
        faultAt: (row) => (records.at(row) === undefined ? fault : undefined),
        glance: (row) => records.glance(row),
        findAllKeys: () => records.findAllKeys(),
    };
}
