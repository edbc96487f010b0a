import Papa from 'papaparse';
import { isKnownKey } from '../infer/keys.js';
const DELIMITERS = ['\t', ',', ';', '|'];
/** How many rows of titles and notes may stand above the header. */
const MOST_PREAMBLE = 30;
/** Trimmed, and without the empty cells that spreadsheets add at the end. */
function cellsOf(row) {
    let length = row.length;
    for (let index = 0; index < length; index++)
        row[index] = row[index].trim();
    while (length > 0 && row[length - 1] === '')
        length--;
    return row.slice(0, length);
}
export const isNumeric = (cell) => /^[[(]*\s*-?\d[\d\s.,;[\]()-]*$/.test(cell);
function headerUnder(delimiter, head, fields) {
    const parser = new Papa.Parser({ delimiter, newline: '\n', preview: MOST_PREAMBLE, fastMode: false });
    const { data } = parser.parse(head, 0, false);
    const padded = data.map((cells) => cells.some((cell) => cell.startsWith(' ')));
    const rows = data.map(cellsOf);
    const isName = (cell) => isKnownKey(cell) || /^coder\w*$/i.test(cell) || fields.includes(cell);
    // A row with numbers in it is data, even if an id there is `name`. Only segeval's header may number its columns.
    const known = rows.map((cells) => cells.some(isNumeric) && !/^coder$/i.test(cells[0]) ? 0 : cells.filter(isName).length);
    const knownNames = Math.max(0, ...known);
    const firstData = rows.findIndex((cells) => cells.length > 1 && isNumeric(cells[cells.length - 1]));
    const row = knownNames > 0 ? known.indexOf(knownNames) : rows.findLastIndex((cells, at) => at < firstData && cells.length > 0);
    const splits = rows.some((cells, at) => at >= row && cells.length > 1);
    const fit = 4 * knownNames + 2 * Number(row >= 0) + Number(splits);
    return { delimiter, row, cells: rows[row] ?? [], isPadded: padded[row], knownNames, fit };
}
/**
 * The delimiter is the one that yields a header, since a row's width says little in ragged tables.
 * `fields` are the columns that settings name.
 */
export function findHeader(text, fields) {
    const head = text.slice(0, 1 << 16);
    const present = DELIMITERS.filter((delimiter) => head.includes(delimiter));
    const headers = (present.length > 0 ? present : [',']).map((delimiter) => headerUnder(delimiter, head, fields));
    return headers.reduce((best, header) => (header.fit > best.fit ? header : best));
}
