// How the rows of a table make up documents.

import { SegEvalError } from '../../../model/errors.js';
import { holdsForMost } from '../../../support/lists.js';
import { memoize } from '../../../support/memoize.js';
import { quote } from '../../../support/wording.js';
import { plainKey } from '../../decode/plain-key.js';
import { choice, NO_CHOICE, type Structure } from '../../decode/plan.js';
import { nameOf, numberOf } from '../../open/cell-values.js';
import { Doubt, fieldSetting, fieldTrials, type ReadOptions } from '../../read-options.js';
import { isAnnotatorKey, isOrderKey, isSystemKey, keyNamed, listOfKeys } from '../keys.js';
import { ProfiledTable } from '../profile.js';
import { inferField, mayHoldValue } from './field.js';
import {
  idAsSet,
  inferDocumentId,
  inferGroupId,
  inferGroupKey,
  isLikelyId,
  keyWithGoldIds,
  type OtherSide,
} from './ids.js';
import { areSegments } from './row-kind.js';

/** The key that names an annotator or a system. Where there are both, the system tells gold from predictions. */
function annotatorKey(table: ProfiledTable, { side, sharesFiles, field, runs }: ReadOptions): string | undefined {
  const namesModels = (key: string): boolean =>
    plainKey(key) === 'model' &&
    plainKey(runs ?? '') !== 'model' &&
    (sharesFiles || (side === 'predicted' && field !== undefined && keyNamed(field, table) === undefined)) === true &&
    table.values(key).every((value) => typeof value === 'string' && /\p{L}/u.test(value));
  const keys = table.keys.filter((key) => isAnnotatorKey(key) || namesModels(key));
  return keys.find((key) => isSystemKey(key) && table.values(key).length > 1) ?? keys[0];
}

/** A field setting may name a key, the wrapper, an annotator or a system. */
export function refuseUnknownField(tables: ProfiledTable[], options: ReadOptions): void {
  const { field } = options;
  if (field === undefined) return;
  const namesIn = (table: ProfiledTable): string[] => {
    const key = annotatorKey(table, options);
    return [
      ...new Set(
        (table.annotators ?? (key === undefined ? [] : table.values(key))).flatMap((name) => nameOf(name) ?? []),
      ),
    ];
  };
  const lacking = tables.filter(
    (table) =>
      keyNamed(field, table) === undefined &&
      field.replaceAll('[]', '') !== table.shape.wrapper &&
      !namesIn(table).includes(nameOf(field) ?? ''),
  );
  // A model may answer with a bare list in one file, and with the list under a key in the next.
  const mayLack = (table: ProfiledTable): boolean =>
    table.shape.holdsNoRows === true ||
    (lacking.length < tables.length && (table.keys.length === 0 || areSegments(table)));
  const table = lacking.find((each) => !mayLack(each));
  if (!table) return;
  const message = `Has no ${quote(field)} for \`${fieldSetting(options)}\`. It has ${listOfKeys([...table.keys, ...namesIn(table)])}.`;
  throw new SegEvalError({ file: table.file, message });
}

function runKey(table: ProfiledTable, { side, runs }: ReadOptions): string | undefined {
  if (side !== 'predicted' || runs === undefined || runs === 'file' || table.shape.holdsNoRows) return undefined;
  const key = keyNamed(runs, table);
  if (key !== undefined) return key;
  const message = `Has no ${quote(runs)} for \`runs\`. It has ${listOfKeys(table.keys)}. If each file is a run, set \`runs: file\`.`;
  throw new SegEvalError({ file: table.file, message });
}

function inferOrder(table: ProfiledTable, rows: Structure['rows'], taken: (string | undefined)[]): Structure['order'] {
  // A segment's own start places it, and may count from the start of a section.
  const mayOrder = (key: string): boolean =>
    isOrderKey(key) && (rows.value === 'unit' || !plainKey(key).startsWith('start'));
  const isNumber = (value: unknown): boolean => !Number.isNaN(numberOf(value));
  const key = table.paths.find(
    (each) =>
      !taken.includes(each) &&
      mayOrder(each) &&
      table.values(each).length > 1 &&
      holdsForMost(table.values(each), isNumber),
  );
  return choice(key, key === undefined ? "no key gives the rows' order, so it is the file's" : 'by its name');
}

export function inferStructure(table: ProfiledTable, options: ReadOptions, other?: OtherSide): Structure {
  const [annotator, run, set] = [annotatorKey(table, options), runKey(table, options), idAsSet(table, options)];
  const taken = [annotator, run, options.field && keyNamed(options.field, table)];
  const gold = options.side === 'predicted' ? other : undefined;
  const groupKeyBeside = memoize((field: string | undefined) => set ?? inferGroupKey(table, [...taken, field]));
  const repeats = (): boolean => {
    const { value } = groupKeyBeside(undefined);
    return value !== undefined && table.repeats(value);
  };
  // Gold that has only the predictions' field is read from it, and the gate then says that the two are the same.
  const found =
    inferField(table, options, repeats) ?? inferField(table, { ...options, excludedField: undefined }, repeats);
  if (!found) {
    const message = `Has no key that names a segmentation, only ${listOfKeys(table.keys)}.`;
    // Where a row is a whole document, a lone number is a note such as a latency, though it would read as one time.
    const idKey = gold && inferGroupId(table, taken, NO_CHOICE, gold).id.value;
    const areDocuments = table.isRowAFile || (idKey !== undefined && !table.repeats(idKey));
    const keys = table.paths.filter(
      (key) =>
        !(areDocuments && table.profile(key).holdsLabels && !table.profile(key).kinds.has('string')) &&
        mayHoldValue(key, { ...options, separators: [] }) &&
        !isOrderKey(key) &&
        (!isLikelyId(key) || table.repeats(key)),
    );
    throw new Doubt({ file: table.file, message }, options.side, fieldTrials(keys));
  }
  const { value: field } = found.field;
  if (found.rows.value === 'document') {
    const own = set ?? inferDocumentId(table, [...taken, field], other);
    const id = (!set && gold && keyWithGoldIds(table, [...taken, field], own, gold)) || own;
    return { ...found, id, order: NO_CHOICE, annotator, run };
  }
  const ids = set ? { id: set } : inferGroupId(table, [...taken, field], groupKeyBeside(field), gold);
  return { ...found, ...ids, order: inferOrder(table, found.rows, [...taken, field, ids.id.value]), annotator, run };
}
