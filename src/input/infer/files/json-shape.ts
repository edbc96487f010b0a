// Where the documents are in one JSON value.

import { quoteKeys } from '../../../support/wording.js';
import { isRecordFormat, RECORD_FORMATS } from '../../decode/encodings/record-formats.js';
import { spanOf } from '../../decode/encodings/spans.js';
import { looksTimed } from '../../decode/encodings/time-lists.js';
import { isObject, valueAlong } from '../../open/cell-values.js';
import { Doubt, fieldTrials, formatTrials, type ReadOptions } from '../../read-options.js';
import { isDurationKey, isIdKey, isKnownKey, meaningOf } from '../keys.js';
import { looksLikeList } from '../profile.js';

export type Json = Record<string, unknown>;

const MOST_KEYS_IN_RECORD = 200;

const idKeyOf = (value: Json): string | undefined =>
  Object.keys(value).find((key) => isIdKey(key) && typeof value[key] !== 'object');

/** Tells a record from an object of id to value, in which an id may happen to be `name` or `labels`. */
export function isOneRecord(value: Json, field: string | undefined): boolean {
  const keys = Object.keys(value);
  if (field !== undefined && (Object.hasOwn(value, field) || Object.hasOwn(value, field.split(/[.[]/)[0]))) return true;
  if (keys.length > MOST_KEYS_IN_RECORD) return false;
  const isListInString = (key: string): boolean => typeof value[key] === 'string' && looksLikeList(value[key]);
  const idKey = idKeyOf(value);
  if (idKey !== undefined && (idKey === 'id' || !keys.every(isListInString))) return true;
  if ('page_content' in value || 'passages' in value || Array.isArray(value.chapters)) return true;
  const prose = keys.filter((key) => typeof value[key] === 'string' && !isListInString(key));
  if (
    prose.some(isKnownKey) ||
    prose.includes('query') ||
    (prose.length > 0 && keys.length - prose.length === 1 && prose[0] === keys[0])
  )
    return true;
  // Documents by id are alike, while a record's lists each hold something else.
  const firsts = Object.values(value).flatMap((list) =>
    Array.isArray(list) && isObject(list[0]) ? [Object.keys(list[0])] : [],
  );
  if (firsts.some((own) => !own.some((key) => firsts[0].includes(key)))) return true;
  const others = keys.filter((key) => !isKnownKey(key) && (typeof value[key] === 'object' || isListInString(key)));
  return (
    keys.some((key) => meaningOf(key).namesSegmentation && !isObject(value[key])) && 2 * others.length < keys.length
  );
}

const holdsList = (item: unknown): boolean => isObject(item) && Object.values(item).some(Array.isArray);
const hasId = (item: unknown): boolean =>
  isObject(item) && Object.keys(item).some((key) => isIdKey(key) || key.endsWith('_id'));

/** The start of the field's path, if that leads to documents in which the rest of it is a list. */
function wrapperInField(top: Json, field: string): string[] | undefined {
  const steps = field.split('.');
  const keys = steps.map((step) => step.replace(/\[\]$/, ''));
  const depth = keys.findIndex((_, at) => Array.isArray(valueAlong(top, keys.slice(0, at + 1)))) + 1;
  const [path, rest] = [keys.slice(0, depth), keys.slice(depth)];
  const items = depth > 0 ? (valueAlong(top, path) as unknown[]).filter(isObject) : [];
  if (items.length === 0 || idKeyOf(top) === 'id') return undefined;
  const leadsToLists = items.some((item) =>
    rest.length > 0 ? looksLikeList(valueAlong(item, rest)) : holdsList(item),
  );
  const isNamedSo =
    depth > 1 || steps[depth - 1].endsWith('[]') || /^(data|doc(ument)?s|test|dev|train)$/.test(path[0]);
  return leadsToLists && (items.some(hasId) || isNamedSo) ? path : undefined;
}

/** The paths to lists of objects, and to objects of several documents by id. */
function collections(value: unknown, depth: number): string[][] {
  if (Array.isArray(value)) return value.some(isObject) ? [[]] : [];
  if (!isObject(value) || depth === 0 || Object.keys(value).length > MOST_KEYS_IN_RECORD) return [];
  return Object.entries(value).flatMap(([key, inner]) => {
    const members = isObject(inner) ? Object.values(inner) : [];
    const isById = members.length > 1 && members.every((member) => isObject(member) && holdsList(member));
    return isById
      ? [[key]]
      : isObject(inner) && isOneRecord(inner, undefined)
        ? []
        : collections(inner, depth - 1).map((path) => [key, ...path]);
  });
}

/** The keys above the documents, as in `{"data": {"test": [...]}}`. */
export function inferWrapper(top: Json, file: string, options: ReadOptions): string[] {
  const { field } = options;
  const named = field === undefined ? undefined : wrapperInField(top, field);
  if (named || isOneRecord(top, field)) return named ?? [];
  const found = collections(top, 4);
  const isSoleHolder = (path: string[]): boolean =>
    Object.entries(top).every(([key, value]) => key === path[0] || !(holdsList(value) || Array.isArray(value)));
  const inAny = (path: string[], test: (item: unknown) => boolean): boolean =>
    Object.values(valueAlong(top, path) as object).some(test);
  // One key above a list of segments is that document's id. An unknown key above other lists may hold anything.
  const isDocument = (item: unknown): boolean =>
    holdsList(item) && (hasId(item) || Object.keys(item as Json).some((key) => isKnownKey(key) && !isDurationKey(key)));
  const isUsual = (path: string[]): boolean => /^(data|rows|records|nodes|doc(ument)?s)$/.test(path.join('.'));
  const isSplit = (path: string[]): boolean => /^(train|dev|test|valid)/.test(path[path.length - 1]);
  const wrappers = found.filter((path) => isUsual(path) || inAny(path, isSplit(path) ? holdsList : isDocument));
  // Other lists may stand beside the documents, as pandas' `schema` does.
  const isSure = (path: string[]): boolean => inAny(path, hasId) || (isUsual(path) && inAny(path, isDocument));
  if (wrappers.length === 1 && (isSoleHolder(wrappers[0]) || isSure(wrappers[0]))) return wrappers[0];
  if (wrappers.length < 2 || !wrappers.some(isSplit)) return [];
  const paths = wrappers.map((path) => `${path.join('.')}[]`);
  throw new Doubt(
    { file, message: `Holds several lists of documents: ${quoteKeys(paths)}.` },
    options.side,
    fieldTrials(paths),
  );
}

/** Tells one document's list from a list of documents or of rows. */
export function isOneDocument(list: unknown[], file: string, options: ReadOptions): boolean {
  const { format } = options;
  const [first] = list;
  if (list.some(isObject)) return false;
  if (typeof first === 'string') {
    const isWholeValue = (item: unknown): boolean =>
      typeof item === 'string' && /^([\d\s,]{2,}|[BMESIO]{2,})$/.test(item);
    return format === 'positions' || format === 'chunks' || format === 'times' || !list.some(isWholeValue);
  }
  if (!Array.isArray(first)) return true;
  const isDeeper = list.some((item) => Array.isArray(item) && typeof item[0] === 'object');
  const isLabelled = first.length === 3 && typeof first[2] === 'string' && !Number.isNaN(spanOf(first)[1]);
  if (
    isLabelled ||
    (first.length === 2 && looksTimed(first) && first.some((item) => typeof item === 'string' && /\p{L}/u.test(item)))
  )
    return true;
  if (isRecordFormat(format)) {
    const { nested, spelled } = RECORD_FORMATS[format];
    const isTextAndFlag = spelled === true && first.length === 2 && typeof first[0] === 'string' && first[0].length > 1;
    return !isDeeper && (nested === true || isTextAndFlag);
  }
  const spans = list.map((item) => spanOf(item));
  if (spans.every(([start, end], index) => start <= end && (index === 0 || start >= spans[index - 1][1]))) {
    const message = "Could be one document's spans or several documents' masses.";
    throw new Doubt({ file, message }, options.side, formatTrials(['spans', 'inclusive-spans', 'masses', 'times']));
  }
  return !isDeeper && list.some((item) => Array.isArray(item) && item.length === 0);
}
