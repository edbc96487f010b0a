import Papa from 'papaparse';
import { SegEvalError } from '../../model/errors.js';
import { isSpace } from '../../model/text.js';
import { lineAt } from '../../support/lines.js';
import { quote } from '../../support/wording.js';
import { NumberColumn, TextColumnBuilder } from './columns.js';
/** Looking first is quicker, since few cells have spaces around them. */
const trimmed = (cell) => cell !== '' && (isSpace(cell.charCodeAt(0)) || isSpace(cell.charCodeAt(cell.length - 1))) ? cell.trim() : cell;
/** In characters. The rows of so many are stored and let go while they are in the processor's cache. */
const BATCH = 4000;
/** In rows a batch. */
const FEWEST_TO_COPY = 50;
/** Parses a text some rows at a time. A batch stops before a row with a misplaced quotation mark, and names the fault. */
function* batchesOf(text, parser) {
    for (let start = 0, size = BATCH, rows = 0; start < text.length;) {
        const end = text.indexOf('\n', start + size) + 1 || text.length;
        const isLast = end === text.length;
        // Joining makes a copy, which is quicker to search than a slice. Long cells would keep theirs alive.
        const batch = rows >= FEWEST_TO_COPY ? [text.slice(start, end - 1), text[end - 1]].join('') : text.slice(start, end);
        const { data, errors, meta } = parser.parse(batch, start, !isLast);
        rows = data.length;
        yield errors.length > 0 ? [data.slice(0, errors[0].row), errors[0].message] : [data, undefined];
        // One quoted cell may be longer than a batch.
        size = meta.cursor > start ? BATCH : 2 * (end - start);
        start = isLast ? end : meta.cursor;
    }
}
function lineEndsIn(cells) {
    let count = 0;
    for (const cell of cells)
        count += lineAt(cell, cell.length) - 1;
    return count;
}
/** By column, since a list a row takes several times the memory. */
export function readCells(text, file, header, isQuoted = true) {
    const { delimiter, cells: names } = header;
    const rowLength = Math.max(names.length, Math.min(text.length, BATCH) / lineAt(text, BATCH));
    const expected = Math.ceil((1.1 * text.length) / rowLength);
    const columns = names.map(() => new TextColumnBuilder(expected));
    const beyond = new Map();
    const lines = new NumberColumn(expected);
    const hasQuotes = isQuoted && text.includes('"');
    const isData = (cells) => {
        const first = trimmed(cells[0]);
        // Joining files repeats their header.
        if (first === names[0] && header.row >= 0 && names.every((name, at) => name === cells[at]?.trim()))
            return false;
        return first !== '' || cells.some((cell) => trimmed(cell) !== '');
    };
    const noteBeyond = (at, cells) => {
        cells.length = cells.findLastIndex((cell) => cell !== '') + 1;
        if (cells.length > 0)
            beyond.set(at, cells);
    };
    let [count, row, line] = [0, 0, 1];
    const store = (batch) => {
        let [kept, width] = [0, 0];
        for (let at = 0; at < batch.length; at++) {
            const cells = batch[at];
            if (row++ > header.row && isData(cells)) {
                if (cells.length > names.length)
                    noteBeyond(count + kept, cells.slice(names.length).map(trimmed));
                width = Math.max(width, cells.length);
                lines.set(count + kept, line);
                batch[kept++] = cells;
            }
            line += hasQuotes ? 1 + lineEndsIn(cells) : 1;
        }
        batch.length = kept;
        for (let at = 0; at < width && at < names.length; at++)
            columns[at].fill(count, batch, at);
        count += kept;
    };
    // The parser takes a quotation mark as one only right after the delimiter.
    const unpadded = header.isPadded ? text.replace(new RegExp(`(^|[${delimiter}]) +"(?!")`, 'gm'), '$1"') : text;
    // `Papa.parse` adds a layer that takes a fifth of the time, for features that are not used here.
    const parser = new Papa.Parser({ delimiter, newline: '\n', fastMode: !isQuoted });
    for (const [batch, fault] of batchesOf(unpadded, parser)) {
        store(batch);
        if (fault === undefined)
            continue;
        const message = `Has a misplaced quotation mark (${quote(fault)}). Inside a quoted cell, write it twice.`;
        throw new SegEvalError({ file, line, message });
    }
    return { columns: columns.map((column) => column.finish(trimmed)), beyond, lines: lines.first(count) };
}
