import { isSpace } from '../../model/text.js';
import { spreadOver } from '../../support/lists.js';
import type { Fault } from '../decode/decoded.js';
import { isObject } from './cell-values.js';
import { NumberColumn } from './columns.js';
import { recordReader, type Sheet } from './sheet.js';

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

const [UNPARSED, PARSED, KEPT] = [0, 1, 2];

/** Parses lines when they are first read, and with them those that follow, if they are read in order. */
class Records {
  /** Those of the rows that were parsed. */
  readonly keys: string[] = [];
  private readonly knownKeys = new Set<string>();
  private readonly states: Uint8Array;
  private readonly kept: unknown[];
  private unkept: number;
  /** The rows that a glance parsed, from row `first` on. They are let go at the next. */
  private first = 0;
  private batch: unknown[] = [];
  /** The row after those that were last kept. */
  private next = -1;

  constructor(
    private readonly length: number,
    private textOf: (row: number) => string,
    private readonly parse: LineParser,
  ) {
    this.states = new Uint8Array(length);
    this.kept = new Array<unknown>((this.unkept = length));
  }

  at(row: number): unknown {
    if (this.isInBatch(row)) return this.batch[row - this.first];
    if (this.states[row] !== KEPT) this.keepFrom(row);
    return this.kept[row];
  }

  glance(row: number): void {
    if (this.isInBatch(row) || this.states[row] === KEPT) return;
    [this.first, this.batch] = [row, this.parseFrom(row, BATCH)];
  }

  findAllKeys(): void {
    for (let row = this.states.indexOf(UNPARSED); row >= 0; row = this.states.indexOf(UNPARSED, row))
      this.parseFrom(row, BATCH);
  }

  private isInBatch(row: number): boolean {
    return row >= this.first && row < this.first + this.batch.length;
  }

  private keepFrom(row: number): void {
    // The row before may have been kept as a sample.
    const records = this.parseFrom(row, row === this.next || row === this.next + 1 ? BATCH : 0);
    this.next = row;
    for (const record of records) {
      if (this.states[this.next] !== KEPT) this.unkept--;
      this.states[this.next] = KEPT;
      this.kept[this.next++] = record;
    }
    // The text may be as large as the records, and can now go.
    if (this.unkept === 0) this.textOf = () => '';
  }

  private parseFrom(row: number, size: number): unknown[] {
    const lines: string[] = [];
    for (let at = row, left = size; left >= 0 && at < this.length; at++) {
      const line = this.textOf(at);
      left -= line.length;
      lines.push(line);
    }
    const records = this.parse(lines);
    for (let at = 0; at < records.length; at++) {
      if (this.states[row + at] !== UNPARSED) continue;
      this.states[row + at] = PARSED;
      this.noteKeys(records[at]);
    }
    return records;
  }

  private noteKeys(record: unknown): void {
    if (!isObject(record)) return;
    const { keys, knownKeys } = this;
    let at = 0;
    for (const key in record) {
      // Most records have the keys of the first in its order, which spares the lookup.
      if (key === keys[at++] || knownKeys.has(key)) continue;
      knownKeys.add(key);
      keys.push(key);
    }
  }
}

/** Enough to tell records from bare values. */
const FIRST_SAMPLE = 20;

/** A row a line, blank lines aside. `fault` says how a line may be broken. */
export function sheetOfLines(text: string, parse: LineParser, fault?: Fault): Sheet {
  const { lines, textOf } = indexLines(text);
  const records = new Records(lines.length, textOf, parse);
  for (const row of spreadOver(lines.length, FIRST_SAMPLE)) records.at(row);
  return {
    lines,
    keys: records.keys,
    reader: (key) => recordReader((row) => records.at(row), key),
    faultAt: (row) => (records.at(row) === undefined ? fault : undefined),
    glance: (row) => records.glance(row),
    findAllKeys: () => records.findAllKeys(),
  };
}
