import type { Place } from '../../model/document.js';
import { placeOf } from '../../model/errors.js';
import { pick, range } from '../../support/lists.js';
import { describe, quote, quoteKey, quoteKeys } from '../../support/wording.js';
import { isObject, nameOf, numberOf } from '../open/cell-values.js';
import { Table } from '../open/table.js';
import type { Fault } from './decoded.js';
import { answerIn } from './model-answers.js';
import { plainKey } from './plain-key.js';
import type { FileShape, Structure } from './plan.js';

/** One document as one annotator, system or run wrote it, still to be decoded. */
export interface Entry extends Place {
  /** Absent where the file gives none, or where the row is so broken that the id is lost. */
  id: string | undefined;
  annotator: string | undefined;
  run: string | undefined;
  value: unknown;
  fault: Fault | undefined;
  table: Table;
  /** Its first row in the table. */
  row: number;
  /** All its rows in order, where a row is a unit or a segment. */
  rows: number[] | undefined;
}

export const faultOf = (id: string | undefined, fault: Fault): string =>
  `${id === undefined ? 'This record' : `Document ${quote(id)}`} ${fault}`;

export const duplicateOf = (id: string | undefined, first: Place): string =>
  `Document ${quote(id ?? '')} is also at ${placeOf(first)}. Remove one. If they are different documents, set \`id-field\`. If they are from different annotators, add an \`annotator\` key. If they are different runs, set \`runs\`.`;

/** What an entry has under a key. With `areUnits`, that is the list of its rows' values. */
export function valueUnder({ table, row, rows }: Entry, key: string, areUnits = false): unknown {
  const column = table.column(key);
  return areUnits && rows ? pick(column, rows) : column[row];
}

export const EMPTY_FILE = 'is an empty file. Write it again, or for a prediction set `on-invalid: unsegmented`.';

const badId = (given: unknown): Fault =>
  `has ${describe(given)} as its id. Give every record a string, or a number of at most 15 digits.`;

type RowValues = readonly unknown[];

/** The columns that say whose row each row is. */
function ownerColumns(table: Table, { id, annotator, run }: Structure): Record<string, RowValues | undefined> {
  const under = (key: string | undefined): RowValues | undefined => (key === undefined ? undefined : table.column(key));
  return { ids: table.ids ?? under(id.value), annotators: table.annotators ?? under(annotator), runs: under(run) };
}

/** For a table in which a row is a document. */
function documentEntries(table: Table, structure: Structure): Entry[] {
  const { ids, annotators, runs } = ownerColumns(table, structure);
  const { value: field } = structure.field;
  const values = table.column(structure.replies?.column ?? field);
  const lacking = (record: unknown): Fault => {
    const found = isObject(record) ? `only ${quoteKeys(Object.keys(record)) || 'no keys'}` : describe(record);
    return `has no ${quoteKey(field ?? '')}, but ${found}. Give every record the same keys.`;
  };
  const { lines, faults } = table;
  const entries = new Array<Entry>(table.length);
  for (const { path: file, start, end } of table.files) {
    // A file of one record may go by its name.
    const needsIds = ids !== undefined && (table.ids !== undefined || end - start > 1);
    for (let row = start; row < end; row++) {
      const id = nameOf(ids?.[row]);
      let value = values[row];
      let fault = faults.size > 0 ? faults.get(row) : undefined;
      if (needsIds && id === undefined && isObject(table.column(undefined)[row] ?? {})) fault ??= badId(ids[row]);
      if (value === undefined && field !== undefined) fault ??= lacking(table.column(undefined)[row]);
      if (structure.replies) {
        const answer = answerIn(value, structure.replies);
        if (answer.ok) value = answer.value;
        else fault ??= answer.fault;
      }
      const annotator = nameOf(annotators?.[row]);
      const run = nameOf(runs?.[row]);
      entries[row] = { id, annotator, run, file, line: lines[row], value, fault, table, row, rows: undefined };
    }
  }
  return entries;
}

