import { isObject } from '../decode/encodings/items.js';
export const NOTHING = () => undefined;
export function recordReader(recordAt, key) {
    if (key === undefined)
        return recordAt;
    return (row) => {
        const record = recordAt(row);
        return isObject(record) ? record[key] : undefined;
    };
}
export function sheetOfRecords(records, lines) {
    const keys = new Set();
    for (const record of records)
        if (isObject(record))
            for (const key in record)
                keys.add(key);
    return { lines, keys: [...keys], reader: (key) => recordReader((row) => records[row], key) };
}
export function sheetOfColumns(columns, lines) {
    const whole = (row) => Object.fromEntries(Array.from(columns, ([name, read]) => [name, read(row)]));
    return {
        lines,
        keys: [...columns.keys()],
        reader: (key) => (key === undefined ? whole : (columns.get(key) ?? NOTHING)),
    };
}
/**
 * Numbers the runs of rows between blank lines, for rows of one line each. Those part documents where they look meant:
 * not after every row, and not a single one, unless another ends the file.
 */
export function blocksOf(lines, text) {
    let block = 0;
    const blocks = Array.from(lines, (line = 0, row) => (row > 0 && line > (lines[row - 1] ?? 0) + 1 ? ++block : block));
    const areMeant = block + 1 < lines.length && (block > 1 || text.endsWith('\n\n'));
    return areMeant ? blocks : blocks.fill(0);
}
