import type { Place } from '../../model/document.js';
import type { SavedText } from '../../model/text.js';
import { firstWhere, range } from '../../support/lists.js';
import { memoize } from '../../support/memoize.js';
import { returnsIn } from './bytes.js';
import { isBlank, isObject, isScalar, valueAlong } from './cell-values.js';
import { parseList } from './printed-lists.js';
import { keysOfAll, type Sheet } from './sheet.js';

/** A file and its rows in a table, from `start` up to `end`. */
export interface TableFile {
  path: string;
  /** The id of a document that fills the file and has no other id. */
  id: string;
  start: number;
  end: number;
}

export interface NamedSheet {
  path: string;
  id: string;
  sheet: Sheet;
}

/** pandas leaves an object in a cell as Python prints it. */
const unprinted = (cell: unknown): unknown =>
  typeof cell === 'string' && /^\[?\{['"]/.test(cell) ? (parseList(`[${cell}]`)?.[0] ?? cell) : cell;

function mayNest(values: readonly unknown[]): boolean {
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    if (typeof value === 'number' || (row > 0 && value === values[row - 1])) continue;
    if (
      typeof value === 'string'
        ? value[0] === '{' || value[1] === '{'
        : isObject(Array.isArray(value) ? value[0] : value)
    )
      return true;
  }
  return false;
}

/** An object with more keys than this maps ids to values, and its keys name no columns. */
const MOST_NESTED_KEYS = 100;

function pathsIn(values: readonly unknown[], depth: number): string[] {
  const objects = values.map((value): unknown => (Array.isArray(value) ? value[0] : value)).filter(isObject);
  const keys = keysOfAll(objects);
  if (keys.length > MOST_NESTED_KEYS) return [];
  const below = (key: string): string[] =>
    depth > 1
      ? pathsIn(
          objects.map((object) => object[key]),
          depth - 1,
        )
      : [];
  return keys.flatMap((key) => [key, ...below(key).map((path) => `${key}.${path}`)]);
}

/** The rows of files of one kind, one file after the other. */
export class Table {
  readonly length: number;
  readonly keys: string[];
  readonly files: TableFile[];
  readonly lines: ArrayLike<number | undefined>;
  readonly faults = new Map<number, string>();
  readonly ids: Sheet['ids'];
  readonly annotators: Sheet['annotators'];
  readonly blocks: Sheet['blocks'];
  private readonly sheets: Sheet[];

  constructor(named: NamedSheet[]) {
    let end = 0;
    this.files = named.map(({ path, id, sheet }) => {
      for (const [row, fault] of sheet.faults ?? []) this.faults.set(end + row, fault);
      return { path, id, start: end, end: (end += sheet.lines.length) };
    });
    this.length = end;
    this.sheets = named.map(({ sheet }) => sheet);
    this.keys = keysOfAll(this.sheets, ({ keys }: Sheet) => keys);
    this.lines = this.joined(({ lines }) => lines);
    const [first] = this.sheets;
    this.ids = first.ids && this.joined(({ ids = [] }) => ids);
    this.annotators = first.annotators && this.joined(({ annotators = [] }) => annotators);
    this.blocks = first.blocks && this.joined(({ blocks = [] }) => blocks);
  }

  /** The file that messages about the whole table name. */
  get file(): string {
    return this.files[0].path;
  }

  placeOf(row: number): Place {
    return { file: this.files[this.fileIndexOf(row)].path, line: this.lines[row] };
  }

  /** A row's text under a key, if it has one. In a table, the row's first line end shows whether the text had CRLF. */
  textAt(path: string, row: number): SavedText | undefined {
    const content = this.column(path)[row];
    if (typeof content !== 'string') return undefined;
    const { endsInReturn } = this.sheets[this.fileIndexOf(row)];
    const hadReturns = endsInReturn && content.includes('\n') && endsInReturn(this.lines[row] ?? 0);
    return hadReturns ? { content, findReturns: () => returnsIn(content.replaceAll('\n', '\r\n')) } : { content };
  }

  private fileIndexOf(row: number): number {
    return firstWhere(this.files.length, (at) => this.files[at].end > row);
  }

  /** What each row holds under a key or a dotted path. Without a path, these are the whole rows. */
  readonly column = memoize((path: string | undefined): readonly unknown[] => {
    if (path === undefined) return this.sheets[0].records ? this.joined(({ records = [] }) => records) : this.rows();
    if (this.keys.includes(path)) return this.joined((sheet) => sheet.column(path));
    const [key, ...below] = path.split('.');
    return this.keys.includes(key)
      ? this.parsed(key).map((value) => valueAlong(value, below))
      : new Array<unknown>(this.length).fill(undefined);
  });

  /** A column in which the objects that were printed into cells are objects again. */
  readonly parsed = memoize((key: string): readonly unknown[] => this.column(key).map(unprinted));

  /** A column's values that are not blank. A string, a number or a boolean is listed once. */
  readonly values = memoize((path: string | undefined): unknown[] => {
    const isKnown = path !== undefined && this.keys.includes(path) && this.sheets[0].valuesOf !== undefined;
    const all = isKnown ? this.joined((sheet) => sheet.valuesOf?.(path) ?? []) : this.column(path);
    const scalars = new Set<unknown>();
    const others: unknown[] = [];
    for (let row = 0; row < all.length; row++) {
      const value = all[row];
      if (isBlank(value) || (row > 0 && value === all[row - 1])) continue;
      if (isScalar(value)) scalars.add(value);
      else others.push(value);
    }
    return scalars.size > 0 ? [...scalars, ...others] : others;
  });

  private nested: string[] | undefined;

  /** The dotted paths that any row has below the keys, two levels deep. */
  get nestedKeys(): string[] {
    this.nested ??= this.keys
      .filter((key) => mayNest(this.sheets[0].valuesOf ? this.values(key) : this.column(key)))
      .flatMap((key) => pathsIn(this.parsed(key), 2).map((path) => `${key}.${path}`));
    return this.nested;
  }

  private rows(): unknown[] {
    const columns = this.keys.map((key) => [key, this.column(key)] as const);
    return range(this.length).map((row) => Object.fromEntries(columns.map(([key, column]) => [key, column[row]])));
  }

  private joined<List extends ArrayLike<unknown>>(listOf: (sheet: Sheet) => List): List {
    if (this.sheets.length === 1) return listOf(this.sheets[0]);
    return this.sheets.flatMap((sheet) => Array.from(listOf(sheet))) as unknown as List;
  }
}
