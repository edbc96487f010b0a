import type { Place } from '../model/document.js';
import { placeOf, SegEvalError } from '../model/errors.js';
import type { Span } from '../model/segmentation.js';
import { LazyList, type Sequence } from '../support/lazy-list.js';
import { groupBy } from '../support/lists.js';
import { describe, quote } from '../support/wording.js';
import { NOTHING, type Reader } from './containers/sheet.js';
import type { Table } from './containers/table.js';
import type { Fault } from './encodings/encoding.js';
import { isBlank, isObject, numberOf } from './encodings/items.js';
import { keyNamed, listOfKeys, plainKey } from './infer/keys.js';
import { nameOf } from './infer/values.js';
import { Allowance } from './limits.js';
import type { ReadOptions } from './options.js';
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

const optionalReader = (table: Table, key: string | undefined): Reader =>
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

const badId = (given: unknown): Fault =>
  `has ${describe(given)} as its id. Give every record a string, or a number of at most 15 digits.`;

type Readers = Record<'id' | 'annotator' | 'run' | 'value', Reader>;

function documentEntries(table: Table, structure: Structure, read: Readers): Entries {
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
    const id = nameOf(given);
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

/** The rows of one document, which need not stand together. */
interface Group extends Omit<Entry, 'value' | 'table' | 'rows'> {
  stretches: Span[];
}

function groupRows(
  table: Table,
  sheet: number,
  structure: Structure,
  read: Readers,
  known: Map<string, Group>,
): Group[] {
  const { file, lines, blocks, faultAt } = table.sheets[sheet];
  const start = table.starts[sheet];
  const hasIds = structure.id.value !== undefined;
  const groups: Group[] = [];
  const groupAt = (at: number, names: unknown[]): Group => {
    const key = JSON.stringify([hasIds ? '' : file, ...names.map(nameOf)]);
    let group = known.get(key);
    if (group) return group;
    const [name, annotator, run] = names.map(nameOf);
    const fault = hasIds && name === undefined ? (faultAt?.(at) ?? badId(names[0])) : undefined;
    group = { id: hasIds ? name : undefined, annotator, run, file, line: lines[at], fault, stretches: [] };
    known.set(key, group);
    groups.push(group);
    return group;
  };
  const idAt = hasIds ? read.id : (row: number): unknown => blocks?.[row - start];
  for (let row = start, end = start + lines.length; row < end; ) {
    const [first, id, annotator, run] = [row, idAt(row), read.annotator(row), read.run(row)];
    const group = groupAt(row - start, [id, annotator, run]);
    do {
      const fault = faultAt?.(row - start);
      if (fault !== undefined && group.fault === undefined) Object.assign(group, { fault, line: lines[row - start] });
    } while (++row < end && idAt(row) === id && read.annotator(row) === annotator && read.run(row) === run);
    group.stretches.push([first, row]);
  }
  return groups;
}

/** Sorts a document's rows by a key, and says what is wrong with that key's values. */
function sortRows(rows: number[], orderOf: Reader, key: string): { rows: number[]; fault?: Fault } {
  let [rising, last] = [0, Number.NEGATIVE_INFINITY];
  for (; rising < rows.length && last < (last = numberOf(orderOf(rows[rising]))); rising++);
  if (rising === rows.length || rows.length === 1) return { rows };
  const order = rows.map((row) => numberOf(orderOf(row)));
  const sorted = order.map((_, at) => at).sort((a, b) => order[a] - order[b]);
  const inOrder = sorted.map((at) => rows[at]);
  const twice = sorted.find((at, index) => Number.isNaN(order[at]) || order[at] === order[sorted[index - 1]]);
  if (twice === undefined || (key.startsWith('start') && !Number.isNaN(order[twice]))) return { rows: inOrder };
  const found = orderOf(rows[twice]);
  const fault = isBlank(found)
    ? `has a row without its ${quote(key)}. Give every row one.`
    : `has ${quote(key)} ${describe(found)} in more than one row. Remove the copy, or say what tells the rows apart with \`id-field\` or \`runs\`.`;
  return { rows: inOrder, fault };
}

function rowsIn(stretches: Span[]): number[] {
  const rows = new Array<number>(stretches.reduce((count, [first, end]) => count + end - first, 0));
  let count = 0;
  for (const [first, end] of stretches) for (let row = first; row < end; row++) rows[count++] = row;
  return rows;
}

function groupedEntries(table: Table, structure: Structure, read: Readers, options: ReadOptions): Entries {
  // A document's rows may go on in the next shard, unless each file is a run.
  const shared = new Map<string, Group>();
  const knownOf = (): Map<string, Group> =>
    options.side === 'predicted' && options.runs === 'file' ? new Map() : shared;
  const groups = table.sheets.flatMap((_, sheet) => groupRows(table, sheet, structure, read, knownOf()));
  const { value: orderKey } = structure.order;
  const orderOf = optionalReader(table, orderKey);
  return new LazyList(groups.length, (at): Entry => {
    const { id, annotator, run, file, line, fault, stretches } = groups[at];
    const rows = rowsIn(stretches);
    const sorted = orderKey === undefined ? { rows } : sortRows(rows, orderOf, orderKey);
    const value = sorted.rows.map((row) => read.value(row));
    return { id, annotator, run, file, line, value, fault: fault ?? sorted.fault, table, rows: sorted.rows };
  });
}

/** A table's entries, file by file. */
export function entriesOf(table: Table, structure: Structure, options: ReadOptions): Entries {
  const { rows, field, id, annotator } = structure;
  const read: Readers = {
    id: optionalReader(table, id.value),
    annotator: optionalReader(table, annotator),
    run: runReader(table, options),
    value:
      field.value === undefined && rows.value === 'segment' ? table.recordReader(plainKey) : table.reader(field.value),
  };
  const entries =
    rows.value === 'document'
      ? documentEntries(table, structure, read)
      : groupedEntries(table, structure, read, options);
  new Allowance('documents').spend(entries.length, table.file);
  return entries;
}

export const entriesByFile = (entries: Entry[]): Map<string, Entry[]> => groupBy(entries, ({ file }) => file);
