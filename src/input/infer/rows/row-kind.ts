// Whether a row is a document, a segment or a unit.

import { holdsForMost } from '../../../support/lists.js';
import { CHUNK_KEYS } from '../../decode/encodings/chunk-lists.js';
import { isRecordFormat, RECORD_FORMATS } from '../../decode/encodings/record-formats.js';
import { END_KEYS, START_KEYS } from '../../decode/encodings/spans.js';
import { looksTimed, TIME_KEYS } from '../../decode/encodings/time-lists.js';
import { plainKey } from '../../decode/plain-key.js';
import { choice, type Structure } from '../../decode/plan.js';
import { isBlank, isScalar, numberOf } from '../../open/cell-values.js';
import type { ReadOptions } from '../../read-options.js';
import { isIdKey, meaningOf } from '../keys.js';
import { kindOfValue, ProfiledTable } from '../profile.js';

/** The settings say that the segments are marked in a text, or are a list of texts. */
export const splitsText = ({ format, separators }: ReadOptions): boolean =>
  separators !== undefined || ['chunks', 'words', 'separated', 'lines'].includes(format ?? '');

/** Whether a row says where a segment lies or what it says, as the rows of a chunker or a chapter list do. */
export function areSegments(table: ProfiledTable): boolean {
  const has = (names: string[]): boolean =>
    table.paths.some(
      (key) => names.some((name) => plainKey(name) === plainKey(key)) && table.values(key).every(isScalar),
    );
  const isChunk =
    has(CHUNK_KEYS.slice(0, 2)) ||
    (has(CHUNK_KEYS) && has([...START_KEYS, 'element_id', 'chunk_id', 'chunk_index', 'split_id']));
  if (isChunk || has([...TIME_KEYS, 'start_ms'])) return true;
  return has(START_KEYS) && (has([...END_KEYS, 'length', 'title']) || table.column(undefined).some(looksTimed));
}

/** `repeats` tells whether several rows belong to one document. */
export function inferRowKind(
  field: string | undefined,
  table: ProfiledTable,
  options: ReadOptions,
  repeats: () => boolean,
): Structure['rows'] {
  const whole = choice('document', 'each holds a whole segmentation');
  if (table.ids || table.shape.impliedFormat) return whole;
  const values = table.values(field);
  if (values.length === 0 || !values.every(isScalar)) return whole;
  const { kinds, holdsLists } = table.profile(field);
  if (splitsText(options) && values.some((value) => Number.isNaN(numberOf(value)))) {
    const areChunks =
      options.format === 'chunks' && !options.separators && !holdsLists && (repeats() || !table.keys.some(isIdKey));
    return areChunks ? choice('segment', 'each holds a chunk') : whole;
  }
  // A few odd cells among labels are bad labels, and no sign of lists.
  const areOddities =
    kinds.has('list') &&
    repeats() &&
    !holdsForMost(table.column(field), (value) => !isBlank(value) && kindOfValue(value) === 'list');
  if ((holdsLists && !areOddities) || values.some((value) => typeof value === 'string' && value.includes('\n')))
    return whole;
  const format = isRecordFormat(options.format) ? options.format : meaningOf(field ?? '').format;
  if (format && !RECORD_FORMATS[format].itemAUnit) return repeats() ? choice('segment', 'ids repeat') : whole;
  if (field === undefined && !format && !(kinds.size === 1 && kinds.has('flag'))) return whole;
  return table.isRowAFile ? whole : choice('unit', 'each holds one label');
}
