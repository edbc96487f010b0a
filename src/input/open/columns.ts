import type { NumberReader } from './sheet.js';

/** Whole numbers by row, in half the room of a list. A row that was never set holds 0. */
export class NumberColumn {
  /** It may be longer than its rows, or stop before the last if those hold 0. */
  numbers = new Int32Array(0);

  /** `expected` is about how many rows it will have, which spares growing it. */
  constructor(private readonly expected = 16) {}

  /** The numbers, with room for this many. */
  reserve(count: number): Int32Array {
    if (count > this.numbers.length) {
      const grown = new Int32Array(count > this.expected ? 2 * count : this.expected);
      grown.set(this.numbers);
      this.numbers = grown;
    }
    return this.numbers;
  }

  set(row: number, number: number): void {
    this.reserve(row + 1)[row] = number;
  }

  at(row: number): number {
    return row < this.numbers.length ? this.numbers[row] : 0;
  }

  /** Of rows that were all set. */
  first(count: number): Int32Array {
    return this.numbers.subarray(0, count);
  }
}

const MOST_SLOTS = 4096;

/** The cells under one heading. A text that recurs is held once, so that a million rows are few strings to collect. */
export interface TextColumn {
  texts: string[];
  /** Each row's place in `texts`. It may stop before the last rows, if those are empty. */
  codes: Int32Array;
}

export const cellReader =
  ({ texts, codes }: TextColumn) =>
  (row: number): string =>
    row < codes.length ? texts[codes[row]] : '';

/** Converts each text once. */
export function convertingReader({ texts, codes }: TextColumn, convert: (text: string) => number): NumberReader {
  const numbers = texts.map(convert);
  return (row) => numbers[row < codes.length ? codes[row] : 0];
}

export class TextColumnBuilder {
  private readonly codes: NumberColumn;
  private readonly texts = [''];
  /** The code of the latest text that ended in each way. */
  private readonly latest: Int32Array;

  constructor(expected: number) {
    this.codes = new NumberColumn(expected);
    this.latest = new Int32Array(Math.min(MOST_SLOTS, 2 ** Math.ceil(Math.log2(expected + 1))));
  }

  /** Takes one cell of each of these rows, of which the first is row `from`. */
  fill(from: number, rows: string[][], cell: number): void {
    const { latest, texts } = this;
    const codes = this.codes.reserve(from + rows.length);
    for (let row = 0; row < rows.length; row++) {
      if (cell >= rows[row].length) continue;
      const text = rows[row][cell];
      let slot = 0;
      for (let at = Math.max(0, text.length - 3); at < text.length; at++) slot = 10 * slot + text.charCodeAt(at);
      slot &= latest.length - 1;
      if (texts[latest[slot]] !== text) latest[slot] = texts.push(text) - 1;
      codes[from + row] = latest[slot];
    }
  }

  /** `clean` is applied to each text. */
  finish(clean: (text: string) => string): TextColumn {
    return { texts: this.texts.map(clean), codes: this.codes.numbers };
  }
}
