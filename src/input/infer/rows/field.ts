// Which key holds the segmentation.

import { holdsForMost } from '../../../support/lists.js';
import { CHUNK_KEYS } from '../../decode/encodings/chunk-lists.js';
import { isRecordFormat, RECORD_FORMATS } from '../../decode/encodings/record-formats.js';
import { spanOf, unnested } from '../../decode/encodings/spans.js';
import { plainKey } from '../../decode/plain-key.js';
import { AS_SET, choice, type Structure } from '../../decode/plan.js';
import { isBlank, isObject, rowsOfLists } from '../../open/cell-values.js';
import { Table } from '../../open/table.js';
import type { ReadOptions } from '../../read-options.js';
import {
  isAnnotatorKey,
  isBoundaryKey,
  isDurationKey,
  isIdKey,
  isIndexKey,
  isLengthKey,
  isOrderKey,
  isOutputKey,
  isReplyKey,
  isScoreKey,
  isTextKey,
  keyNamed,
  meaningOf,
} from '../keys.js';
import { looksLikeList, ProfiledTable } from '../profile.js';
import { apiPathsIn, holdsAnswers, holdsJson, holdsProse, inferReplies } from './reply-keys.js';
import { rivalsOf, severalFields } from './rivals.js';
import { areSegments, inferRowKind, splitsText } from './row-kind.js';

type FieldChoice = Pick<Structure, 'rows' | 'field' | 'rivals' | 'replies'>;

/** The keys that are not known to hold something else. A tool keeps its own notes under keys that start with `_`. */
export function mayHoldValue(key: string, options: ReadOptions): boolean {
  const { side, excludedField, idFields = [], runs, groupBy } = options;
  const isTaken = [excludedField, runs, groupBy, ...idFields].some(
    (name) => name !== undefined && plainKey(name) === plainKey(key),
  );
  const isOtherSide = side !== undefined && (meaningOf(key).side ?? side) !== side;
  const isOther = [isIdKey, isIndexKey, isAnnotatorKey, isLengthKey, isDurationKey].some((test) => test(key));
  return !(isTaken || key.startsWith('_') || isOtherSide || isOther || (isTextKey(key) && !splitsText(options)));
}

/** Of several keys, those for this side come first, and then those named like the format that is set, or like any. */
function surest(found: string[], { format }: ReadOptions): string[] {
  const narrowed = (among: string[], test: (key: string) => unknown): string[] =>
    among.some(test) ? among.filter(test) : among;
  const ofSide = narrowed(found, (key) => meaningOf(key).side);
  const ofFormat = narrowed(ofSide, (key) => format !== undefined && meaningOf(key).format === format);
  return narrowed(ofFormat, (key) => meaningOf(key).format);
}

function holdsNestedSpans(table: Table, path: string): boolean {
  const itemsUnder = (key: string): unknown[] =>
    table
      .values(key)
      .filter(Array.isArray)
      .flat()
      .filter((item) => !isBlank(item));
  const isSpan = (item: unknown): boolean => !Number.isNaN(spanOf(unnested([item])[0])[1]);
  const isInner = (item: unknown): boolean => isSpan(item) && (isObject(item) || /spans?$/.test(path));
  return holdsForMost(itemsUnder(path), isInner) && !itemsUnder(path.split('.')[0]).some(isSpan);
}

const REPLIES = "it holds a model's replies";
const WHOLE_ROWS = Symbol('a row is a segment, under no one key');
type Candidates = [reason: string, keys: string[] | typeof WHOLE_ROWS];

