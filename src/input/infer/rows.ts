// Whether a row is a document, a segment or a unit.

import { holdsForMost } from '../../support/lists.js';
import { CHUNK_KEYS } from '../decode/encodings/chunk-lists.js';
import { flagOf } from '../decode/encodings/flags.js';
import { isRecordFormat, RECORD_FORMATS } from '../decode/encodings/record-formats.js';
import { END_KEYS, START_KEYS } from '../decode/encodings/spans.js';
import { looksTimed, TIME_KEYS } from '../decode/encodings/time-lists.js';
import { choice, type Structure } from '../decode/plan.js';
import { numberOf } from '../open/cell-values.js';
import { Table } from '../open/table.js';
import type { ReadOptions } from '../read-options.js';
import { isIdKey, meaningOf, plainKey } from './keys.js';
import { areLists, isScalar, isSeveral } from './values.js';

export const splitsText = ({ format, separator }: ReadOptions): boolean =>
  format === 'chunks' || format === 'words' || format === 'separated' || separator !== undefined;

/** Whether a row says where a segment lies or what it says, as a chunker's and a chapter list's do. */
export function areSegments(table: Table): boolean {
  const has = (names: string[]): boolean =>
    [...table.keys, ...table.nestedKeys()].some(
      (key) => names.some((name) => plainKey(name) === plainKey(key)) && table.sample(key).every(isScalar),
    );
  const isChunk =
    has(CHUNK_KEYS.slice(0, 2)) || (has(CHUNK_KEYS) && has([...START_KEYS, 'element_id', 'chunk_id', 'chunk_index']));
  return (
    isChunk ||
    has([...TIME_KEYS, 'start_ms']) ||
    (has(START_KEYS) && (has([...END_KEYS, 'length', 'title']) || table.sample(undefined).some(looksTimed)))
  );
}

export function rowsOf(
  field: string | undefined,
  table: Table,
  options: ReadOptions,
  repeats: () => boolean,
): Structure['rows'] {
  const values = table.sample(field);
  const format = isRecordFormat(options.format) ? options.format : meaningOf(field ?? '').format;
  const whole = choice('document', 'each holds a whole segmentation');
  const isLabel = (value: unknown): boolean => flagOf(value) !== undefined;
  if (table.sheets[0].ids || table.sheets[0].format || values.length === 0 || !values.every(isScalar)) return whole;
  if (splitsText(options) && values.some((value) => Number.isNaN(numberOf(value))))
    return options.format === 'chunks' &&
      options.separator === undefined &&
      !areLists(values) &&
      (repeats() || !table.keys.some(isIdKey))
      ? choice('segment', 'each holds a chunk')
      : whole;
  // One odd cell among labels is a bad label, and no sign of lists.
  const isLoneOddity = !holdsForMost(values, isSeveral) && values.some(isSeveral) && repeats();
  if ((areLists(values) && !isLoneOddity) || values.some((value) => typeof value === 'string' && value.includes('\n')))
    return whole;
  if (format && !RECORD_FORMATS[format].itemAUnit) return repeats() ? choice('segment', 'ids repeat') : whole;
  if (field === undefined && !format && !values.every(isLabel)) return whole;
  return table.length === table.sheets.length ? whole : choice('unit', 'each holds one label');
}
