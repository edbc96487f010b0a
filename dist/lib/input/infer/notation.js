import { SegEvalError } from '../../model/errors.js';
import { countCodePoints } from '../../model/text.js';
import { listOf } from '../../support/lazy-list.js';
import { holdsForMost, spreadOver } from '../../support/lists.js';
import { quote } from '../../support/wording.js';
import { reachOf } from '../assemble/placing/extent.js';
import { place } from '../assemble/placing/place.js';
import { decodeValue, unitsAmong } from '../decode/encodings/decode.js';
import { isBlank, itemsOf, numberOf } from '../decode/encodings/items.js';
import { isRecordFormat, RECORD_FORMATS } from '../decode/encodings/registry.js';
import { besideOf, unitListOf } from '../decoder.js';
import { firstRow } from '../entries.js';
import { choice } from '../plan.js';
import { inferConventions } from './conventions.js';
import { inferFormat } from './format.js';
import { isDurationKey, isLengthKey, isTextKey, meaningOf, plainKey } from './keys.js';
import { refuseRivals } from './rivals.js';
import { inferText } from './text.js';
const SPECIMENS = 50;
function textKeysOf(table, { field, rows }, hasSources) {
    // A row that is a segment holds its own text, not the document's.
    if (rows.value === 'segment')
        return { list: undefined, running: undefined };
    const beside = field.value?.includes('.') ? field.value.slice(0, field.value.lastIndexOf('.') + 1) : undefined;
    const nested = table
        .nestedKeys()
        .filter((key) => key.startsWith('data.') || (beside !== undefined && key.startsWith(beside)));
    const keys = [...table.keys, ...nested].filter((key) => key !== field.value && isTextKey(key));
    if (rows.value === 'unit')
        return { list: keys[0], running: undefined };
    const isList = (key) => table.sample(key).some(unitListOf);
    const running = keys.filter((key) => !isList(key) && table.sample(key).some((value) => typeof value === 'string'));
    return {
        list: keys.find(isList),
        running: hasSources ? undefined : (running.find((key) => plainKey(key) === 'text') ?? running[0]),
    };
}
/** Predicted offsets count gold's units where their own length says so, and not the code points of its text. */
function countsGoldUnits(pairs) {
    const telling = pairs.filter(([, gold]) => gold?.text && countCodePoints(gold.text.content.trim()) !== gold.length);
    return holdsForMost(telling, ([{ decoded, length }, gold]) => (length ?? ('spans' in decoded ? reachOf(decoded) : undefined)) === gold?.length);
}
/** Decides how a table's values are written, and what text they are laid over. */
export function inferNotation(table, structure, all, options, surroundings) {
    const { sourceOf, goldOf, isTimed = false } = surroundings;
    const isSound = ({ fault }) => fault === undefined;
    const sound = (most = all.length) => {
        const first = listOf(all, most);
        return first.every(isSound) ? first : listOf(all).filter(isSound).slice(0, most);
    };
    const sampleOf = (entries) => spreadOver(entries.length, SPECIMENS).map((at) => entries.at(at));
    const sample = sampleOf(sampleOf(all).every(isSound) ? all : sound());
    const areLabels = structure.rows.value === 'unit';
    const keys = textKeysOf(table, structure, sourceOf !== undefined);
    const lengthKey = structure.rows.value === 'document' ? table.keys.find(isLengthKey) : undefined;
    const beside = (entry, key) => key && besideOf(entry, table.reader(key), areLabels);
    const specimenOf = (entry, decoded) => {
        const [running, length] = [
            sourceOf?.(entry) ?? beside(entry, keys.running),
            lengthKey && table.reader(lengthKey)(firstRow(entry)),
        ];
        return {
            decoded,
            length: isBlank(length) ? undefined : numberOf(length),
            list: unitListOf(beside(entry, keys.list)),
            running: typeof running === 'string' ? running : undefined,
        };
    };
    const decodeIn = (format, conventions, entry) => decodeValue(entry.value, RECORD_FORMATS[format], conventions, goldOf?.(entry)?.isUnit ?? unitsAmong(entry.value, RECORD_FORMATS[format]));
    const evidence = {
        file: table.file,
        key: structure.field.value,
        areLabels,
        isTimed,
        values: (most) => sound(most).map(({ value }) => value),
        areGaps: () => keys.list !== undefined &&
            sound().every((entry) => unitListOf(beside(entry, keys.list))?.length === (itemsOf(entry.value, { spelled: true })?.length ?? 0) + 1),
        fits: (format) => (!goldOf || (format === 'times') === isTimed) &&
            holdsForMost(sample, (entry) => {
                const decoded = decodeIn(format, {
                    threshold: /\.\d*[1-9]/.test(String(entry.value)) ? 0.5 : undefined,
                }, entry);
                const gold = goldOf?.(entry);
                return (typeof decoded !== 'string' &&
                    (!gold ||
                        typeof place(decoded, gold, { countsUnits: false, timeStep: options.timeStep, mayOverlap: true }) !==
                            'string'));
            }),
    };
    const [{ format: implied, container }] = table.sheets;
    const hasText = sourceOf !== undefined ||
        keys.running !== undefined ||
        sample.some((entry) => goldOf?.(entry)?.text?.unit === 'character');
    const isLayout = container.value === 'text';
    const format = implied && (isLayout || !isRecordFormat(options.format))
        ? choice(implied, isLayout ? container.reason : "segeval's own layout")
        : inferFormat(evidence, options, hasText);
    const encoded = isLayout ? undefined : format.value;
    const conventions = encoded ? inferConventions(encoded, evidence, options) : {};
    if (encoded)
        refuseRivals(table, structure, encoded, options);
    if (goldOf && (format.value === 'times') !== isTimed) {
        const message = `Was read as ${format.value}${structure.field.value ? ` from ${quote(structure.field.value)}` : ''}, while gold ${isTimed ? 'holds' : 'does not hold'} times. If both sides do, set \`format: times\`.`;
        throw new SegEvalError({ file: table.file, message });
    }
    const mayLieOverText = hasText || keys.list !== undefined || sample.some((entry) => goldOf?.(entry)?.text);
    const pairs = (mayLieOverText ? sample : []).flatMap((entry) => {
        const decoded = encoded ? decodeIn(encoded, conventions, entry) : entry.value;
        return typeof decoded === 'string' ? [] : [[specimenOf(entry, decoded), goldOf?.(entry)]];
    });
    const text = inferText(pairs.map(([specimen]) => specimen), keys, options);
    const isPositional = encoded !== undefined && (RECORD_FORMATS[encoded].needsLength === true || encoded.endsWith('spans'));
    const isWhole = (key) => isDurationKey(key) && meaningOf(key).side !== (options.side === 'gold' ? 'predicted' : 'gold');
    return {
        format,
        conventions,
        ...text,
        countsUnits: goldOf ? countsGoldUnits(pairs) : text.countsUnits,
        length: isPositional ? lengthKey : undefined,
        duration: encoded === 'times' && (structure.rows.value === 'document' || hasOneValueADocument(table, sample))
            ? [...table.keys, ...table.nestedKeys().filter((key) => /^(format|metadata|info)\./.test(key))].find(isWhole)
            : undefined,
    };
}
/** In rows that are chapters, a `duration` is the recording's only if it is the same in all of a document's rows. */
function hasOneValueADocument(table, sample) {
    const key = table.keys.find(isDurationKey);
    const valuesOf = (entry) => besideOf(entry, table.reader(key), true);
    const latest = (entry) => Math.max(...entry.value.map((row) => numberOf(row?.start) || 0));
    return (key !== undefined &&
        sample.every((entry) => new Set(valuesOf(entry)).size === 1 && numberOf(valuesOf(entry)[0]) > latest(entry)));
}
