import Papa from 'papaparse';
import { SegEvalError } from '../../model/errors.js';
import { lineAt } from '../../support/lines.js';

/** How the text of a CSV or TSV file falls into rows and cells. */
export interface Dialect {
  delimiter: string;
  /** The row of the header, counted from 0. It is -1 if there is no header. */
  headerRow: number;
  names: string[];
  /** A cell may stand in quotation marks. Otherwise those are ordinary characters. */
  isQuoted: boolean;
  /** Spaces follow the delimiters, as in a table that was typed by hand. */
  isPadded: boolean;
}

const RECENT_TEXTS = 4096;

/** The cells of one column. A text that recurs is kept once, so that a million rows are not a million strings. */
export class CellColumn {
  texts = [''];
  /** Each row's place in `texts`. */
  private codes: Int32Array;
  /** The code of the latest text that ended in each way. */
  private readonly recent: Int32Array;

  constructor(expectedRows: number) {
    this.codes = new Int32Array(expectedRows);
    this.recent = new Int32Array(Math.min(RECENT_TEXTS, 2 ** Math.ceil(Math.log2(expectedRows))));
  }

  set(row: number, text: string): void {
    if (row >= this.codes.length) {
      const known = this.codes;
      this.codes = new Int32Array(2 * row);
      this.codes.set(known);
    }
    let slot = 0;
    for (let at = Math.max(0, text.length - 3); at < text.length; at++) slot = 10 * slot + text.charCodeAt(at);
    slot &= this.recent.length - 1;
    if (this.texts[this.recent[slot]] !== text) this.recent[slot] = this.texts.push(text) - 1;
    this.codes[row] = this.recent[slot];
  }

  cells(length: number): string[] {
    const cells = new Array<string>(length);
    for (let row = 0; row < length; row++) cells[row] = this.texts[row < this.codes.length ? this.codes[row] : 0];
    return cells;
  }
}

export interface Cells {
  /** One for each name of the dialect. */
  columns: CellColumn[];
  /** The cells of the rows that run on past the last column. */
  beyond: Map<number, string[]>;
  lines: Int32Array;
}

/** In characters. The parser makes a list for each row, and the lists of a whole file would not fit in memory. */
const BATCH = 4000;

/** Parses a text some rows at a time. A batch stops before a row with a misplaced quotation mark. */
function* batchesOf(text: string, parser: Papa.Parser): Generator<{ rows: string[][]; isBroken: boolean }> {
  for (let start = 0, size = BATCH; start < text.length; ) {
    const end = text.indexOf('\n', start + size) + 1 || text.length;
    const isLast = end === text.length;
    const { data, errors, meta } = parser.parse(text.slice(start, end), start, !isLast) as Papa.ParseResult<string[]>;
    yield { rows: errors.length > 0 ? data.slice(0, errors[0].row) : data, isBroken: errors.length > 0 };
    // One quoted cell may be longer than a batch.
    size = meta.cursor > start ? BATCH : 2 * (end - start);
    start = isLast ? end : meta.cursor;
  }
}

const parserOf = ({ delimiter, isQuoted }: Pick<Dialect, 'delimiter' | 'isQuoted'>, preview = 0): Papa.Parser =>
  new Papa.Parser({ delimiter, newline: '\n', fastMode: !isQuoted, preview });

/** The first rows of a text, as they are written. */
export const firstRows = (text: string, dialect: Pick<Dialect, 'delimiter' | 'isQuoted'>, count: number): string[][] =>
  (parserOf(dialect, count).parse(text.slice(0, 1 << 16), 0, false) as Papa.ParseResult<string[]>).data;

/** Without the padding, and without the empty cells that spreadsheets add at the end of a row. */
export function trimmedCells(row: string[]): string[] {
  const cells = row.map((cell) => cell.trim());
  return cells.slice(0, cells.findLastIndex(Boolean) + 1);
}

/** Cells lose the spaces around them, except in the columns that hold text, since offsets count those spaces. */
export function readCells(text: string, file: string, dialect: Dialect, holdsText?: (name: string) => boolean): Cells {
  const { delimiter, names, headerRow } = dialect;
  const mostRows = lineAt(text, text.length);
  const { columns, beyond, lines }: Cells = {
    columns: names.map(() => new CellColumn(Math.min(mostRows, Math.ceil(text.length / names.length)))),
    beyond: new Map(),
    lines: new Int32Array(mostRows),
  };
  const hasQuotes = dialect.isQuoted && text.includes('"');
  const isData = (cells: string[]): boolean => {
    const first = cells[0].trim();
    // Joining files repeats their header.
    if (first === names[0] && headerRow >= 0 && names.every((name, at) => name === cells[at]?.trim())) return false;
    return first !== '' || cells.some((cell) => cell.trim() !== '');
  };
  let [row, line, count] = [0, 1, 0];
  const store = (cells: string[]): void => {
    if (row++ > headerRow && isData(cells)) {
      for (let at = 0; at < cells.length && at < columns.length; at++) columns[at].set(count, cells[at]);
      const rest = cells.length > names.length ? trimmedCells(cells.slice(names.length)) : undefined;
      if (rest?.length) beyond.set(count, rest);
      lines[count++] = line;
    }
    line++;
    if (hasQuotes) for (const cell of cells) line += lineAt(cell, cell.length) - 1;
  };
  // The parser takes a quotation mark as one only right after the delimiter.
  const padding = new RegExp(`([${delimiter}]|^) *((?:"[^"]*")*)`, 'gm');
  const unpadded = dialect.isPadded ? text.replace(padding, '$1$2') : text;
  for (const { rows, isBroken } of batchesOf(unpadded, parserOf(dialect))) {
    for (const cells of rows) store(cells);
    const message = 'Has a misplaced quotation mark. Inside a quoted cell, write each quotation mark twice.';
    if (isBroken) throw new SegEvalError({ file, line, message });
  }
  for (const [at, column] of columns.entries())
    if (!holdsText?.(names[at])) column.texts = column.texts.map((cell) => cell.trim());
    else if (dialect.isPadded) column.texts = column.texts.map((cell) => cell.trimEnd());
  return { columns, beyond, lines: lines.subarray(0, count) };
}
