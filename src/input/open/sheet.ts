import type { Fault } from '../decode/decoded.js';
import type { FormatName } from '../read-options.js';
import { isObject } from './cell-values.js';

export type Container = 'JSON' | 'JSON Lines' | 'table' | 'Parquet' | 'value lines' | 'text';

/** Gives a row's value under one key. */
export type Reader = (row: number) => unknown;

/** NaN where the row holds no number. */
export type NumberReader = (row: number) => number;

export const NOTHING: Reader = () => undefined;

/** The rows of one file, whatever held them. Its lists have an item a row. */
export interface Sheet {
  lines: ArrayLike<number | undefined>;
  /** Every key of the rows that are parsed. None where the rows are bare values. */
  keys: string[];
  /** Without a key, it reads whole rows. */
  reader(key?: string): Reader;
  /** Where cells recur, a quicker way to a key's numbers than through `reader`. */
  numberReader?: (key: string) => NumberReader | undefined;
  /** A broken row keeps its place, so that the rows after it still pair by order. */
  faultAt?: ((row: number) => Fault | undefined) | undefined;
  /** Where rows are parsed on demand: lets readers see this one, and perhaps those after it, without keeping them. */
  glance?: (row: number) => void;
  /** Where rows are parsed on demand: parses the rest, for their keys. */
  findAllKeys?: () => void;
  ids?: (string | undefined)[];
  annotators?: string[];
  /** Where blank lines part documents, the number of each row's. */
  blocks?: number[];
  /** The format that the container implies. In a text layout, the rows are decoded already. */
  format?: FormatName;
  /** The path in a JSON file under which the rows stand. */
  wrapper?: string | undefined;
}

export function recordReader(recordAt: Reader, key: string | undefined): Reader {
  if (key === undefined) return recordAt;
  return (row) => {
    const record = recordAt(row);
    return isObject(record) ? record[key] : undefined;
  };
}

export function sheetOfRecords(records: unknown[], lines: Sheet['lines']): Sheet {
  const keys = new Set<string>();
  for (const record of records) if (isObject(record)) for (const key in record) keys.add(key);
  return { lines, keys: [...keys], reader: (key) => recordReader((row) => records[row], key) };
}

export function sheetOfColumns(columns: Map<string, Reader>, lines: Sheet['lines']): Sheet {
  const whole: Reader = (row) => Object.fromEntries(Array.from(columns, ([name, read]) => [name, read(row)]));
  return {
    lines,
    keys: [...columns.keys()],
    reader: (key) => (key === undefined ? whole : (columns.get(key) ?? NOTHING)),
  };
}

/**
 * Numbers the runs of rows between blank lines, for rows of one line each. Those part documents where they look meant:
 * not after every row, and not a single one, unless another ends the file.
 */
export function blocksOf(lines: Sheet['lines'], text: string): number[] {
  let block = 0;
  const blocks = Array.from(lines, (line = 0, row) => (row > 0 && line > (lines[row - 1] ?? 0) + 1 ? ++block : block));
  const areMeant = block + 1 < lines.length && (block > 1 || text.endsWith('\n\n'));
  return areMeant ? blocks : blocks.fill(0);
}
