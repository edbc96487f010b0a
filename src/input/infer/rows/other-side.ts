// What one side's ids may be told by the other side's.

import { SegEvalError } from '../../../model/errors.js';
import type { SourceFile } from '../../../sources/source.js';
import { quoteKey } from '../../../support/wording.js';
import { type Entry, valueUnder } from '../../decode/entries.js';
import { IdIndex, idOfFile } from '../../decode/id-index.js';
import { plainKey } from '../../decode/plain-key.js';
import { nameOf } from '../../open/cell-values.js';
import type { ReadOptions } from '../../read-options.js';
import type { OpenFiles } from '../files/open-files.js';
import { isIdKey } from '../keys.js';
import { ProfiledTable } from '../profile.js';
import { DOCUMENT_KEYS, namedIdKey, type OtherSide } from './ids.js';
import type { NamedEntries } from './owners.js';

/** Without the predictions, gold's own keys may not say which of them holds the ids. */
export const mayNeedOtherSide = ({ tables }: OpenFiles, { idFields }: ReadOptions): boolean =>
  !idFields && tables.some((table) => table.keys.length > 1 && !table.isRowAFile && namedIdKey(table) === undefined);

/** The names of the predictions' files, and the values of their keys that may name a document. */
function namesInPredictions(
  files: SourceFile[],
  tables: ProfiledTable[],
  isName: (key: string) => boolean,
): Set<string> {
  const values = tables.flatMap((table) => [
    ...(table.ids ?? []),
    ...table.paths.filter(isName).flatMap((key) => table.values(key)),
  ]);
  return new Set([...files.map(idOfFile), ...values.flatMap((value) => nameOf(value) ?? [])]);
}

export function predictionsAsOtherSide(files: SourceFile[], tables: ProfiledTable[]): OtherSide {
  let ids: Set<string> | undefined;
  const isId = (key: string): boolean => tables.some((table) => namedIdKey(table) === key);
  return {
    hasId: (name) => (ids ??= namesInPredictions(files, tables, isId)).has(name),
    namesUnder: (key) => new Set(tables.flatMap((table) => table.values(key).map(nameOf))),
  };
}

/** A README in gold's folder is a document if the predictions name it. */
export function predictedFiles(gold: SourceFile[], predicted: SourceFile[], tables: ProfiledTable[]): Set<SourceFile> {
  const index = new IdIndex(gold.map(idOfFile), (at) => gold[at].path);
  const isName = (key: string): boolean => isIdKey(key) || DOCUMENT_KEYS.some(({ name }) => name.test(plainKey(key)));
  return new Set([...namesInPredictions(predicted, tables, isName)].map((name) => gold[index.find(name) ?? -1]));
}

/** Documents without ids pair by order. That is wrong if both sides hold the same texts in different orders. */
export function refuseOtherOrder(gold: Entry[], predicted: Entry[], { structures }: NamedEntries): void {
  const table = predicted[0].table as ProfiledTable;
  if (gold.length !== predicted.length) return;
  const field = structures.get(table)?.field.value;
  for (const key of table.keys.filter(
    (each) => each !== field && gold[0].table.keys.includes(each) && table.holdsRunningText(each),
  )) {
    const [inGold, own] = [gold, predicted].map((entries) => entries.map((entry) => valueUnder(entry, key)));
    const [known, moved] = [new Set(inGold), own.findIndex((value, at) => value !== inGold[at])];
    if (moved < 0 || !own.every((value) => known.has(value))) continue;
    const message = `Has the same values of ${quoteKey(key)} as gold, but in another order. Records without ids pair by order, so put them in gold's order or give both sides an \`id\`.`;
    throw new SegEvalError({ file: predicted[moved].file, line: predicted[moved].line, message });
  }
}
