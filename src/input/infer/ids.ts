// Which key says what document a row belongs to.

import { SegEvalError } from '../../model/errors.js';
import { holdsForMost } from '../../support/lists.js';
import { quoteAll } from '../../support/wording.js';
import { AS_SET, type Choice, choice } from '../decode/plan.js';
import { Table } from '../open/table.js';
import type { ReadOptions } from '../read-options.js';
import * as keys from './keys.js';
import { plainKey } from './keys.js';
import { isScalar, looksLikeList, nameOf } from './values.js';

type IdChoice = Choice<string | undefined>;

/** Whether the other side knows a name: as one of its ids, or else under the same key. */
export type KnownToPartner = (key: string) => (name: string) => boolean;

/** Longer values are a document's text, which must stay out of baselines and reports. */
const LONGEST_GUESSED_ID = 100;
const isShort = (value: unknown): boolean =>
  typeof value === 'number' || (typeof value === 'string' && value.length <= LONGEST_GUESSED_ID);

const NO_IDS =
  /^(input|prompt|question|query|page_content|chunk|speaker(_id)?|role|seed|lang|language|domain|split|type|(n|num)_\w+|\w+_count|end(_\w+)?)$/;

/** The keys that hold one short value a row, and are not known to hold something else. */
function candidates(table: Table, taken: (string | undefined)[], isAll: boolean): string[] {
  const isOther = [keys.isAnnotatorKey, keys.isTextKey, keys.isLengthKey, keys.isDurationKey, keys.isScoreKey];
  return [...table.keys, ...(isAll ? table.nestedKeys() : [])].filter((key) => {
    const isNamedOther =
      isOther.some((test) => test(key)) || NO_IDS.test(plainKey(key)) || keys.meaningOf(key).namesSegmentation;
    if (taken.includes(key) || isNamedOther) return false;
    const values = table.sample(key);
    return (
      values.length > 0 &&
      (keys.isIdKey(key) && !/^doc(ument)?$/.test(plainKey(key)) ? values.some(isScalar) : values.every(isShort))
    );
  });
}

/** `id-field` is a list, of which a side uses the first that it has. */
export function idAsSet(table: Table, { idFields }: ReadOptions): IdChoice | undefined {
  if (!idFields || table.keys.length === 0 || table.sheets[0].ids) return undefined;
  const key = idFields
    .map((name) => keys.keyNamed(name, table))
    .find((each) => each !== undefined && table.sample(each).length > 0);
  if (key !== undefined) return choice(key, AS_SET);
  if (table.length === table.sheets.length) return undefined;
  const message = `Has no ${quoteAll(idFields)} for \`id-field\`. It has ${keys.listOfKeys(table.keys)}. List a key for each side, as in \`id-field: video, id\`.`;
  throw new SegEvalError({ file: table.file, message });
}

function sharedKey(table: Table, among: string[], partner: KnownToPartner | undefined): string | undefined {
  for (const key of partner ? among : []) {
    const isKnown = partner?.(key);
    const names = [...new Set(table.sample(key).map(nameOf))];
    if (holdsForMost(names, (name) => name !== undefined && isKnown?.(name))) return key;
  }
  return undefined;
}

/** For rows that are each a document. */
export function inferDocumentId(table: Table, taken: (string | undefined)[], partner?: KnownToPartner): IdChoice {
  if (table.sheets[0].ids) return choice(undefined, 'the file names each document');
  const top = candidates(table, taken, false);
  const named = keys.ID_KEYS.flatMap((name) => top.filter((key) => plainKey(key) === name))[0];
  if (named !== undefined) return choice(named, 'by its name');
  if (table.length === table.sheets.length) return choice(undefined, "a file is a document, known by the file's name");
  const distinctShare = (key: string): number => new Set(table.column(key)).size / table.length;
  const all = candidates(table, taken, true).filter(
    (key) => !table.sample(key).every((value) => typeof value === 'string' && looksLikeList(value) && /\D/.test(value)),
  );
  const isLikely = (key: string): boolean =>
    /(_|^g?u+)id$|^(id|key|title|source|url|path|slug)$/.test(plainKey(key)) ||
    (key === table.keys[0] && table.sheets[0].container.value === 'table');
  // Mostly distinct is enough: a few repeats are duplicates to report, while many mean that it is no id.
  const likely = all.filter((key) => isLikely(key) && distinctShare(key) > Math.max(1 / table.length, 0.5));
  const isWhole = (key: string): boolean =>
    table.sample(key).every((value) => typeof value === 'string' || Number.isInteger(value));
  const distinct = all.filter((key) => !likely.includes(key) && isWhole(key) && distinctShare(key) === 1);
  const shared =
    likely.length === 1 && distinct.length === 0 ? undefined : sharedKey(table, [...likely, ...distinct], partner);
  if (shared !== undefined) return choice(shared, 'its values are distinct, and both sides have them');
  return likely.length > 0
    ? choice(likely[0], 'its values are distinct')
    : choice(undefined, 'no key holds ids, so documents go by order');
}

const DOCUMENT_KEYS = [
  /^(ref_)?(doc|document|dial|dialog|dialogue|conv|conversation|meeting|video|episode|article|transcript|corpus|text|file)_?(id|name|path|no)?$/,
  /^id$/,
  /^(source|path|url)$/,
  /_id$/,
];

/** Whether equal values stand together, in runs of more than one. */
function standsInRuns(values: unknown[]): boolean {
  const starts = values.filter((value, row) => row === 0 || value !== values[row - 1]);
  return starts.length < values.length && new Set(starts).size === starts.length;
}

/** For rows that are each a unit or a segment. */
export function inferGroupId(table: Table, taken: (string | undefined)[]): IdChoice {
  const all = candidates(table, taken, true).filter((key) => !keys.isOrderKey(key) || key === table.keys[0]);
  for (const [tier, pattern] of DOCUMENT_KEYS.entries()) {
    const isSure = tier % 2 === 0;
    const key = all.find(
      (each) => pattern.test(plainKey(each)) && (isSure || (!keys.isOrderKey(each) && table.repeats(each))),
    );
    if (key !== undefined) return choice(key, 'by its name');
  }
  // In a table of tokens, `sentence_id` names the document.
  const first = all.find(
    (key) => key === table.keys[0] && !/^(title|name)$/.test(plainKey(key)) && standsInRuns(table.column(key)),
  );
  return first === undefined
    ? choice(undefined, 'no key groups the rows, so a file is a document')
    : choice(first, 'its values stand in runs');
}

/** A key whose values are gold's ids groups the predictions' rows, whatever its name. */
export function groupIdOfGold(
  table: Table,
  taken: (string | undefined)[],
  partner: KnownToPartner,
): IdChoice | undefined {
  const key = sharedKey(
    table,
    candidates(table, taken, true).filter((each) => !keys.isOrderKey(each)),
    partner,
  );
  return key === undefined ? undefined : choice(key, "its values are gold's ids");
}
