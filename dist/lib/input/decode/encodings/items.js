import { MOST_UNITS, TOO_LONG } from '../../../model/segmentation.js';
import { describe } from '../../../support/wording.js';
import { parseList } from './printed-lists.js';
export const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);
/** Nearly every number in a table is a few bare digits, which this reads several times faster. Else -1. */
function plainWhole(text) {
    let value = text.length > 0 && text.length < 10 ? 0 : -1;
    for (let at = 0; at < text.length && value >= 0; at++) {
        const digit = text.charCodeAt(at) - 48;
        value = digit >= 0 && digit <= 9 ? 10 * value + digit : -1;
    }
    return value;
}
/** A number as JSON or a table cell writes it; NaN for anything else. */
export function numberOf(item) {
    if (typeof item === 'number')
        return item;
    if (typeof item !== 'string')
        return Number.NaN;
    const whole = plainWhole(item);
    if (whole >= 0)
        return whole;
    if (/^\s*[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?\s*$/i.test(item))
        return Number(item);
    // East Asian keyboards type full-width digits.
    return /^[０-９]+$/.test(item) ? Number(item.normalize('NFKC')) : Number.NaN;
}
export const isWhole = (value, least) => value >= least && value <= MOST_UNITS && value % 1 === 0;
export const isBlank = (value) => value === undefined || value === null || value === '';
/** The value of the first of these keys that an item has, there or in its `metadata`. */
export function fieldOf(item, keys) {
    for (let at = 0; at < keys.length; at++)
        if (keys[at] in item && !isBlank(item[keys[at]]))
            return item[keys[at]];
    return isObject(item.metadata) ? fieldOf(item.metadata, keys) : undefined;
}
export const badItem = (items, index, expected) => numberOf(items[index]) > MOST_UNITS
    ? TOO_LONG
    : `has ${describe(items[index])} as item ${index + 1}, where ${expected}. Correct it, or set the format.`;
/** The items of a list, or of a string that holds one: JSON, Python's or numpy's print, or bare items. */
export function itemsOf(value, { spelled, split }, conventions = {}) {
    if (Array.isArray(value))
        return value;
    // A number has lost any leading zeros, so it cannot stand for a spelled string.
    if (typeof value === 'number')
        return spelled ? undefined : [value];
    if (typeof value !== 'string')
        return undefined;
    const text = value.trim();
    // Text may start with a bracket of its own, as in "[Music] Hello".
    if (split && !/^[[(][\s[(]*(u?["'{]|[\d\s.,]*[\])]$|\d+\s*,).*/s.test(text))
        return split(value, conventions);
    if (!/^[[(]/.test(text))
        return spelled && /^([01]+|[BMESIOLU]+)$/i.test(text) ? text.split('') : splitItems(text);
    return parseList(text);
}
function splitItems(text) {
    // Plain whole numbers are most cells by far, and the JSON parser reads them fastest.
    const isPlain = text === '' || /^[1-9]\d*(,[1-9]\d*)*$/.test(text);
    return isPlain
        ? JSON.parse(`[${text}]`)
        : text
            .replace(/[,;|]$/, '')
            .trim()
            .split(/\s*[,;|]\s*|\s+/);
}
