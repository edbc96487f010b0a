// Which key says what document a row belongs to.

import { SegEvalError } from '../../../model/errors.js';
import { holdsForMost } from '../../../support/lists.js';
import { quoteAll, quoteKey } from '../../../support/wording.js';
import { plainKey } from '../../decode/plain-key.js';
import { AS_SET, type Choice, choice, type Structure } from '../../decode/plan.js';
import { isBlank, isScalar, nameOf } from '../../open/cell-values.js';
import type { ReadOptions } from '../../read-options.js';
import {
  ID_KEYS,
  isAnnotatorKey,
  isDurationKey,
  isIdKey,
  isIndexKey,
  isLengthKey,
  isOrderKey,
  isScoreKey,
  isTextKey,
  keyNamed,
  listOfKeys,
  meaningOf,
} from '../keys.js';
import { LONGEST_NAME, looksLikeList, ProfiledTable } from '../profile.js';

type IdChoice = Choice<string | undefined>;

/** What is known of the other side's names. */
export interface OtherSide {
  /** Whether the other side has a document with this id, or a file with this name. */
  hasId(name: string): boolean;
  /** The names that the other side has under a key. */
  namesUnder(key: string): Set<string | undefined>;
}

const NO_IDS =
  /^(input|prompt|question|query|page_content|chunk|speaker(_id)?|role|seed|lang|language|domain|split|type|(n|num)_\w+|\w+_count|end(_\w+)?)$/;

/** The keys that hold one plain value a row, and are not known to hold something else. */
function candidates(table: ProfiledTable, taken: (string | undefined)[]): string[] {
  const isOther = (key: string): boolean =>
    [isAnnotatorKey, isTextKey, isLengthKey, isDurationKey, isScoreKey].some((test) => test(key)) ||
    NO_IDS.test(plainKey(key)) ||
    meaningOf(key).namesSegmentation;
  const isPlain = (values: unknown[]): boolean => values.length > 0 && values.every(isScalar);
  return table.paths.filter((key) => !taken.includes(key) && !isOther(key) && isPlain(table.values(key)));
}

/** Whether the values may be published as ids. An `id`, a `name` and a `title` are names, whatever they look like. */
export function holdsNames(table: ProfiledTable, key: string): boolean {
  if (plainKey(key) === 'title') return table.values(key).every((title) => String(title).length <= LONGEST_NAME);
  return (isIdKey(key) && !/^doc(ument)?$/.test(plainKey(key))) || !table.holdsRunningText(key);
}

/** pandas and R number the rows of any table. By itself, only an index of names says that a row is a certain document. */
const isRowNumber = (table: ProfiledTable, key: string): boolean =>
  isIndexKey(key) && !table.profile(key).kinds.has('string');

/** `id-field` is a list, of which a side uses the first key that it has. */
export function idAsSet(table: ProfiledTable, { idFields }: ReadOptions): IdChoice | undefined {
  if (!idFields || table.keys.length === 0 || table.ids) return undefined;
  const key = idFields
    .map((name) => keyNamed(name, table))
    .find((each) => each !== undefined && !table.column(each).every(isBlank));
  if (key !== undefined) return choice(key, AS_SET);
  if (table.isRowAFile || (table.shape.isList && table.files.length > 1)) return undefined;
  const message = `Has no ${quoteAll(idFields)} for \`id-field\`. It has ${listOfKeys(table.keys)}. List a key for each side, as in \`id-field: video, id\`.`;
  throw new SegEvalError({ file: table.file, message });
}

/** A key that is called `id` or the like. */
export const namedIdKey = (table: ProfiledTable, taken: (string | undefined)[] = []): string | undefined =>
  ID_KEYS.flatMap((name) => table.keys.filter((key) => plainKey(key) === name)).find(
    (key) =>
      !taken.includes(key) && table.column(key).some((value) => nameOf(value) !== undefined) && holdsNames(table, key),
  );

/** The other side's ids are known already, so they may be any text. Values that it merely shares must be names. */
function isShared(table: ProfiledTable, key: string, other: OtherSide): boolean {
  const names = table.values(key).map(nameOf);
  const shared = other.namesUnder(key);
  const isId = (name: string | undefined): boolean => name !== undefined && other.hasId(name);
  return holdsForMost(names, isId) || (holdsForMost(names, (name) => shared.has(name)) && holdsNames(table, key));
}

export const isLikelyId = (key: string): boolean =>
  /(_|^g?u+)id$|^(id|key|title|source|url|path|slug)$/.test(plainKey(key)) || isIndexKey(key);

const isFirstColumn = (table: ProfiledTable, key: string): boolean =>
  key === table.keys.find((each) => !isRowNumber(table, each));

