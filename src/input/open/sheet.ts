import { compareIds } from '../../model/document.js';
import { eachLine } from '../../support/lines.js';
import { isObject } from './cell-values.js';

/** The rows of one file, whatever kind of file it is. Each list here has an item for each row. */
export interface Sheet {
  lines: ArrayLike<number | undefined>;
  /** Empty where the rows are bare values. */
  keys: string[];
  column(key: string): readonly unknown[];
  /** The whole rows, where the file holds records and not columns. */
  records?: readonly unknown[];
  /** Where the file knows them already: a column's values with few repeats. */
  valuesOf?(key: string): readonly unknown[];
  /** What is wrong with a row. A broken row keeps its place, so that the rows after it still pair by order. */
  faults?: Map<number, string>;
  /** In a table, whether a line was saved with CRLF. Its cells have `\n` for every line end. */
  endsInReturn?: ((line: number) => boolean) | undefined;
  /** What the file's own structure says of each row, apart from any key. */
  ids?: (string | undefined)[];
  annotators?: string[];
  /** Where blank lines part documents, the number of each row's document. */
  blocks?: number[];
}

/** Puts keys in an order that does not depend on the order of the records: by their earliest place, then by name. */
export function keysOfAll(records: readonly unknown[], keysOf = Object.keys as (record: never) => string[]): string[] {
  const places = new Map<string, number>();
  let previous: string[] = [];
  for (let row = 0; row < records.length; row++) {
    const keys = isObject(records[row]) ? keysOf(records[row] as never) : previous;
    for (let at = 0; at < keys.length; at++)
      if (keys[at] !== previous[at]) places.set(keys[at], Math.min(at, places.get(keys[at]) ?? at));
    previous = keys;
  }
  return [...places]
    .sort(([a, placeOfA], [b, placeOfB]) => placeOfA - placeOfB || compareIds(a, b))
    .map(([key]) => key);
}

export const sheetOfRecords = (records: readonly unknown[], lines: Sheet['lines']): Sheet => ({
  lines,
  records,
  keys: keysOfAll(records),
  column(key) {
    const values = new Array<unknown>(records.length);
    for (let row = 0; row < values.length; row++) {
      const record = records[row];
      values[row] = isObject(record) ? record[key] : undefined;
    }
    return values;
  },
});

/** A row for each line that is not blank. */
export function sheetOfLines(text: string, parse: (line: string) => unknown): Sheet {
  const [records, lines]: [unknown[], number[]] = [[], []];
  eachLine(text, (padded, number) => {
    const line = padded.trim();
    if (line === '') return;
    records.push(parse(line));
    lines.push(number);
  });
  return sheetOfRecords(records, lines);
}
