import { SegEvalError } from '../../../model/errors.js';
import { lengthOf } from '../../../model/segmentation.js';
import { RECORD_FORMATS, WRITABLE_FORMATS } from './registry.js';
/** Spelled out unit by unit, a longer document would not fit in memory. */
const MOST_SPELLED_UNITS = 20_000_000;
export function encode(segmentation, format) {
    if (RECORD_FORMATS[format].itemAUnit && lengthOf(segmentation) > MOST_SPELLED_UNITS) {
        throw new SegEvalError(`A document of over 20 million units is too long to write as ${format}. Choose \`masses\`.`);
    }
    const written = RECORD_FORMATS[format].encode?.(segmentation);
    if (written === undefined)
        throw new SegEvalError(`Cannot write ${format}. Choose ${WRITABLE_FORMATS.join(', ')}.`);
    return written;
}