/** Sorts a document's rows by a key, and says what is wrong with that key's values. */
function sortRows(rows: number[], column: RowValues, key: string): Fault | undefined {
  const orderOf = (row: number): number => numberOf(column[row]);
  let rising = 0;
  for (let last = -Infinity; rising < rows.length; rising++) {
    const order = orderOf(rows[rising]);
    if (!(order > last)) break;
    last = order;
  }
  if (rising === rows.length) return undefined;
  const unnumbered = rows.find((row) => Number.isNaN(orderOf(row)));
  if (unnumbered !== undefined)
    return `has a row with ${describe(column[unnumbered] ?? undefined)} as its ${quoteKey(key)}. Give every row a number.`;
  rows.sort((a, b) => orderOf(a) - orderOf(b));
  // Two units may well start at the same time.
  const twice = key.startsWith('start')
    ? undefined
    : rows.find((row, at) => at > 0 && orderOf(row) === orderOf(rows[at - 1]));
  if (twice === undefined) return undefined;
  return `has ${quoteKey(key)} ${describe(column[twice])} in more than one row. Remove the copy, or say what tells the rows apart with \`id-field\` or \`runs\`.`;
}

/** Rows as objects. The headings of a spreadsheet become plain keys, and its printed `metadata` an object. */
function wholeRows(table: Table, isSpreadsheet: boolean): RowValues {
  if (!isSpreadsheet) return table.column(undefined);
  const columns = table.keys.map(
    (key) => [plainKey(key), plainKey(key) === 'metadata' ? table.parsed(key) : table.column(key)] as const,
  );
  return range(table.length).map((row) => Object.fromEntries(columns.map(([key, column]) => [key, column[row]])));
}

/** The first row before `end` at which any of the columns has another value than in the row `first`. */
function nextChange(columns: RowValues[], first: number, end: number): number {
  let change = end;
  for (const column of columns) {
    let row = first + 1;
    while (row < change && column[row] === column[first]) row++;
    change = row;
  }
  return change;
}

/** For a table in which a row is a unit or a segment. The rows of one document need not stand together. */
function groupedEntries(table: Table, plan: Structure & FileShape, isRunAFile: boolean): Entry[] {
  const { ids, annotators, runs } = ownerColumns(table, plan);
  const groups = ids ?? (plan.unnamedGroups === undefined ? table.blocks : table.column(plan.unnamedGroups));
  const owners = [groups, annotators, runs].filter((column) => column !== undefined);
  const entries = new Map<string, Entry & { rows: number[] }>();
  for (const { path: file, start, end } of table.files) {
    // A document with an id may go on in the next file.
    const scope = ids && !isRunAFile ? '' : file;
    for (let row = start; row < end; ) {
      const [name, annotator, run] = [nameOf(groups?.[row]), nameOf(annotators?.[row]), nameOf(runs?.[row])];
      const key = `${scope}\0${annotator ?? ''}\0${run ?? ''}\0${name ?? ''}`;
      let entry = entries.get(key);
      if (!entry) {
        const fault = ids && name === undefined ? (table.faults.get(row) ?? badId(ids[row])) : undefined;
        entry = {
          id: ids && name,
          annotator,
          run,
          file,
          line: table.lines[row],
          value: [],
          fault,
          table,
          row,
          rows: [],
        };
        entries.set(key, entry);
      }
      const next = nextChange(owners, row, end);
      const rows = new Array<number>(next - row);
      for (let at = 0; at < rows.length; at++) rows[at] = row++;
      if (entry.rows.length === 0) entry.rows = rows;
      else for (const each of rows) entry.rows.push(each);
    }
  }
  const { field, order, rows, container } = plan;
  const isWhole = field.value === undefined && rows.value === 'segment';
  const values = isWhole ? wholeRows(table, container.value === 'table') : table.column(field.value);
  for (const entry of entries.values()) {
    const broken = table.faults.size > 0 ? entry.rows.find((row) => table.faults.has(row)) : undefined;
    if (broken !== undefined) Object.assign(entry, { fault: table.faults.get(broken), ...table.placeOf(broken) });
    if (order.value !== undefined) entry.fault ??= sortRows(entry.rows, table.column(order.value), order.value);
    entry.row = entry.rows[0];
    entry.value = pick(values, entry.rows);
  }
  return [...entries.values()];
}

export const entriesOf = (table: Table, plan: Structure & FileShape, isRunAFile: boolean): Entry[] =>
  plan.rows.value === 'document' ? documentEntries(table, plan) : groupedEntries(table, plan, isRunAFile);
