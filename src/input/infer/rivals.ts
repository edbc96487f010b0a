// Other keys that may hold a segmentation too, where taking the wrong one would give a wrong score.

import { SegEvalError } from '../../model/errors.js';
import { lengthOf } from '../../model/segmentation.js';
import { spreadOver } from '../../support/lists.js';
import { quoteAll } from '../../support/wording.js';
import { reachOf } from '../assemble/placing/extent.js';
import { decodeValue } from '../decode/encodings/decode-value.js';
import type { RawSegmentation } from '../decode/encodings/encoding.js';
import { itemsOf } from '../decode/encodings/items.js';
import { RECORD_FORMATS, type RecordFormatName } from '../decode/encodings/record-formats.js';
import type { Structure } from '../decode/plan.js';
import { isObject } from '../open/cell-values.js';
import { Table } from '../open/table.js';
import { fieldSetting, type ReadOptions } from '../read-options.js';
import { isScoreKey, meaningOf, plainKey } from './keys.js';
import { isSeveral } from './values.js';

export function severalFields(found: string[], file: string, options: ReadOptions): SegEvalError {
  const what = options.side === 'predicted' ? 'systems' : 'segmentations';
  const message = `May hold several ${what}: ${quoteAll(found)}. Choose one with \`${fieldSetting(options)}\`.`;
  return new SegEvalError({ file, message });
}

/** Scripts often write their input back out beside their output, and the key that was chosen may be that input. */
export function rivalsOf(field: string, eligible: string[], table: Table, options: ReadOptions): string[] {
  if (options.side !== 'predicted' || meaningOf(field).side) return [];
  // A media file's other lists are its streams, tags and formats.
  if (meaningOf(field).stem === 'chapters') return eligible.filter((key) => isOutputKey(key) || meaningOf(key).side);
  const others = eligible.filter((key) => key !== field && !field.startsWith(`${key}.`));
  const rivals = others.filter(
    (key) =>
      isOutputKey(key) ||
      /error/.test(plainKey(key)) ||
      isScoreKey(key) ||
      table.sample(key).some((each) => isSeveral(each) || isObject(each)),
  );
  // A model that failed leaves `prediction: null` beside the copy of gold that was its input.
  const ownSide = others.filter(
    (key) => meaningOf(key).side && (meaningOf(key).namesSegmentation || rivals.includes(key)),
  );
  if (ownSide.length > 0 && options.threshold === undefined)
    throw severalFields([field, ...ownSide], table.file, options);
  return rivals;
}

export const isOutputKey = (key: string): boolean =>
  /output|result|response|answer|completion|generat/.test(plainKey(key));

function sizeOf(decoded: RawSegmentation): number | undefined {
  if ('ends' in decoded) return lengthOf(decoded);
  if ('pieces' in decoded) return decoded.pieces.join('').replace(/\s/g, '').length;
  return 'spans' in decoded ? reachOf(decoded) : undefined;
}

/** A second list that reads as a segmentation of the same documents is a second system. */
export function refuseRivals(
  table: Table,
  { field, rivals, rows }: Structure,
  format: RecordFormatName,
  options: ReadOptions,
): void {
  if (field.value === undefined || rows.value !== 'document') return;
  const shapesOf = (key: string): (string | undefined)[] => {
    const read = table.reader(key);
    return spreadOver(table.length, 20).map((row) => {
      const decoded = decodeValue(read(row), RECORD_FORMATS[format]);
      if (!decoded.ok) return undefined;
      return `${sizeOf(decoded.value)} ${typeof itemsOf(read(row), RECORD_FORMATS[format])?.[0]}`;
    });
  };
  const own = rivals.length > 0 ? shapesOf(field.value) : [];
  const alike = rivals.filter(
    (key) => 2 * shapesOf(key).filter((shape, at) => shape && shape === own[at]).length > own.filter(Boolean).length,
  );
  if (alike.length > 0) throw severalFields([field.value, ...alike], table.file, options);
}
