// Other keys that may hold a segmentation too, where taking the wrong one would give a wrong score.

import { SegEvalError } from '../../../model/errors.js';
import { lengthOf } from '../../../model/segmentation.js';
import { holdsForMost, range } from '../../../support/lists.js';
import { quoteKey, quoteKeys } from '../../../support/wording.js';
import { reachOf } from '../../assemble/placing/extent.js';
import { decodeValue } from '../../decode/encodings/decode-value.js';
import type { RawSegmentation } from '../../decode/encodings/encoding.js';
import { itemsOf } from '../../decode/encodings/items.js';
import { RECORD_FORMATS, type RecordFormatName } from '../../decode/encodings/record-formats.js';
import { plainKey } from '../../decode/plain-key.js';
import type { Structure } from '../../decode/plan.js';
import { Table } from '../../open/table.js';
import { Doubt, fieldTrials, type ReadOptions } from '../../read-options.js';
import { isOutputKey, isScoreKey, meaningOf } from '../keys.js';
import { ProfiledTable } from '../profile.js';

export function severalFields(found: string[], file: string, { side }: ReadOptions): Doubt {
  const message = `May hold several ${side === 'predicted' ? 'systems' : 'segmentations'}: ${quoteKeys(found)}.`;
  return new Doubt({ file, message }, side, fieldTrials(found));
}

/** Scripts often write their input back out beside their output, and the key that was chosen may be that input. */
export function rivalsOf(field: string, eligible: string[], table: ProfiledTable, options: ReadOptions): string[] {
  if (options.side !== 'predicted' || meaningOf(field).side) return [];
  // A media file's other lists are its streams, tags and formats.
  if (meaningOf(field).stem === 'chapters') return eligible.filter((key) => isOutputKey(key) || meaningOf(key).side);
  const others = eligible.filter((key) => key !== field && !field.startsWith(`${key}.`));
  const rivals = others.filter(
    (key) =>
      isOutputKey(key) ||
      /error/.test(plainKey(key)) ||
      isScoreKey(key) ||
      table.profile(key).kinds.has('list') ||
      table.profile(key).kinds.has('object'),
  );
  // A model that failed leaves `prediction: null` beside the copy of gold that was its input.
  const ownSide = others.filter(
    (key) => meaningOf(key).side && (meaningOf(key).namesSegmentation || rivals.includes(key)),
  );
  if (ownSide.length === 0 || options.threshold !== undefined) return rivals;
  const message = `Has both ${quoteKey(field)} and ${quoteKeys(ownSide)}. Say which holds the predictions with \`predicted-field\`.`;
  throw new SegEvalError({ file: table.file, message });
}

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
  const shapeOf = (value: unknown): string | undefined => {
    const raw = decodeValue(value, RECORD_FORMATS[format]);
    return raw.ok ? `${sizeOf(raw.value)} ${typeof itemsOf(value, RECORD_FORMATS[format])?.[0]}` : undefined;
  };
  const own = rivals.length > 0 ? table.column(field.value).map(shapeOf) : [];
  const readable = range(own.length).filter((row) => own[row] !== undefined);
  const alike = rivals.filter((key) => holdsForMost(readable, (row) => shapeOf(table.column(key)[row]) === own[row]));
  if (alike.length > 0) throw severalFields([field.value, ...alike], table.file, options);
}
