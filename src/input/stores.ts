// Keeping a small document costs more than reading it, since the garbage collector copies each of its objects twice.
// So one that is only boundaries is kept as numbers, and made again when it is asked for.
import type { Document, Prediction } from '../model/document.js';
import { List } from '../support/list.js';
import { hashOf, hasRepeats } from '../support/repeats.js';
import { NumberColumn } from './containers/columns.js';

/** Beside more ends than this, the objects weigh little. */
const MOST_ENDS = 64;
/** Before a row's ends stand its file's number, its line and how many ends it has. */
const HEAD = 3;

/** The ends and the place of some rows. */
class PackedRows {
  private readonly column: NumberColumn;
  private used = 1;
  /** Where each row's numbers start, or 0. */
  private readonly starts: Int32Array;
  private readonly files = [''];

  constructor(length: number) {
    this.starts = new Int32Array(length);
    this.column = new NumberColumn(16 * length);
  }

  has(row: number): boolean {
    return this.starts[row] > 0;
  }

  set(row: number, ends: number[], file: string, line = 0): void {
    const start = (this.starts[row] = this.used);
    this.used += HEAD + ends.length;
    const numbers = this.column.reserve(this.used);
    const { files } = this;
    if (files[files.length - 1] !== file) files.push(file);
    numbers[start] = files.length - 1;
    numbers[start + 1] = line;
    numbers[start + 2] = ends.length;
    for (let at = 0; at < ends.length; at++) numbers[start + HEAD + at] = ends[at];
  }

  at(row: number): Prediction {
    const { numbers } = this.column;
    const start = this.starts[row];
    const ends = new Array<number>(numbers[start + 2]);
    for (let at = 0; at < ends.length; at++) ends[at] = numbers[start + HEAD + at];
    return { ends, file: this.files[numbers[start]], line: numbers[start + 1] || undefined };
  }
}

/** How many fields each has when it is made again. Counting them keeps an object with any other field whole. */
const FIELDS = { prediction: 3, document: 6, reference: 1 };

function fieldCount(item: object): number {
  let count = 0;
  for (const _ in item) count++;
  return count;
}

export class PredictionStore {
  private readonly packed: PackedRows;
  private readonly whole: Prediction[];

  constructor(private readonly length: number) {
    this.packed = new PackedRows(length);
    this.whole = new Array<Prediction>(length);
  }

  has(row: number): boolean {
    return this.packed.has(row) || this.whole[row] !== undefined;
  }

  set(row: number, prediction: Prediction): void {
    const { ends, file, line } = prediction;
    if (ends.length <= MOST_ENDS && fieldCount(prediction) === FIELDS.prediction)
      this.packed.set(row, ends, file, line);
    else this.whole[row] = prediction;
  }

  at(row: number): Prediction {
    return this.packed.has(row) ? this.packed.at(row) : this.whole[row];
  }

  list(): List<Prediction> {
    return new List(this.length, (row) => this.at(row));
  }
}

export class DocumentStore {
  private readonly ids: string[];
  private readonly hashes: Int32Array;
  private length = 0;
  private readonly packed: PackedRows;
  private readonly whole: Document[];

  constructor(most: number) {
    this.packed = new PackedRows(most);
    this.whole = new Array<Document>(most);
    this.ids = new Array<string>(most);
    this.hashes = new Int32Array(most);
  }

  add(document: Document): void {
    const { id, file, line, length, text, references } = document;
    const { ends } = references[0];
    const row = this.length++;
    const isPlain =
      !text &&
      fieldCount(document) === FIELDS.document &&
      references.length === 1 &&
      fieldCount(references[0]) === FIELDS.reference;
    if (isPlain && ends.length <= MOST_ENDS && ends[ends.length - 1] === length) this.packed.set(row, ends, file, line);
    else this.whole[row] = document;
    this.ids[row] = id;
    this.hashes[row] = hashOf(id);
  }

  repeatsAnId(): boolean {
    return hasRepeats(this.ids, this.hashes.subarray(0, this.length));
  }

  at(row: number): Document {
    if (!this.packed.has(row)) return this.whole[row];
    const { ends, file, line } = this.packed.at(row);
    return {
      id: this.ids[row],
      file,
      line,
      length: ends[ends.length - 1],
      text: undefined,
      references: [{ ends }],
    };
  }

  list(): List<Document> {
    return new List(this.length, (row) => this.at(row));
  }
}