/** The places where a segmentation may be, the surest first. A later one is not looked for until it is needed. */
function* candidates(
  table: ProfiledTable,
  eligible: string[],
  options: ReadOptions,
  repeats: () => boolean,
): Generator<Candidates> {
  const isNamed = (key: string): boolean => meaningOf(key).namesSegmentation;
  const namesFormat = (key: string): boolean => meaningOf(key).format !== undefined;
  const isList = (key: string): boolean => table.profile(key).holdsLists;
  const isLabel = (key: string): boolean => table.profile(key).holdsLabels;
  const isFlag = (key: string): boolean => [...table.profile(key).kinds].join() === 'flag';
  const isUnitFormat = isRecordFormat(options.format) && RECORD_FORMATS[options.format].itemAUnit;

  yield ['it holds chapters', eligible.filter((key) => meaningOf(key).stem === 'chapters' && isList(key))];
  if (options.threshold !== undefined && options.side !== 'gold')
    yield ['`threshold` is set', eligible.filter(isScoreKey)];
  yield ['by its name', eligible.filter((key) => isNamed(key) && (isList(key) || (namesFormat(key) && !isLabel(key))))];

  const labels = eligible.filter((key) => (isNamed(key) || (isBoundaryKey(key) && !isOrderKey(key))) && isLabel(key));
  // Beside a list, a lone label describes the document. In a row that is a segment, it is that segment's title.
  if (labels.length > 0 && (repeats() || !eligible.some(isList)))
    yield [
      'by its name',
      labels.filter((key) => isUnitFormat || isFlag(key) || namesFormat(key) || !areSegments(table)),
    ];

  const listsObjects = (key: string): boolean =>
    table.values(key).some((value) => isObject(Array.isArray(value) ? value[0] : rowsOfLists(value)?.[0]));
  if (areSegments(table) && !eligible.some((key) => isList(key) && listsObjects(key))) yield ['', WHOLE_ROWS];

  yield [REPLIES, eligible.filter((key) => isOutputKey(key) && holdsAnswers(table, key))];
  if (options.side === 'predicted') yield [REPLIES, apiPathsIn(table)];
  const named = table.nestedKeys.filter(
    (key) => isNamed(key) && meaningOf(key).stem !== '' && mayHoldValue(key, options),
  );
  yield ['by its name', named.filter((key) => table.values(key).some(looksLikeList))];
  yield ['it holds spans', table.nestedKeys.filter((key) => holdsNestedSpans(table, key))];
  // Beside a reply in words, a list is the answer only if its name says so. Otherwise it may be the reply's tokens.
  const mayBeAnswer = (key: string): boolean =>
    (isBoundaryKey(key) || isOutputKey(key) || meaningOf(key).side !== undefined) &&
    isList(key) &&
    !holdsProse(table, key);
  if (options.side === 'predicted' && !splitsText(options) && !eligible.some(mayBeAnswer))
    yield [REPLIES, eligible.filter((key) => holdsProse(table, key))];
  yield ['it is the only list', eligible.filter(isList)];
  const isMarked = (value: unknown): boolean =>
    typeof value === 'string' && (options.separators ?? []).some((mark) => value.includes(mark));
  yield ['it holds the separator', eligible.filter((key) => table.values(key).some(isMarked))];
  yield ['it holds text to split', eligible.filter(isTextKey)];
  yield ['it is the only flag', eligible.filter(isFlag)];
  if (table.keys.some((key) => CHUNK_KEYS.includes(key) && isLabel(key)) && repeats() && !isUnitFormat)
    yield ['', WHOLE_ROWS];
}

const SEGMENT_ROWS: FieldChoice = {
  field: choice(undefined, 'a row is read as a whole'),
  rows: choice('segment', 'each holds a chunk, a span or a chapter'),
  rivals: [],
};

/** `repeats` tells whether several rows belong to one document. */
export function inferField(
  table: ProfiledTable,
  options: ReadOptions,
  repeats: () => boolean,
): FieldChoice | undefined {
  const chosen = (field: string | undefined, reason: string, rivals: string[] = []): FieldChoice => {
    const isText =
      field === undefined ||
      options.separators !== undefined ||
      (CHUNK_KEYS.includes(field)
        ? splitsText(options) || repeats()
        : splitsText(options) && holdsProse(table, field) && !holdsJson(table, field));
    const replies = isText ? undefined : inferReplies(table, field);
    const rows = replies
      ? choice('document', "each holds a model's reply")
      : inferRowKind(field, table, options, repeats);
    // A model's reply is no copy of gold, so no other key is its rival.
    return { field: choice(field, reason), rows, rivals: reason === REPLIES ? [] : rivals, replies };
  };
  if (table.keys.length === 0)
    return chosen(undefined, table.shape.container.value === 'text' ? '' : 'the rows are bare values');
  const set = options.field === undefined ? undefined : keyNamed(options.field, table);
  if (set !== undefined) {
    const isChunkKey = CHUNK_KEYS.includes(set) && !options.separators && options.format !== 'words';
    return isChunkKey && areSegments(table) ? SEGMENT_ROWS : chosen(set, AS_SET);
  }
  const eligible = table.keys.filter((key) => mayHoldValue(key, options));
  for (const [reason, found] of candidates(table, eligible, options, repeats)) {
    if (found === WHOLE_ROWS) return SEGMENT_ROWS;
    const fields = surest(found, options);
    if (fields.length > 1) throw severalFields(fields, table.file, options);
    if (fields.length === 1) return chosen(fields[0], reason, rivalsOf(fields[0], eligible, table, options));
  }
  // A model that failed on every document leaves only its errors or blank replies, and each record then lacks its prediction.
  const showsFailure = (key: string): boolean =>
    plainKey(key).startsWith('error') || (isReplyKey(key) && table.values(key).length === 0);
  const hasErrors = options.side === 'predicted' && table.keys.some(showsFailure);
  return hasErrors ? chosen('predicted', 'no key holds a segmentation') : undefined;
}
