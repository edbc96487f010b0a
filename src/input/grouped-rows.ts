// Entries from tables in which a row is a unit or a segment.

import type { Span } from '../model/segmentation.js';
import { LazyList } from '../support/lazy-list.js';
import { describe, quote } from '../support/wording.js';
import type { Fault } from './decode/decoded.js';
import { badId, type Entries, type Entry, type Readers, readersOf } from './decode/entries.js';
import type { Structure } from './decode/plan.js';
import { nameOf } from './infer/values.js';
import { isBlank } from './open/cell-values.js';
import { NOTHING, type NumberReader, type Reader } from './open/sheet.js';
import { Table } from './open/table.js';
import type { ReadOptions } from './read-options.js';

/** The rows of one document, which need not stand together. */
interface Group extends Omit<Entry, 'value' | 'table' | 'rows'> {
  stretches: Span[];
}

/** The first row before `end` with another value than the row `first` has. */
function nextChange(read: Reader, first: number, end: number): number {
  const value = read(first);
  let row = first + 1;
  while (row < end && read(row) === value) row++;
  return row;
}

/** Adds one sheet's rows to the groups. `scope` keeps them apart from the groups of other sheets. */
function groupRows(
  table: Table,
  sheet: number,
  hasIds: boolean,
  read: Readers,
  groups: Map<string, Group>,
  scope: string,
): void {
  const { file, lines, blocks, faultAt } = table.sheets[sheet];
  const start = table.starts[sheet];
  const end = start + lines.length;
  const idAt: Reader = hasIds ? read.id : (row) => blocks?.[row - start];
  const parting = [idAt, read.annotator, read.run].filter((reader) => reader !== NOTHING);
  const isByName = scope === '' && read.annotator === NOTHING && read.run === NOTHING;
  const changes = parting.map(() => start);
  for (let first = start; first < end; ) {
    const [name, annotator, run] = [nameOf(idAt(first)), nameOf(read.annotator(first)), nameOf(read.run(first))];
    // The name alone is a key that need not be made.
    const key = isByName ? (name ?? '') : `${scope}\0${annotator ?? ''}\0${run ?? ''}\0${name ?? ''}`;
    let group = groups.get(key);
    if (!group) {
      const fault = hasIds && name === undefined ? (faultAt?.(first - start) ?? badId(idAt(first))) : undefined;
      group = { id: hasIds ? name : undefined, annotator, run, file, line: lines[first - start], fault, stretches: [] };
      groups.set(key, group);
    }
    let next = end;
    for (let at = 0; at < parting.length; at++) {
      if (changes[at] === first) changes[at] = nextChange(parting[at], first, end);
      next = Math.min(next, changes[at]);
    }
    for (let at = first - start; faultAt && group.fault === undefined && at < next - start; at++) {
      const fault = faultAt(at);
      if (fault !== undefined) Object.assign(group, { fault, line: lines[at] });
    }
    // A list made by `push` takes room for 17.
    if (group.stretches.length === 0) group.stretches = [[first, next]];
    else group.stretches.push([first, next]);
    first = next;
  }
}

/** A group's rows as they stand, their values, and whether `orderOf` rises over them. */
function rowsIn(
  stretches: Span[],
  valueOf: Reader,
  orderOf: NumberReader,
): { rows: number[]; value: unknown[]; rises: boolean } {
  let count = 0;
  for (let at = 0; at < stretches.length; at++) count += stretches[at][1] - stretches[at][0];
  const found = { rows: new Array<number>(count), value: new Array<unknown>(count), rises: true };
  for (let stretch = 0, at = 0, last = -Infinity; stretch < stretches.length; stretch++) {
    for (let row = stretches[stretch][0], end = stretches[stretch][1]; row < end; row++, at++) {
      const place = orderOf(row);
      if (at > 0 && !(place > last)) found.rises = false;
      last = place;
      found.rows[at] = row;
      found.value[at] = valueOf(row);
    }
  }
  return found;
}

/** Gives the places of a document's rows in the order of a key, and says what is wrong with that key's values. */
function sortRows(
  rows: number[],
  orderOf: NumberReader,
  table: Table,
  key: string,
): { places: number[]; fault?: Fault } {
  const order = rows.map((row) => orderOf(row));
  const sorted = order.map((_, at) => at).sort((a, b) => order[a] - order[b]);
  const twice = sorted.find((at, index) => Number.isNaN(order[at]) || order[at] === order[sorted[index - 1]]);
  if (twice === undefined || (key.startsWith('start') && !Number.isNaN(order[twice]))) return { places: sorted };
  const found = table.reader(key)(rows[twice]);
  const fault = isBlank(found)
    ? `has a row without its ${quote(key)}. Give every row one.`
    : `has ${quote(key)} ${describe(found)} in more than one row. Remove the copy, or say what tells the rows apart with \`id-field\` or \`runs\`.`;
  return { places: sorted, fault };
}

export function groupedEntries(table: Table, structure: Structure, options: ReadOptions): Entries {
  const read = readersOf(table, structure, options);
  const hasIds = structure.id.value !== undefined;
  // A document's rows may go on in the next shard, unless each file is a run.
  const spansFiles = hasIds && !(options.side === 'predicted' && options.runs === 'file');
  const byKey = new Map<string, Group>();
  table.sheets.forEach((_, sheet) => groupRows(table, sheet, hasIds, read, byKey, spansFiles ? '' : String(sheet)));
  const groups = [...byKey.values()];
  const { value: orderKey } = structure.order;
  const orderOf = orderKey === undefined ? (row: number): number => row : table.numberReader(orderKey);
  return new LazyList(groups.length, (at): Entry => {
    const { id, annotator, run, file, line, fault, stretches } = groups[at];
    const listed = rowsIn(stretches, read.value, orderOf);
    const sorted = orderKey === undefined || listed.rises ? undefined : sortRows(listed.rows, orderOf, table, orderKey);
    const rows = sorted?.places.map((place) => listed.rows[place]) ?? listed.rows;
    const value = sorted?.places.map((place) => listed.value[place]) ?? listed.value;
    return { id, annotator, run, file, line, value, fault: fault ?? sorted?.fault, table, rows };
  });
}
