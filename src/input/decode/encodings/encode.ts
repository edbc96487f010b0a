import { SegEvalError } from '../../../model/errors.js';
import { lengthOf, type Segmentation } from '../../../model/segmentation.js';
import { RECORD_FORMATS, type RecordFormatName, WRITABLE_FORMATS } from './record-formats.js';

/** Spelled out unit by unit, a longer document would not fit in memory. */
const MOST_SPELLED_UNITS = 20_000_000;

export function encode(segmentation: Segmentation, format: RecordFormatName): unknown[] | string {
  if (RECORD_FORMATS[format].itemAUnit && lengthOf(segmentation) > MOST_SPELLED_UNITS) {
    throw new SegEvalError(`A document of over 20 million units is too long to write as ${format}. Choose \`masses\`.`);
  }
  const written = RECORD_FORMATS[format].encode?.(segmentation);
  if (written === undefined) throw new SegEvalError(`Cannot write ${format}. Choose ${WRITABLE_FORMATS.join(', ')}.`);
  return written;
}
