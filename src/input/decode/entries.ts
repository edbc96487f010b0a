import type { Place } from '../../model/document.js';
import { placeOf, SegEvalError } from '../../model/errors.js';
import { LazyList, type Sequence } from '../../support/lazy-list.js';
import { groupBy } from '../../support/lists.js';
import { describe, quote } from '../../support/wording.js';
import { keyNamed, listOfKeys, plainKey } from '../infer/keys.js';
import { nameOf } from '../infer/values.js';
import { isObject } from '../open/cell-values.js';
import { NOTHING, type Reader } from '../open/sheet.js';
import { Table } from '../open/table.js';
import type { ReadOptions } from '../read-options.js';
import type { Fault } from './decoded.js';
import type { Structure } from './plan.js';

/** One document as one annotator, system or run wrote it, still to be decoded. */
export interface Entry extends Place {
  /** Absent where the file gives none, or from a row so broken that it is lost. */
  id: string | undefined;
  annotator: string | undefined;
  run: string | undefined;
  value: unknown;
  fault: Fault | undefined;
  table: Table;
  /** Its row in the table, or its rows in order. */
  rows: number | number[];
}

export type Entries = Sequence<Entry>;

export const firstRow = ({ rows }: Entry): number => (typeof rows === 'number' ? rows : rows[0]);

export const faultOf = (id: string | undefined, fault: Fault): string =>
  `${id === undefined ? 'This record' : `Document ${quote(id)}`} ${fault}`;

export const duplicateOf = (id: string | undefined, first: Place): string =>
  `Document ${quote(id ?? '')} is also at ${placeOf(first)}. Remove one, or tell them apart: by \`id-field\`, in gold by an \`annotator\` key, and in predictions by \`runs\`.`;

export const optionalReader = (table: Table, key: string | undefined): Reader =>
  key === undefined ? NOTHING : table.reader(key);

function runReader(table: Table, { side, runs }: ReadOptions): Reader {
  if (side !== 'predicted' || runs === undefined || runs === 'file') return NOTHING;
  const key = keyNamed(runs, table);
  if (key !== undefined) return table.reader(key);
  throw new SegEvalError({
    file: table.file,
    message: `Has no ${quote(runs)} for \`runs\`. It has ${listOfKeys(table.keys)}. If each file is a run, set \`runs: file\`.`,
  });
}

export const badId = (given: unknown): Fault =>
  `has ${describe(given)} as its id. Give every record a string, or a number of at most 15 digits.`;

export type Readers = Record<'id' | 'annotator' | 'run' | 'value', Reader>;

export const readersOf = (table: Table, { rows, field, id, annotator }: Structure, options: ReadOptions): Readers => ({
  id: optionalReader(table, id.value),
  annotator: optionalReader(table, annotator),
  run: runReader(table, options),
  value:
    field.value === undefined && rows.value === 'segment' ? table.recordReader(plainKey) : table.reader(field.value),
});

/** For a table in which a row is a document. `byOrder` numbers them. */
export function documentEntries(table: Table, structure: Structure, options: ReadOptions, byOrder: boolean): Entries {
  const read = readersOf(table, structure, options);
  const {
    id: { value: idKey },
    field: { value: field },
  } = structure;
  const whole = table.reader();
  const lacking = (row: number): Fault => {
    const record = whole(row);
    const found = isObject(record) ? `only ${listOfKeys(Object.keys(record))}` : describe(record);
    return `has no ${quote(field ?? '')}, but ${found}. Give every record the same keys.`;
  };
  const entryAt = (row: number): Entry => {
    const sheet = table.sheetIndex(row);
    const { file, lines, ids, annotators, faultAt } = table.sheets[sheet];
    const at = row - table.starts[sheet];
    const given = ids ? ids[at] : read.id(row);
    const id = byOrder ? String(row + 1) : nameOf(given);
    const value = read.value(row);
    const lacksId = id === undefined && (ids !== undefined || (idKey !== undefined && lines.length > 1));
    const fault =
      faultAt?.(at) ??
      (lacksId && isObject(whole(row) ?? {})
        ? badId(given)
        : value === undefined && field !== undefined
          ? lacking(row)
          : undefined);
    const annotator = nameOf(annotators ? annotators[at] : read.annotator(row));
    return { id, annotator, run: nameOf(read.run(row)), file, line: lines[at], value, fault, table, rows: row };
  };
  return new LazyList(table.length, entryAt, (row) => table.glance(row));
}

export const entriesByFile = (entries: Entry[]): Map<string, Entry[]> => groupBy(entries, ({ file }) => file);