/** For rows that are each a document. */
export function inferDocumentId(table: ProfiledTable, taken: (string | undefined)[], other?: OtherSide): IdChoice {
  if (table.ids) return choice(undefined, 'the file names each document');
  const named = namedIdKey(table, taken);
  if (named !== undefined) return choice(named, 'by its name');
  const isPrintedList = (value: unknown): boolean =>
    typeof value === 'string' && looksLikeList(value) && /\D/.test(value);
  // A file that holds one record goes by its name, unless it is a table of one row.
  const all = candidates(table, taken).filter(
    (key) =>
      !isRowNumber(table, key) && !table.values(key).every(isPrintedList) && (!table.isRowAFile || isIndexKey(key)),
  );
  const isLikely = (key: string): boolean =>
    isLikelyId(key) || (table.shape.container.value === 'table' && isFirstColumn(table, key));
  // A few repeats are duplicates to report, while many mean that the key holds no ids.
  const isMostlyDistinct = (key: string): boolean =>
    table.isRowAFile || table.profile(key).distinct > Math.max(1, table.length / 2);
  const isDistinct = (key: string): boolean =>
    table.values(key).length === table.length &&
    table.values(key).every((value) => typeof value === 'string' || Number.isInteger(value));
  const likely = all.filter((key) => isLikely(key) && isMostlyDistinct(key));
  const shared = other && [...likely, ...all.filter(isDistinct)].find((key) => isShared(table, key, other));
  if (shared !== undefined) return choice(shared, 'its values are distinct, and both sides have them');
  const own = likely.find((key) => holdsNames(table, key));
  if (own !== undefined) return choice(own, 'its values are distinct');
  return choice(
    undefined,
    table.isRowAFile
      ? 'each file is one document, and its name is the id'
      : 'no key holds ids, so documents go by order',
  );
}

/** Whether these are 0, 1, 2 and so on, or 1, 2, 3 and so on, as any new table's rows are numbered. */
export const countsRows = (labels: readonly unknown[]): boolean =>
  [0, 1].some((first) => labels.every((label, row) => nameOf(label) === String(first + row)));

/**
 * For predictions whose own key, `own`, names no document of gold. An API's reply has an `id` of its own,
 * and pandas writes ids that are numbers as an index without a name.
 */
export function keyWithGoldIds(
  table: ProfiledTable,
  taken: (string | undefined)[],
  own: IdChoice,
  gold: OtherSide,
): IdChoice | undefined {
  const isGoldId = (value: unknown): boolean => gold.hasId(nameOf(value) ?? '');
  if (table.ids || (own.value !== undefined && table.column(own.value).some(isGoldId))) return undefined;
  if (table.isRowAFile)
    return own.value !== undefined && table.files.every(({ id }) => isGoldId(id))
      ? choice(undefined, "the files' names are gold's ids")
      : undefined;
  const key = candidates(table, taken).find(
    (each) =>
      isLikelyId(each) &&
      table.column(each).every(isGoldId) &&
      !table.repeats(each) &&
      !(isIndexKey(each) && countsRows(table.column(each))),
  );
  return key === undefined ? undefined : choice(key, "its values are gold's ids");
}

/** The names of keys that group rows, the surest first. An `id` may as well be the row's own, so it must repeat. */
export const DOCUMENT_KEYS = [
  {
    name: /^(ref_)?(doc|document|dial|dialog|dialogue|conv|conversation|meeting|video|episode|article|transcript|corpus|text|file)_?(id|name|path|no)?$/,
    mustRepeat: false,
  },
  { name: /^id$/, mustRepeat: true },
  { name: /^(source|path|url)$/, mustRepeat: false },
  { name: /_id$/, mustRepeat: true },
];

/** Whether equal values stand together, in runs of more than one. */
function standsInRuns(values: readonly unknown[]): boolean {
  const starts = values.filter((value, row) => row === 0 || value !== values[row - 1]);
  return starts.length < values.length && new Set(starts).size === starts.length;
}

/** For rows that are each a unit or a segment. */
export function inferGroupKey(table: ProfiledTable, taken: (string | undefined)[]): IdChoice {
  const all = candidates(table, taken).filter((key) => !isRowNumber(table, key));
  const groups = (key: string, mustRepeat: boolean): boolean =>
    !isOrderKey(key) && ((!mustRepeat && holdsNames(table, key)) || table.repeats(key));
  for (const { name, mustRepeat } of DOCUMENT_KEYS) {
    const key = all.find((each) => name.test(plainKey(each)) && groups(each, mustRepeat));
    if (key !== undefined) return choice(key, 'by its name');
  }
  // In a table of tokens, `sentence_id` names the document. Rows with numbers of their own may stand in any order.
  const first = all.find((key) => isFirstColumn(table, key) && !/^(title|name)$/.test(plainKey(key)));
  const numbersRepeat = (): boolean =>
    table.keys.some((key) => key !== first && isOrderKey(key) && !key.startsWith('start') && table.repeats(key));
  return first !== undefined &&
    (standsInRuns(table.column(first)) || (table.repeats(first) && numbersRepeat() && !isOrderKey(first)))
    ? choice(first, 'it is the first column, and its values repeat')
    : choice(undefined, 'no key groups the rows, so a file is a document');
}

/** `own` is the key that the table itself suggests. A key whose values are gold's ids is better, whatever its name. */
export function inferGroupId(
  table: ProfiledTable,
  taken: (string | undefined)[],
  own: IdChoice,
  gold?: OtherSide,
): Pick<Structure, 'id' | 'unnamedGroups'> {
  const { value: key } = own;
  if (key !== undefined && table.values(key).some((value) => gold?.hasId(nameOf(value) ?? ''))) return { id: own };
  const ofGold =
    gold &&
    candidates(table, taken).find(
      (each) => !isOrderKey(each) && !isRowNumber(table, each) && isShared(table, each, gold),
    );
  if (ofGold !== undefined) return { id: choice(ofGold, "its values are gold's ids") };
  if (key === undefined || holdsNames(table, key)) return { id: own };
  return {
    id: choice(undefined, `${quoteKey(key)} groups the rows but holds running text, so documents go by order`),
    unnamedGroups: key,
  };
}
