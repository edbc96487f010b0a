// Which key holds the segmentation.

import { CHUNK_KEYS } from '../decode/encodings/chunk-lists.js';
import { flagOf } from '../decode/encodings/flags.js';
import { isRecordFormat, RECORD_FORMATS } from '../decode/encodings/record-formats.js';
import { spanOf, unnested } from '../decode/encodings/spans.js';
import { AS_SET, choice, type Structure } from '../decode/plan.js';
import { isObject } from '../open/cell-values.js';
import { Table } from '../open/table.js';
import type { ReadOptions } from '../read-options.js';
import {
  isAnnotatorKey,
  isBoundaryKey,
  isDurationKey,
  isIdKey,
  isLengthKey,
  isOrderKey,
  isScoreKey,
  isTextKey,
  keyNamed,
  meaningOf,
  plainKey,
} from './keys.js';
import { rivalsOf, severalFields } from './rivals.js';
import { areSegments, rowsOf, splitsText } from './rows.js';
import { areLists, isScalar, looksLikeList } from './values.js';

type FieldChoice = Pick<Structure, 'rows' | 'field' | 'rivals'>;

function mayHoldValue(key: string, options: ReadOptions): boolean {
  const { side, excludedField, idFields = [], runs, groupBy } = options;
  const isTaken = ['', excludedField, runs, groupBy, ...idFields].some(
    (name) => name !== undefined && plainKey(name) === plainKey(key),
  );
  const isOtherSide = side !== undefined && (meaningOf(key).side ?? side) !== side;
  const isOther = [isIdKey, isAnnotatorKey, isLengthKey, isDurationKey].some((test) => test(key));
  return !(isTaken || isOtherSide || isOther || (isTextKey(key) && !splitsText(options)));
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
  const firstItem = (key: string): unknown => table.sample(key).filter(Array.isArray).flat()[0];
  const isSpan = (item: unknown): boolean => !Number.isNaN(spanOf(unnested([item])[0])[1]);
  const [outer, inner] = [firstItem(path.split('.')[0]), firstItem(path)];
  return !isSpan(outer) && isSpan(inner) && (isObject(inner) || /spans?$/.test(path));
}

const WHOLE_ROWS = Symbol('a row is a segment, under no one key');
type Candidates = [reason: string, keys: string[] | typeof WHOLE_ROWS];

/** The places where a segmentation may be, the surest first. A later one is not looked for until it is needed. */
function* candidates(
  table: Table,
  eligible: string[],
  options: ReadOptions,
  repeats: () => boolean,
): Generator<Candidates> {
  const { sample } = table;
  const isNamed = (key: string): boolean => meaningOf(key).namesSegmentation;
  const namesFormat = (key: string): boolean => meaningOf(key).format !== undefined;
  const isList = (key: string): boolean => areLists(sample(key));
  const isLabel = (key: string): boolean => sample(key).length > 0 && sample(key).every(isScalar) && !isList(key);
  const isFlag = (key: string): boolean => isLabel(key) && sample(key).every((value) => flagOf(value) !== undefined);
  const isUnitFormat = isRecordFormat(options.format) && RECORD_FORMATS[options.format].itemAUnit;

  yield ['it holds chapters', eligible.filter((key) => meaningOf(key).stem === 'chapters' && isList(key))];
  if (options.threshold !== undefined && options.side !== 'gold')
    yield ['`threshold` is set', eligible.filter(isScoreKey)];
  yield ['by its name', eligible.filter((key) => isNamed(key) && (isList(key) || (namesFormat(key) && !isLabel(key))))];

  const labels = eligible.filter((key) => isLabel(key) && (isNamed(key) || isBoundaryKey(key)));
  // Beside a list, a lone label describes the document. In a row that is a segment, it is that segment's title.
  if (labels.length > 0 && (!eligible.some(isList) || repeats()))
    yield [
      'by its name',
      labels.filter((key) => isUnitFormat || isFlag(key) || namesFormat(key) || !areSegments(table)),
    ];

  const listsObjects = (key: string): boolean =>
    isList(key) && sample(key).some((value) => isObject((value as unknown[])[0]));
  if (areSegments(table) && !eligible.some(listsObjects)) yield ['', WHOLE_ROWS];

  const nested = table.nestedKeys();
  const named = nested.filter((key) => isNamed(key) && meaningOf(key).stem !== '' && mayHoldValue(key, options));
  yield ['by its name', named.filter((key) => sample(key).some(looksLikeList))];
  yield ['it holds spans', nested.filter((key) => holdsNestedSpans(table, key))];

  yield ['it is the only list', eligible.filter(isList)];
  yield ['it holds text to split', eligible.filter(isTextKey)];
  yield ['it is the only flag', eligible.filter(isFlag)];
  if (table.keys.some((key) => CHUNK_KEYS.includes(key) && isLabel(key)) && repeats() && !isUnitFormat)
    yield ['', WHOLE_ROWS];
  const others = eligible.filter((key) => isLabel(key) && !isOrderKey(key) && key !== table.keys[0]);
  yield [
    'it is the only other column',
    others.filter((key) => isUnitFormat || isScoreKey(key) || table.keys.length === 2),
  ];
}

/** `repeats` tells whether several rows belong to one document. */
export function inferField(table: Table, options: ReadOptions, repeats: () => boolean): FieldChoice | undefined {
  const chosen = (field: string | undefined, reason: string, rivals: string[] = []): FieldChoice => ({
    field: choice(field, reason),
    rows: rowsOf(field, table, options, repeats),
    rivals,
  });
  if (table.keys.length === 0)
    return chosen(undefined, table.sheets[0].container.value === 'text' ? '' : 'the rows are bare values');
  const set = options.field === undefined ? undefined : keyNamed(options.field, table);
  const isChunkKey =
    set !== undefined && CHUNK_KEYS.includes(set) && options.separator === undefined && options.format !== 'words';
  const segments: FieldChoice = {
    field: choice(undefined, 'a row is read as a whole'),
    rows: choice('segment', 'each holds a chunk, a span or a chapter'),
    rivals: [],
  };
  if (set !== undefined) return isChunkKey && areSegments(table) ? segments : chosen(set, AS_SET);

  const eligible = table.keys.filter((key) => mayHoldValue(key, options));
  for (const [reason, found] of candidates(table, eligible, options, repeats)) {
    if (found === WHOLE_ROWS) return segments;
    const fields = surest(found, options);
    if (fields.length > 1) throw severalFields(fields, table.file, options);
    if (fields.length === 1) return chosen(fields[0], reason, rivalsOf(fields[0], eligible, table, options));
  }
  return undefined;
}
