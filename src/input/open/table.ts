import { spreadOver } from '../../support/lists.js';
import { memoize } from '../../support/memoize.js';
import type { Choice } from '../decode/plan.js';
import { isBlank, isObject, numberOf } from './cell-values.js';
import { parseList } from './printed-lists.js';
import type { Container, NumberReader, Reader, Sheet } from './sheet.js';

export interface FileSheet extends Sheet {
  container: Choice<Container>;
  file: string;
  /** The id of a document that fills the file and has no other. */
  fileId: string;
}

/** pandas leaves an object in a cell as Python prints it. */
const unprinted = (cell: unknown): unknown =>
  typeof cell === 'string' && /^\[?\{['"]/.test(cell) ? (parseList(`[${cell}]`)?.[0] ?? cell) : cell;

/** Follows keys through objects, and through the items of any list on the way. */
export const valueAlong = (value: unknown, keys: string[]): unknown =>
  keys.reduce((outer, key) => {
    const step = (item: unknown): unknown => (isObject(item) ? item[key] : undefined);
    return Array.isArray(outer) ? outer.flat().map(step) : step(outer);
  }, value);

function pathsIn(value: unknown, depth: number): string[] {
  const inner: unknown = Array.isArray(value) ? value[0] : value;
  if (depth === 0 || !isObject(inner)) return [];
  const keys = Object.keys(inner).slice(0, 100);
  return keys.flatMap((key) => [key, ...pathsIn(inner[key], depth - 1).map((path) => `${key}.${path}`)]);
}

const SAMPLED_ROWS = 1000;

const keysOf = (sheets: Sheet[]): string[] => [...new Set(sheets.flatMap(({ keys }) => keys))];

/** The rows of files of one kind, one after the other. */
export class Table {
  readonly length: number;
  /** Those of the sampled rows, and of any others that were parsed when the table was made. */
  readonly keys: string[];
  /** The row at which each sheet starts. */
  readonly starts: number[] = [];
  private readonly sheetOfRow: Int32Array;

  constructor(readonly sheets: FileSheet[]) {
    this.length = sheets.reduce((start, { lines }) => this.starts.push(start) && start + lines.length, 0);
    this.sheetOfRow = new Int32Array(sheets.length > 1 ? this.length : 0);
    this.starts.forEach((start, at) => this.sheetOfRow.fill(at, start, start + sheets[at].lines.length));
    if (sheets.some(({ glance }) => glance)) this.sample(undefined);
    this.keys = keysOf(sheets);
  }

  /** The same table, unless the rows that were not sampled have further keys. */
  withAllKeys(): Table {
    for (const sheet of this.sheets) sheet.findAllKeys?.();
    return keysOf(this.sheets).length > this.keys.length ? new Table(this.sheets) : this;
  }

  /** Which of the sheets holds a row. */
  sheetIndex(row: number): number {
    return this.sheets.length > 1 ? this.sheetOfRow[row] : 0;
  }

  glance(row: number): void {
    const at = this.sheetIndex(row);
    this.sheets[at].glance?.(row - this.starts[at]);
  }

  get file(): string {
    return this.sheets[0].file;
  }

  /** Reads a key or a dotted path. Without one it reads whole rows. */
  reader(path?: string): Reader {
    return this.readerOf(path);
  }

  /** Kept, since making one visits every file. */
  private readonly readerOf = memoize((path: string | undefined): Reader => {
    if (path !== undefined && !this.keys.includes(path) && path.includes('.')) {
      const [key, ...below] = path.split('.');
      const read = this.reader(key);
      return (row) => valueAlong(unprinted(read(row)), below);
    }
    return this.across(this.sheets.map((sheet) => sheet.reader(path)));
  });

  numberReader(path: string): NumberReader {
    const quick = this.sheets.flatMap((sheet) => sheet.numberReader?.(path) ?? []);
    if (quick.length === this.sheets.length) return this.across(quick);
    const read = this.reader(path);
    return (row) => numberOf(read(row));
  }

  /** Joins a reader for each sheet into one. */
  private across<Value>(readers: ((row: number) => Value)[]): (row: number) => Value {
    const { sheetOfRow, starts } = this;
    return readers.length === 1 ? readers[0] : (row) => readers[sheetOfRow[row]](row - starts[sheetOfRow[row]]);
  }

  /** Whole rows. Those of a spreadsheet get plain keys, and what pandas printed into a cell is an object again. */
  recordReader(plainKey: (key: string) => string): Reader {
    if (this.sheets[0].container.value !== 'table') return this.reader();
    const readers = this.keys.map((key) => [plainKey(key), this.reader(key)] as const);
    return (row) =>
      Object.fromEntries(readers.map(([key, read]) => [key, key === 'metadata' ? unprinted(read(row)) : read(row)]));
  }

  column(path?: string): unknown[] {
    const read = this.reader(path);
    const values = new Array<unknown>(this.length);
    for (let row = 0; row < values.length; row++) values[row] = read(row);
    return values;
  }

  /** Whether two rows of one file have the same value. Across files, so do the numbers of chapters. */
  repeats(path: string): boolean {
    const read = this.reader(path);
    return this.sheets.some(({ lines }, sheet) => {
      const seen = new Set<unknown>();
      for (let row = 0; row < lines.length; row++)
        if (seen.add(read(this.starts[sheet] + row)).size <= row) return true;
      return false;
    });
  }

  /** The values that are not blank, in rows from all over the table. */
  readonly sample = memoize((path: string | undefined): unknown[] => {
    const read = this.reader(path);
    return spreadOver(this.length, SAMPLED_ROWS)
      .map((row) => read(row))
      .filter((value) => !isBlank(value));
  });

  /** The dotted paths below the keys, as the first values show them. */
  nestedKeys(): string[] {
    return this.keys.flatMap((key) => pathsIn(unprinted(this.sample(key)[0]), 2).map((path) => `${key}.${path}`));
  }
}
