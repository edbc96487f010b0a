import { isSpace } from '../../model/text.js';
import { LazyList } from '../../support/lazy-list.js';
import { lineAt } from '../../support/lines.js';
import { spreadOver } from '../../support/lists.js';
import { isObject } from '../encodings/items.js';
import { recordReader } from './sheet.js';
/** The numbers of the lines that are not blank, and a reader of those lines. */
function indexLines(text) {
    const count = lineAt(text, text.length);
    const [starts, lines] = [new Int32Array(count + 1), new Int32Array(count)];
    let rows = 0;
    for (let line = 1, start = 0; line <= count; line++) {
        const end = line < count ? text.indexOf('\n', start) : text.length;
        if (start < end && (!isSpace(text.charCodeAt(start)) || text.slice(start, end).trim() !== ''))
            lines[rows++] = line;
        starts[line] = start = end + 1;
    }
    return {
        lines: lines.subarray(0, rows),
        textOf: (row) => text.slice(starts[lines[row] - 1], starts[lines[row]] - 1),
    };
}
/** Parses rows, and notes their keys and which of them it has seen. */
function rowParser(textOf, recordOf, keys, isParsed) {
    const known = new Set();
    return (row) => {
        const record = recordOf(textOf(row));
        isParsed[row] = 1;
        if (!isObject(record))
            return record;
        let at = 0;
        for (const key in record) {
            // Most records have the keys of the first in its order, which spares the lookup.
            if (key === keys[at++] || known.has(key))
                continue;
            known.add(key);
            keys.push(key);
        }
        return record;
    };
}
/** Enough to tell records from bare values. */
const FIRST_SAMPLE = 20;
/**
 * A row a line, blank lines aside, each parsed when it is first read. `recordOf` gives nothing for a line that is
 * broken in the way that `fault` says.
 */
export function sheetOfLines(text, recordOf, fault) {
    const { lines, textOf } = indexLines(text);
    const keys = [];
    const isParsed = new Uint8Array(lines.length);
    const records = new LazyList(lines.length, rowParser(textOf, recordOf, keys, isParsed));
    for (const row of spreadOver(lines.length, FIRST_SAMPLE))
        records.at(row);
    return {
        lines,
        keys,
        reader: (key) => recordReader((row) => records.at(row), key),
        faultAt: (row) => (records.at(row) === undefined ? fault : undefined),
        glance: (row) => void records.glance(row),
        findAllKeys() {
            for (let row = isParsed.indexOf(0); row >= 0; row = isParsed.indexOf(0, row))
                records.glance(row);
        },
    };
}
