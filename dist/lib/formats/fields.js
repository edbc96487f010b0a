import { quote, quoteAll, SegEvalError } from '../core/errors.js';
import { BrokenRecord } from './containers/sheet.js';
import { ID_KEYS, isAnnotatorKey, isIdKey, isTextKey, meaningOf, plainKey } from './keys.js';
import { fieldSetting } from './options.js';
import { isObject } from './records/items.js';
export const isRecord = (record) => isObject(record) && !(record instanceof BrokenRecord);
/** Reads a key, or a dotted path that may run through lists. */
export function valueAt(record, path) {
    if (!isObject(record))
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
function keysOf(records) {
    const keys = [];
    const seen = new Set();
    for (const record of records) {
        if (!isRecord(record))
            continue;
        let at = 0;
        for (const key in record)
            if (key !== keys[at++] && seen.size < seen.add(key).size)
                keys.push(key);
    }
    return keys;
}
const isList = (value) => Array.isArray(value) || (typeof value === 'string' && /^([[(]|[\d\s,;|.-]+$|[BMESIO\s,]+$)/.test(value));
const holdsSeveral = (value) => isList(value) && !/^\s*[\d.-]+\s*$/.test(typeof value === 'string' ? value : '');
/** A key as the user named it, whatever its case in the file. */
const spelled = (name, keys, records) => records.some((record) => valueAt(record, name) !== undefined)
    ? name
    : keys.find((key) => plainKey(key) === plainKey(name));
export function chooseFields(sheet, file, options) {
    const { records } = sheet;
    const keys = keysOf(records);
    if (keys.length === 0)
        return { keys, rivals: [] };
    const annotator = keys.find(isAnnotatorKey);
    const named = options.field === undefined ? undefined : spelled(options.field, keys, records);
    const chosen = named === undefined ? chooseValue(keys, records, file, options) : { value: named, rivals: [] };
    const others = keys.filter((key) => key !== chosen.value && key !== annotator);
    return {
        ...chosen,
        keys,
        id: chooseId(others, sheet, file, options),
        annotator,
        length: others.find((key) => plainKey(key) === 'length'),
        text: others.find((key) => isTextKey(key) && records.some((record) => Array.isArray(valueAt(record, key)))),
    };
}
function chooseValue(keys, records, file, options) {
    const { side, format, excludedField, idField } = options;
    const holds = (key, test) => records.some((record) => test(valueAt(record, key)));
    const taken = [excludedField, idField].flatMap((name) => (name === undefined ? [] : plainKey(name)));
    const eligible = keys.filter((key) => !(isIdKey(key) ||
        isAnnotatorKey(key) ||
        taken.includes(plainKey(key)) ||
        ['', 'length'].includes(plainKey(key))) &&
        (side === undefined || (meaningOf(key).side ?? side) === side) &&
        (format === 'chunks' || !isTextKey(key)));
    const rankOf = (key) => {
        const meaning = meaningOf(key);
        const rank = meaning.rank + (format !== undefined && meaning.format === format ? 0.5 : 0);
        // A key such as `target` or `label` may hold anything, and then names no segmentation.
        return meaning.format !== undefined || holds(key, rank > 0 ? isList : holdsSeveral) ? rank : -1;
    };
    const ranks = eligible.map(rankOf);
    const best = Math.max(0, ...ranks);
    const candidates = eligible.filter((_, at) => ranks[at] === best);
    if (candidates.length > 1)
        throw severalFields(candidates, file, options);
    const [value] = candidates;
    const unsure = side === 'predicted' && value !== undefined && meaningOf(value).side === undefined;
    return { value, rivals: unsure ? eligible.filter((key) => key !== value && holds(key, holdsSeveral)) : [] };
}
export function severalFields(keys, file, options) {
    const what = options.side === 'predicted' ? 'systems' : 'segmentations';
    const message = `May hold several ${what}: ${quoteAll(keys)}. Choose one with \`${fieldSetting(options)}\`.`;
    return new SegEvalError({ file, message });
}
/** Longer values are a document's text, which must stay out of baselines and reports. */
const LONGEST_GUESSED_ID = 100;
function chooseId(keys, sheet, file, { idField }) {
    const { records } = sheet;
    if (sheet.ids)
        return undefined;
    if (idField !== undefined) {
        const named = spelled(idField, keys, records);
        if (named !== undefined)
            return named;
        throw new SegEvalError({ file, message: `Has no ${quote(idField)} for \`id-field\`. It has ${quoteAll(keys)}.` });
    }
    const valuesOf = (key) => records.filter(isRecord).map((record) => record[key]);
    const isShort = (value) => typeof value === 'number' || (typeof value === 'string' && value.length <= LONGEST_GUESSED_ID);
    for (const name of ID_KEYS) {
        const key = keys.find((each) => plainKey(each) === name);
        if (key !== undefined && (!/^doc(ument)?$/.test(name) || valuesOf(key).every(isShort)))
            return key;
    }
    if (records.length < 2)
        return undefined;
    return keys.find((key) => {
        const isFirstColumn = key === sheet.firstColumn && !isTextKey(key) && meaningOf(key).rank === 0 && key !== 'length';
        if (!isFirstColumn && !/_u?id$/.test(plainKey(key)))
            return false;
        const values = valuesOf(key);
        return values.every(isShort) && new Set(values).size === values.length;
    });
}
