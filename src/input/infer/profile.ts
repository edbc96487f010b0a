// What a whole column holds. No decision looks at a sample or at the first row, so none depends on the rows' order.

import { memoize } from '../../support/memoize.js';
import { flagOf } from '../decode/encodings/flags.js';
import type { FileShape } from '../decode/plan.js';
import { isObject, numberOf, rowsOfLists } from '../open/cell-values.js';
import { type NamedSheet, Table } from '../open/table.js';
import { isStartKey } from './keys.js';

/** A `list` may also be printed in a string, as in "2,3,1". */
export type ValueKind = 'flag' | 'number' | 'string' | 'list' | 'object';

export interface ColumnProfile {
  /** Empty if every row is blank. */
  kinds: Set<ValueKind>;
  distinct: number;
  /** Each value is a document's list. */
  holdsLists: boolean;
  /** Each value is one string, number or boolean. */
  holdsLabels: boolean;
}

export const looksLikeList = (value: unknown): boolean =>
  Array.isArray(value) || (typeof value === 'string' && /^([[(]|[\d\s,;|.:-]+$|[BMESIO\s,]+$)/.test(value));

/** A lone number, clock time or tag is no list, unless it has the leading zero of a string of flags. */
const LONE_ITEM = /^\s*(-?(0|[1-9]\d*)(\.\d*)?|-?\.\d+|[\d.]+:[\d.:]+|[A-Z])\s*$/;

export function kindOfValue(value: unknown): ValueKind {
  if (Array.isArray(value)) return 'list';
  // An object of lists, as Hugging Face writes one, is a list if its rows are spans or chapters.
  if (isObject(value)) return rowsOfLists(value) && Object.keys(value).some(isStartKey) ? 'list' : 'object';
  if (looksLikeList(value) && !(typeof value === 'string' && LONE_ITEM.test(value))) return 'list';
  if (flagOf(value) !== undefined) return 'flag';
  return Number.isNaN(numberOf(value)) ? 'string' : 'number';
}

function profileOf(values: unknown[]): ColumnProfile {
  const kinds = new Set<ValueKind>();
  let previous: ValueKind | undefined;
  for (let at = 0; at < values.length; at++) {
    const kind = kindOfValue(values[at]);
    if (kind !== previous) kinds.add((previous = kind));
  }
  // Flags such as "1010" look like a number, until all are seen.
  const areSpelled = kinds.has('number') && values.every((value) => typeof value === 'string' && /^[01]+$/.test(value));
  const holdsLists = kinds.has('list') || areSpelled;
  return {
    kinds,
    distinct: values.length,
    holdsLists,
    holdsLabels: kinds.size > 0 && !holdsLists && !kinds.has('object'),
  };
}

/** Two characters count as a word in the scripts that put no spaces between words. */
const WORD =
  /[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u9fff]{1,2}|[^\s\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u9fff]+/g;
const PATH = /^(\S*[\\/]\S*|.*\S\.[a-z][a-z\d]{0,7})$/i;
export const LONGEST_NAME = 100;

/** A path is never running text, however long it is. The mark at the end of a sentence counts as a word. */
function isRunningText(value: unknown, fewestWords: number): boolean {
  if (typeof value !== 'string') return false;
  const wordCount = (): number => (value.match(WORD)?.length ?? 0) + Number(/[.!?]$/.test(value));
  const isPath = (): boolean => value.length < 4096 && !/[。！？，]/.test(value) && PATH.test(value);
  return (value.length > LONGEST_NAME || wordCount() >= fewestWords) && !isPath();
}

/** A table, with how its files became rows and with the profiles of its columns. */
export class ProfiledTable extends Table {
  constructor(
    sheets: NamedSheet[],
    readonly shape: FileShape,
  ) {
    super(sheets);
  }

  /** Without a path, this is the profile of the whole rows. */
  readonly profile = memoize((path: string | undefined): ColumnProfile => profileOf(this.values(path)));

  /** The keys, and then the dotted paths below them. */
  get paths(): string[] {
    return [...this.keys, ...this.nestedKeys];
  }

  /** Each file holds one row. */
  get isRowAFile(): boolean {
    return this.length === this.files.length;
  }

  /** Running text must stay out of reports and baseline files, so it is never taken for ids or slices. */
  holdsRunningText(path: string, fewestWords = 3): boolean {
    return this.values(path).some((value) => isRunningText(value, fewestWords));
  }

  /** Whether two rows of one file have the same value. Across files, so do the numbers of chapters. */
  repeats(path: string): boolean {
    const column = this.column(path);
    return this.files.some(({ start, end }) => {
      const seen = new Set<unknown>();
      for (let row = start; row < end; row++) if (seen.add(column[row]).size <= row - start) return true;
      return false;
    });
  }
}
