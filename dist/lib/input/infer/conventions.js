import { SegEvalError } from '../../model/errors.js';
import { scoreOf } from '../decode/encodings/flags.js';
import { itemsOf } from '../decode/encodings/items.js';
import { RECORD_FORMATS } from '../decode/encodings/registry.js';
import { originOf } from '../decode/encodings/spans.js';
import {} from '../options.js';
import {} from './format.js';
import { isFraction } from './kinds.js';
/** What a format leaves open. */
export function inferConventions(format, { file, values }, options) {
    const { threshold, separator } = options;
    const itemsIn = (value) => itemsOf(value, RECORD_FORMATS[format]) ?? [];
    if (format === 'inclusive-spans')
        return {
            origin: originOf(values()
                .map(itemsIn)
                .filter(({ length }) => length > 0)),
        };
    if (format !== 'gaps' && format !== 'ends' && format !== 'starts')
        return { separator };
    const scored = values(threshold === undefined ? 20 : undefined).find((value) => itemsIn(value).some(isFraction));
    if (scored === undefined || threshold !== undefined)
        return { threshold: scored === undefined ? undefined : threshold };
    const message = `Holds scores such as ${scoreOf(itemsIn(scored).find(isFraction))}, not flags. Set \`threshold\` to the least that marks a boundary, such as 0.5.`;
    throw new SegEvalError({ file, message });
}
