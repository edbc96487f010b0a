import { spreadOver } from '../../support/lists.js';
import { memoize } from '../../support/memoize.js';
import { isBlank, isObject, numberOf } from '../decode/encodings/items.js';
import { parseList } from '../decode/encodings/printed-lists.js';
/** pandas leaves an object in a cell as Python prints it. */
const unprinted = (cell) => typeof cell === 'string' && /^\[?\{['"]/.test(cell) ? (parseList(`[${cell}]`)?.[0] ?? cell) : cell;
/** Follows keys through objects, and through the items of any list on the way. */
export const valueAlong = (value, keys) => keys.reduce((outer, key) => {
    const step = (item) => (isObject(item) ? item[key] : undefined);
    return Array.isArray(outer) ? outer.flat().map(step) : step(outer);
}, value);
function pathsIn(value, depth) {
    const inner = Array.isArray(value) ? value[0] : value;
    if (depth === 0 || !isObject(inner))
        return [];
    const keys = Object.keys(inner).slice(0, 100);
    return keys.flatMap((key) => [key, ...pathsIn(inner[key], depth - 1).map((path) => `${key}.${path}`)]);
}
const SAMPLED_ROWS = 1000;
const keysOf = (sheets) => [...new Set(sheets.flatMap(({ keys }) => keys))];
/** The rows of files of one kind, one after the other. */
export class Table {
    sheets;
    length;
    /** Those of the sampled rows, and of any others that were parsed when the table was made. */
    keys;
    /** The row at which each sheet starts. */
    starts = [];
    sheetOfRow;
    constructor(sheets) {
        this.sheets = sheets;
        this.length = sheets.reduce((start, { lines }) => this.starts.push(start) && start + lines.length, 0);
        this.sheetOfRow = new Int32Array(sheets.length > 1 ? this.length : 0);
        this.starts.forEach((start, at) => this.sheetOfRow.fill(at, start, start + sheets[at].lines.length));
        if (sheets.some(({ glance }) => glance))
            this.sample(undefined);
        this.keys = keysOf(sheets);
    }
    /** The same table, unless the rows that were not sampled have further keys. */
    withAllKeys() {
        for (const sheet of this.sheets)
            sheet.findAllKeys?.();
        return keysOf(this.sheets).length > this.keys.length ? new Table(this.sheets) : this;
    }
    /** Which of the sheets holds a row. */
    sheetIndex(row) {
        return this.sheets.length > 1 ? this.sheetOfRow[row] : 0;
    }
    glance(row) {
        const at = this.sheetIndex(row);
        this.sheets[at].glance?.(row - this.starts[at]);
    }
    get file() {
        return this.sheets[0].file;
    }
    /** Reads a key or a dotted path. Without one it reads whole rows. */
    reader(path) {
        return this.readerOf(path);
    }
    /** Kept, since making one visits every file. */
    readerOf = memoize((path) => {
        if (path !== undefined && !this.keys.includes(path) && path.includes('.')) {
            const [key, ...below] = path.split('.');
            const read = this.reader(key);
            return (row) => valueAlong(unprinted(read(row)), below);
        }
        return this.across(this.sheets.map((sheet) => sheet.reader(path)));
    });
    numberReader(path) {
        const quick = this.sheets.flatMap((sheet) => sheet.numberReader?.(path) ?? []);
        if (quick.length === this.sheets.length)
            return this.across(quick);
        const read = this.reader(path);
        return (row) => numberOf(read(row));
    }
    /** Joins a reader for each sheet into one. */
    across(readers) {
        const { sheetOfRow, starts } = this;
        return readers.length === 1 ? readers[0] : (row) => readers[sheetOfRow[row]](row - starts[sheetOfRow[row]]);
    }
    /** Whole rows. Those of a spreadsheet get plain keys, and what pandas printed into a cell is an object again. */
    recordReader(plainKey) {
        if (this.sheets[0].container.value !== 'table')
            return this.reader();
        const readers = this.keys.map((key) => [plainKey(key), this.reader(key)]);
        return (row) => Object.fromEntries(readers.map(([key, read]) => [key, key === 'metadata' ? unprinted(read(row)) : read(row)]));
    }
    column(path) {
        const read = this.reader(path);
        const values = new Array(this.length);
        for (let row = 0; row < values.length; row++)
            values[row] = read(row);
        return values;
    }
    /** Whether two rows of one file have the same value. Across files, so do the numbers of chapters. */
    repeats(path) {
        const read = this.reader(path);
        return this.sheets.some(({ lines }, sheet) => {
            const seen = new Set();
            for (let row = 0; row < lines.length; row++)
                if (seen.add(read(this.starts[sheet] + row)).size <= row)
                    return true;
            return false;
        });
    }
    /** The values that are not blank, in rows from all over the table. */
    sample = memoize((path) => {
        const read = this.reader(path);
        return spreadOver(this.length, SAMPLED_ROWS)
            .map((row) => read(row))
            .filter((value) => !isBlank(value));
    });
    /** The dotted paths below the keys, as the first values show them. */
    nestedKeys() {
        return this.keys.flatMap((key) => pathsIn(unprinted(this.sample(key)[0]), 2).map((path) => `${key}.${path}`));
    }
}
