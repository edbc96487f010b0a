import { normalizeId } from '../core/corpus.js';
import { describe, quote, quoteAll } from '../core/errors.js';
import { lengthOf } from '../core/segmentation.js';
import { BrokenRecord } from './containers/sheet.js';
import { isRecord, valueAt } from './fields.js';
import { decodeValue } from './records/decode.js';
export const fieldOf = (record, key) => key === undefined ? undefined : valueAt(record, key);
export const segmentationOf = (record, { value }) => value === undefined ? record : valueAt(record, value);
/** `7` and `"7"` are one name. A number too long for JSON to keep its digits is none. */
function nameOf(value) {
    if (typeof value === 'string')
        return value === '' ? undefined : normalizeId(value);
    return typeof value === 'number' && Math.abs(value) <= Number.MAX_SAFE_INTEGER ? String(value) : undefined;
}
export const annotatorAt = ({ annotators, records, fields }, row) => nameOf(annotators ? annotators[row] : fieldOf(records[row], fields.annotator));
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
        const found = isRecord(record) ? `only ${quoteAll(Object.keys(record)) || 'an empty object'}` : describe(record);
        return `has no ${quote(fields.value)}, but ${found}. Give every record the same keys.`;
    }
    return decodeValue(value, format, { length: fieldOf(record, fields.length), unit }, sheet.borrowed === true);
}
/** Appends an entry for each record, and counts each kind of repair. */
export function decodeSheet(sheet, format, unit, { entries, repairs }) {
    const { file, records, fields, ids, lines } = sheet;
    for (let row = 0; row < records.length; row++) {
        const record = records[row];
        const givenId = ids ? ids[row] : fieldOf(record, fields.id);
        const id = nameOf(givenId);
        const decoded = id === undefined && (ids !== undefined || (fields.id !== undefined && isRecord(record)))
            ? `has ${describe(givenId)} as its id. Give every record a string, or a number of at most 15 digits.`
            : decodeRecord(record, sheet, format, unit);
        const annotator = annotatorAt(sheet, row);
        if (typeof decoded === 'string') {
            entries.push({
                ends: [],
                types: undefined,
                text: undefined,
                id,
                annotator,
                file,
                line: lines[row],
                fault: decoded,
            });
            continue;
        }
        const { ends, types, repair } = decoded;
        const text = decoded.text ?? sentencesAsText(fieldOf(record, fields.text), lengthOf(decoded));
        entries.push({ ends, types, text, id, annotator, file, line: lines[row], fault: undefined });
        if (repair !== undefined)
            repairs.set(repair, (repairs.get(repair) ?? 0) + 1);
    }
}
