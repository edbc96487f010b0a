import { quoteAll } from '../core/words.js';
import { BrokenRecord } from './containers/sheet.js';
import { plainKey } from './keys.js';
import { isObject } from './records/items.js';
export const isRecord = (record) => isObject(record) && !(record instanceof BrokenRecord);
/** Reads a key, or a dotted path that may run through lists. */
export function valueAt(record, path) {
    if (path === undefined || !isObject(record))
        return undefined;
    const direct = record[path];
    if (direct !== undefined || !path.includes('.'))
        return direct;
    const step = (value, key) => (isObject(value) ? value[key] : undefined);
    let value = record;
    for (const key of path.split('.')) {
        value = Array.isArray(value) ? value.flat().map((item) => step(item, key)) : step(value, key);
    }
    return value;
}
/** Every key that any record has. */
export function keysOf(records) {
    const keys = new Set();
    for (const record of records)
        if (isRecord(record))
            for (const key in record)
                keys.add(key);
    return [...keys];
}
/** The key or path that a setting names, whatever its case in the file. */
export const keyNamed = (name, keys, records) => records.some((record) => valueAt(record, name) !== undefined)
    ? name
    : keys.find((key) => plainKey(key) === plainKey(name));
export const listOfKeys = (keys) => quoteAll(keys) || 'no keys';
