import { isObject } from '../input/decode/encodings/items.js';
import { COMMAND_SHAPE } from '../settings/schema.js';
import { validLayer } from '../settings/validate.js';
import { requireKeys } from './pair.js';
const camelCase = (name) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
/** The named settings out of a caller's options, which may also hold the keys in `own`. */
export function layerOf(options, names, own) {
    requireKeys(options, [...own, ...names.map(camelCase)]);
    const given = isObject(options) ? options : {};
    return validLayer(Object.fromEntries(names.map((name) => [name, given[camelCase(name)]])), COMMAND_SHAPE);
}
