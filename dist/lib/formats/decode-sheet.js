import { normalizeId } from '../core/corpus.js';
import { entryOf } from '../core/entries.js';
import { lengthOf } from '../core/segmentation.js';
import { describe, quote } from '../core/words.js';
import { BrokenRecord } from './containers/sheet.js';
import { isRecord, listOfKeys, valueAt } from './record-values.js';
import { decodeValue } from './records/decode.js';
export const segmentationOf = (record, { value }) => value === undefined ? record : valueAt(record, value);
/** `7` and `"7"` are one name. A number too long for JSON to keep its digits is none. */
function nameOf(value) {
    if (typeof value === 'string')
        return value === '' ? undefined : normalizeId(value);
    return typeof value === 'number' && Math.abs(value) <= Number.MAX_SAFE_INTEGER ? String(value) : undefined;
}
export const annotatorAt = ({ annotators, records, fields }, row) => nameOf(annotators ? annotators[row] : valueAt(records[row], fields.annotator));
function sentencesAsText(sentences, length) {
    const fits = Array.isArray(sentences) && sentences.length === length;
    return fits && sentences.every((piece) => typeof piece === 'string')
        ? { unit: 'line', pieces: sentences }
        : undefined;
}
function decodeRecord(record, sheet, format, unit) {
    if (record instanceof BrokenRecord)
        return record.fault;
    const { fields } = sheet;
    const value = segmentationOf(record, fields);
    if (value === undefined && fields.value !== undefined) {
        const found = isRecord(record) ? `only ${listOfKeys(Object.keys(record))}` : describe(record);
        return `has no ${quote(fields.value)}, but ${found}. Give every record the same keys.`;
    }
    return decodeValue(value, format, { length: valueAt(record, fields.length), unit }, sheet.borrowed === true);
}
/** Appends an entry for each record, and counts each kind of repair. */
export function decodeSheet(sheet, format, unit, { entries, repairs }) {
    const { file, records, fields, ids, lines } = sheet;
    for (let row = 0; row < records.length; row++) {
        const record = records[row];
        const givenId = ids ? ids[row] : valueAt(record, fields.id);
        const id = nameOf(givenId);
        const decoded = id === undefined && (ids !== undefined || (fields.id !== undefined && isRecord(record)))
            ? `has ${describe(givenId)} as its id. Give every record a string, or a number of at most 15 digits.`
            : decodeRecord(record, sheet, format, unit);
        const place = { id, annotator: annotatorAt(sheet, row), file, line: lines[row] };
        if (typeof decoded === 'string') {
            entries.push(entryOf({ ends: [] }, { ...place, fault: decoded }));
            continue;
        }
        const { ends, types, repair } = decoded;
        const text = decoded.text ?? sentencesAsText(valueAt(record, fields.text), lengthOf(decoded));
        entries.push(entryOf({ ends, types, text }, place));
        if (repair !== undefined)
            repairs.set(repair, (repairs.get(repair) ?? 0) + 1);
    }
}
