import { isSpace } from '../../model/text.js';
import { LazyList } from '../../support/lazy-list.js';
import { spreadOver } from '../../support/lists.js';
import type { Fault } from '../encodings/encoding.js';
import { isObject } from '../encodings/items.js';
import { NumberColumn } from './columns.js';
import { type Reader, recordReader, type Sheet } from './sheet.js';

/** The numbers of the lines that are not blank, and a reader of those lines. */
function indexLines(text: string): { lines: Int32Array; textOf: (row: number) => string } {
  const [starts, lines] = [new NumberColumn(), new NumberColumn()];
  let rows = 0;
  for (let line = 1, start = 0; start < text.length; line++) {
    const end = text.indexOf('\n', start) + 1 || text.length + 1;
    if (!isSpace(text.charCodeAt(start)) || text.slice(start, end).trim() !== '') lines.set(rows++, line);
    starts.set(line, (start = end));
  }
  return {
    lines: lines.first(rows),
    textOf: (row) => text.slice(starts.at(lines.at(row) - 1), starts.at(lines.at(row)) - 1),
  };
}

/** A record for each line, or nothing for one that is broken. */
export type LineParser = (lines: string[]) => unknown[];

/** In characters. */
const BATCH = 8000;

/** Where rows are read in order, those that follow are parsed with each. */
function readingAhead(count: number, textOf: (row: number) => string, parse: LineParser): Reader {
  let first = -1;
  let records: unknown[] = [];
  return (row) => {
    if (row >= first && row < first + records.length) return records[row - first];
    const lines = [textOf(row)];
    // A row may have been passed over, for being sampled already.
    const isNext = row >= first && row <= first + records.length + 1;
    for (let size = lines[0].length; isNext && size < BATCH && row + lines.length < count; ) {
      lines.push(textOf(row + lines.length));
      size += lines[lines.length - 1].length;
    }
    [first, records] = [row, parse(lines)];
    return records[0];
  };
}

/** Notes the keys of the rows that it reads, and which rows those are. */
function notingKeys(read: Reader, keys: string[], isParsed: Uint8Array): Reader {
  const known = new Set<string>();
  return (row) => {
    const record = read(row);
    isParsed[row] = 1;
    if (!isObject(record)) return record;
    let at = 0;
    for (const key in record) {
      // Most records have the keys of the first in its order, which spares the lookup.
      if (key === keys[at++] || known.has(key)) continue;
      known.add(key);
      keys.push(key);
    }
    return record;
  };
}

/** Enough to tell records from bare values. */
const FIRST_SAMPLE = 20;

/** A row a line, blank lines aside, each parsed when it is first read. `fault` says how a line may be broken. */
export function sheetOfLines(text: string, parse: LineParser, fault?: Fault): Sheet {
  const { lines, textOf } = indexLines(text);
  const keys: string[] = [];
  const isParsed = new Uint8Array(lines.length);
  const records = new LazyList(lines.length, notingKeys(readingAhead(lines.length, textOf, parse), keys, isParsed));
  for (const row of spreadOver(lines.length, FIRST_SAMPLE)) records.at(row);
  return {
    lines,
    keys,
    reader: (key) => recordReader((row) => records.at(row), key),
    faultAt: (row) => (records.at(row) === undefined ? fault : undefined),
    glance: (row) => void records.glance(row),
    findAllKeys() {
      for (let row = isParsed.indexOf(0); row >= 0; row = isParsed.indexOf(0, row)) records.glance(row);
    },
  };
}
