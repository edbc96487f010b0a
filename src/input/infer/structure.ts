import { SegEvalError } from '../../model/errors.js';
import { memoize } from '../../support/memoize.js';
import { quote } from '../../support/wording.js';
import { choice, type Structure } from '../decode/plan.js';
import { numberOf } from '../open/cell-values.js';
import { Table } from '../open/table.js';
import { fieldSetting, type ReadOptions } from '../read-options.js';
import { inferField } from './field.js';
import { groupIdOfGold, idAsSet, inferDocumentId, inferGroupId, type KnownToPartner } from './ids.js';
import { isAnnotatorKey, isOrderKey, keyNamed, listOfKeys, plainKey } from './keys.js';
import { isScalar, nameOf } from './values.js';

/** The annotators or systems that a table's rows name. */
const namesIn = (table: Table, key: string | undefined): Set<string | undefined> =>
  new Set(
    table.sheets
      .flatMap(({ annotators }) => annotators ?? [])
      .map(nameOf)
      .concat(key === undefined ? [] : table.column(key).map(nameOf)),
  );

function annotatorKey(table: Table, { sharesFiles }: ReadOptions): string | undefined {
  const keys = table.keys.filter(
    (key) =>
      isAnnotatorKey(key) ||
      (sharesFiles &&
        plainKey(key) === 'model' &&
        table.sample(key).every((value) => /\p{L}/u.test(String(value)) && isScalar(value))),
  );
  // Where there are both, it is the system that tells gold from predictions.
  return keys.find((key) => /system|model/.test(plainKey(key)) && new Set(table.sample(key)).size > 1) ?? keys[0];
}

/** A field setting that names no key may name the wrapper, an annotator or a system. */
function refuseUnknownField(table: Table, annotator: string | undefined, options: ReadOptions): void {
  const { field } = options;
  if (
    field === undefined ||
    keyNamed(field, table) !== undefined ||
    field.replaceAll('[]', '') === table.sheets[0].wrapper
  )
    return;
  const names = namesIn(table, annotator);
  if (names.has(nameOf(field))) return;
  const known = listOfKeys([...table.keys, ...[...names].filter((name) => name !== undefined)]);
  throw new SegEvalError({
    file: table.file,
    message: `Has no ${quote(field)} for \`${fieldSetting(options)}\`. It has ${known}.`,
  });
}

function inferOrder(table: Table, { rows, id, field }: Pick<Structure, 'rows' | 'id' | 'field'>): Structure['order'] {
  if (rows.value === 'document') return choice(undefined, '');
  // A segment's own start places it, and may count from the start of a section.
  const mayOrder = (key: string): boolean =>
    isOrderKey(key) && (rows.value === 'unit' || !plainKey(key).startsWith('start'));
  const key = [...table.keys, ...table.nestedKeys()].find(
    (each) =>
      each !== id.value &&
      each !== field.value &&
      mayOrder(each) &&
      new Set(table.sample(each)).size > 1 &&
      table.sample(each).every((value) => numberOf(value) >= 0),
  );
  return choice(key, key === undefined ? "no key gives the rows' order, so it is the file's" : 'by its name');
}

/** Decides how a table's rows make up documents. */
export function inferStructure(table: Table, options: ReadOptions, partner?: KnownToPartner): Structure {
  const annotator = annotatorKey(table, options);
  refuseUnknownField(table, annotator, options);
  const set = idAsSet(table, options);
  const taken = [annotator, ...[options.field, options.runs].map((name) => name && keyNamed(name, table))];
  const groupId = memoize(() => set ?? inferGroupId(table, taken));
  const repeats = memoize(() => {
    const { value } = groupId(0);
    return value !== undefined && table.repeats(value);
  });
  // Gold that has only the predictions' field is read from it, and the gate then says that the two are the same.
  const fieldBy = (given: ReadOptions): ReturnType<typeof inferField> => inferField(table, given, () => repeats(0));
  const found = fieldBy(options) ?? fieldBy({ ...options, excludedField: undefined });
  if (!found) {
    const message = `Has no key that names a segmentation, only ${listOfKeys(table.keys)}. Choose one with \`${fieldSetting(options)}\`.`;
    throw new SegEvalError({ file: table.file, message });
  }
  taken.push(found.field.value);
  const grouped = (): Structure['id'] => {
    const own = groupId(0).value === found.field.value ? inferGroupId(table, taken) : groupId(0);
    if (options.side !== 'predicted' || !partner) return own;
    const isSure = own.value !== undefined && partner(own.value)?.(nameOf(table.sample(own.value)[0]) ?? '');
    return (!isSure && groupIdOfGold(table, taken, partner)) || own;
  };
  const id = set ?? (found.rows.value === 'document' ? inferDocumentId(table, taken, partner) : grouped());
  return {
    ...found,
    container: table.sheets[0].container,
    wrapper: table.sheets[0].wrapper,
    id,
    order: inferOrder(table, { ...found, id }),
    annotator,
  };
}
