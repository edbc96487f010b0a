import { MOST_UNITS, TOO_LONG } from '../model/segmentation.js';
import { runningText, textOfUnits } from '../model/text.js';
import { describe } from '../support/wording.js';
import { timeOf } from './decode/encodings/chapter-lines.js';
import { chunkOf } from './decode/encodings/chunks.js';
import { decodeValue, unitsAmong } from './decode/encodings/decode.js';
import { isBlank, isObject, isWhole, itemsOf, numberOf } from './decode/encodings/items.js';
import { RECORD_FORMATS } from './decode/encodings/registry.js';
import { firstRow } from './entries.js';
/** A list of sentences or tokens, also as a cell prints one. */
export function unitListOf(value) {
    const items = typeof value === 'string' && !/^\[["'].*["']\]$/s.test(value) ? undefined : itemsOf(value, {});
    const units = items?.map((item) => (isObject(item) ? (item.utterance ?? chunkOf(item)) : item));
    return units?.every((unit) => typeof unit === 'string') ? units : undefined;
}
/** What an entry has under a key: a list of its rows' values, if those are its units. */
export const besideOf = (entry, read, areUnits) => areUnits && typeof entry.rows !== 'number' ? entry.rows.map((row) => read(row)) : read(firstRow(entry));
/** Decodes one table's entries, strictly as its plan says. */
export class Decoder {
    notation;
    areUnits;
    /** None for a text layout, which has decoded its documents already. */
    encoding;
    read;
    bare;
    constructor(table, notation, areUnits, { side, timeStep, unit }) {
        this.notation = notation;
        this.areUnits = areUnits;
        const isLayout = table.sheets[0].container.value === 'text';
        this.encoding = isLayout ? undefined : RECORD_FORMATS[notation.format.value];
        const reader = (key) => (key === undefined ? undefined : table.reader(key));
        this.read = {
            text: reader(notation.text.value),
            length: reader(notation.length),
            duration: reader(notation.duration),
        };
        this.bare = { countsUnits: notation.countsUnits, timeStep, unit, mayOverlap: side === 'predicted' };
    }
    /** Where the entry's own labels are padded, whether each position is a unit. */
    unitsIn({ value }) {
        return this.encoding && unitsAmong(value, this.encoding);
    }
    decode({ value, fault }, isUnit) {
        if (fault !== undefined)
            return fault;
        return this.encoding ? decodeValue(value, this.encoding, this.notation.conventions, isUnit) : value;
    }
    /** `source` is the document's text from the `text` setting. */
    placingOf(entry, source) {
        const { read, bare } = this;
        if (!read.text && !read.length && !read.duration && source === undefined)
            return bare;
        const row = firstRow(entry);
        const [givenLength, givenDuration] = [read.length?.(row), read.duration?.(row)];
        const length = isBlank(givenLength) ? undefined : numberOf(givenLength);
        const duration = isBlank(givenDuration) ? undefined : timeOf(givenDuration);
        if (length !== undefined && !isWhole(length, 1))
            return length > MOST_UNITS
                ? TOO_LONG
                : `has ${describe(givenLength)} as its \`length\`. Give a whole number of 1 or more.`;
        if (Number.isNaN(duration))
            return `has ${describe(givenDuration)} as its \`duration\`. Give seconds, or a clock such as 1:23:45.`;
        const { countsUnits, timeStep, unit, mayOverlap } = bare;
        return {
            countsUnits,
            timeStep,
            unit,
            mayOverlap,
            length,
            duration,
            text: this.textOf(read.text ? besideOf(entry, read.text, this.areUnits) : source),
        };
    }
    textOf(value) {
        const unit = this.notation.unit.value;
        const list = unit === 'line' ? unitListOf(value) : undefined;
        if (list)
            return list.length > 0 ? textOfUnits(list) : undefined;
        return unit && typeof value === 'string' && /\S/.test(value) ? runningText(value, unit) : undefined;
    }
}
