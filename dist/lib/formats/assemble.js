import { normalizeId } from '../core/corpus.js';
import { Entries } from '../core/entries.js';
import { counted, placeOf, quote, quoteAll, SegEvalError } from '../core/errors.js';
import { lengthOf } from '../core/segmentation.js';
import { annotatorAt, decodeSheet, fieldOf, segmentationOf } from './decode-sheet.js';
import { detectFormat } from './detect.js';
import { chooseFields, severalFields } from './fields.js';
import { meaningOf, plainKey } from './keys.js';
import { fieldSetting, formatSetting } from './options.js';
import { decodeValue } from './records/decode.js';
import { itemsOf } from './records/items.js';
import { isRecordFormat, RECORD_FORMATS } from './records/table.js';
export const shapeHints = (file, options) => ({
    file,
    format: isRecordFormat(options.format) ? options.format : undefined,
    field: options.field,
    formatSetting: formatSetting(options),
});
export function recordPart(sheet, file, fileId, options) {
    const fields = chooseFields(sheet, file, options);
    const rowsAreAnnotators = sheet.annotators !== undefined && sheet.ids === undefined;
    return Object.assign(sheet, { file, fileId, fields, isOneDocument: sheet.records.length === 1 || rowsAreAnnotators });
}
/** Turns one side's parts into entries. Formats and ids are decided over all the parts, never from one row. */
export function assembleCorpus(parts, options) {
    const sheets = parts.filter((part) => 'fields' in part);
    const wantsAnnotator = checkFields(sheets, options);
    const formats = formatsOf(sheets, options);
    const [first] = parts;
    const entries = 'entries' in first ? first.entries : new Entries();
    const repairs = new Map();
    const unnamed = [];
    let named;
    for (const part of parts) {
        const start = part === first ? 0 : entries.length;
        if ('fields' in part) {
            const format = RECORD_FORMATS[formats.get(part) ?? 'masses'];
            refuseRivals(part, format, options);
            decodeSheet(part, format, options.unit, { entries, repairs });
        }
        else if (part !== first)
            for (const entry of part.entries)
                entries.push(entry);
        if ('fields' in part ? (part.ids ?? part.fields.id) !== undefined : !entries.ids.includes(undefined, start))
            named = part;
        else if (part.isOneDocument)
            entries.ids.fill(part.fileId, start);
        else
            unnamed.push(part);
    }
    if (named && unnamed.length > 0) {
        const message = `Has no ids, while ${placeOf({ file: named.file })} has. Give every record an \`id\`.`;
        throw new SegEvalError({ file: unnamed[0].file, message });
    }
    const byOrder = unnamed.length > 0;
    if (byOrder)
        number(entries);
    const side = options.side ? `${options.side} document` : 'document';
    const notices = [...repairs].map(([repair, count]) => `${counted(count, side)} with ${repair}.`);
    const fields = [...new Set(parts.map((part) => ('fields' in part ? part.fields.value : part.field) ?? ''))];
    return selectAnnotator({ entries, byOrder, fields, notices }, wantsAnnotator, options);
}
/** Each annotator's records are numbered by themselves. */
function number(entries) {
    const counts = new Map();
    for (let row = 0; row < entries.length; row++) {
        const { annotator } = entries.at(row);
        const position = (counts.get(annotator) ?? 0) + 1;
        counts.set(annotator, position);
        entries.ids[row] = String(position);
    }
}
/** Refuses records that hold no segmentation. Returns whether the field setting names an annotator, not a key. */
function checkFields(sheets, options) {
    const { field } = options;
    const setting = `\`${fieldSetting(options)}\``;
    const isNamed = ({ fields }) => plainKey(fields.value ?? '') === plainKey(field ?? '');
    if (field !== undefined && sheets.length > 0 && !sheets.some(isNamed)) {
        const annotators = sheets.flatMap((sheet) => sheet.records.flatMap((_, row) => annotatorAt(sheet, row) ?? []));
        if (annotators.includes(normalizeId(field)))
            return true;
        const known = quoteAll(new Set([...sheets[0].fields.keys, ...annotators])) || 'no keys';
        throw new SegEvalError({
            file: sheets[0].file,
            message: `Has no ${quote(field)} for ${setting}. It has ${known}.`,
        });
    }
    const usual = sheets.find((sheet) => sheet.fields.value !== undefined && (field === undefined || isNamed(sheet)));
    for (const sheet of sheets) {
        const { file, fields } = sheet;
        if (fields.keys.length === 0)
            continue;
        // Records without the key that their neighbours have are bad documents, not a layout of their own.
        if (field === undefined ? fields.value === undefined : !isNamed(sheet))
            fields.value = usual?.fields.value;
        if (fields.value !== undefined)
            continue;
        const message = `Has no key that names a segmentation, only ${quoteAll(fields.keys)}. Choose one with ${setting}.`;
        throw new SegEvalError({ file, message });
    }
    return false;
}
function formatsOf(sheets, options) {
    const formats = new Map();
    const byKey = new Map();
    for (const sheet of sheets) {
        const { value } = sheet.fields;
        if (sheet.format && !isRecordFormat(options.format))
            formats.set(sheet, sheet.format);
        else if (!byKey.get(value)?.push(sheet))
            byKey.set(value, [sheet]);
    }
    for (const [key, group] of byKey) {
        const isDecided = isRecordFormat(options.format) || meaningOf(key ?? '').format !== undefined;
        const column = (read) => isDecided ? [] : group.flatMap((sheet) => sheet.records.map((record) => read(record, sheet)));
        const values = column((record, { fields }) => segmentationOf(record, fields));
        const texts = column((record, { fields }) => fieldOf(record, fields.text));
        const format = detectFormat({ file: group[0].file, key, values, texts }, options);
        for (const sheet of group)
            formats.set(sheet, format);
    }
    return formats;
}
/** A second list that reads as a segmentation of the same documents may be the real predictions, beside a copy of gold. */
function refuseRivals({ file, records, fields }, format, options) {
    const { value, rivals } = fields;
    if (value === undefined || rivals.length === 0)
        return;
    const shapeOf = (record, key) => {
        const list = fieldOf(record, key);
        const decoded = decodeValue(list, format, { unit: options.unit }, true);
        return typeof decoded === 'string' ? undefined : `${lengthOf(decoded)} ${typeof itemsOf(list, format)?.[0]}`;
    };
    const sample = records.slice(0, 20).filter((record) => shapeOf(record, value) !== undefined);
    const alike = rivals.filter((key) => 2 * sample.filter((record) => shapeOf(record, key) === shapeOf(record, value)).length > sample.length);
    if (alike.length > 0)
        throw severalFields([value, ...alike], file, options);
}
function selectAnnotator(corpus, wantsAnnotator, { field, excludedField }) {
    const name = wantsAnnotator ? field : excludedField;
    if (name === undefined)
        return corpus;
    const entries = new Entries();
    for (const entry of corpus.entries) {
        const isNameless = entry.fault !== undefined && entry.annotator === undefined;
        if (isNameless || (entry.annotator === normalizeId(name)) === wantsAnnotator)
            entries.push(entry);
    }
    if (entries.length === 0)
        return corpus;
    const documents = ({ ids }) => new Set(ids).size;
    const lost = entries.length < corpus.entries.length ? documents(corpus.entries) - documents(entries) : 0;
    const which = `${wantsAnnotator ? 'not' : 'only'} labelled by ${quote(name)}`;
    const notices = lost > 0 ? [`${counted(lost, 'document')} ${which}, left out.`] : [];
    return { ...corpus, entries, notices: [...corpus.notices, ...notices] };
}
