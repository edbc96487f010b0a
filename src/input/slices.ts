import type { Document } from '../model/document.js';
import { SegEvalError } from '../model/errors.js';
import { clockText } from '../model/times.js';
import { groupBy } from '../support/lists.js';
import { grouped, quote, shortened } from '../support/wording.js';
import { AS_SET, type Choice, choice } from './decode/plan.js';
import { keyNamed, listOfKeys, plainKey } from './infer/keys.js';
import { isScalar } from './infer/values.js';
import { isBlank } from './open/cell-values.js';
import type { Reader } from './open/sheet.js';
import { Table } from './open/table.js';

const USUAL_KEYS = ['lang', 'language', 'domain'];
const MOST_SLICES = 1000;

function byLength(documents: Document[]): string[] {
  const sizeOf = ({ duration, length }: Document): number => duration ?? length;
  const sizes = documents.map(sizeOf).sort((a, b) => a - b);
  const limits = [1, 2, 3, 4].map((quarter) => sizes[Math.ceil((quarter * sizes.length) / 4) - 1]);
  const text = (size: number): string => (documents[0].duration === undefined ? grouped(size) : clockText(size));
  const names = limits.map(
    (limit, at) => `${text(sizes.find((size) => at === 0 || size > limits[at - 1]) ?? limit)} to ${text(limit)}`,
  );
  return documents.map((document) => names[limits.findIndex((limit) => sizeOf(document) <= limit)]);
}

function usualKeys(tables: Table[]): string[] {
  const keys = tables.flatMap((table) => [
    ...table.keys,
    ...table.nestedKeys().filter((key) => /^meta(data)?\./.test(key)),
  ]);
  return [...new Set(USUAL_KEYS.flatMap((name) => keys.filter((key) => plainKey(key) === name)))];
}

/** A key that may group the documents, and what each of them has under it. */
interface Labels {
  key: string;
  readers: Map<Table, Reader>;
  values: unknown[];
}

function inferGrouping(documents: Document[], tables: Table[], labels: Labels[]): Choice<string> {
  if (documents[0].source !== undefined) return choice('source', 'questions go by their source');
  const varying = labels.find(({ values }) => values.some((value) => value !== values[0]));
  if (varying) return choice(varying.key, 'by its name');
  const files =
    tables.length > 1 || tables[0].sheets.length > 1 ? [...groupBy(documents, ({ file }) => file).values()] : [];
  const lone = files.filter(({ length }) => length === 1).length;
  return files.length - lone > 1 && 2 * lone < documents.length
    ? choice('file', 'several files each hold several documents')
    : choice('none', 'nothing groups the documents');
}

/** Divides gold into slices. */
export class Slicer {
  private readonly labels: Labels[];

  constructor(
    private readonly tables: Table[],
    private readonly setting: string | undefined,
  ) {
    const readersOf = (name: string): [Table, Reader][] =>
      tables.flatMap((table) =>
        [keyNamed(name, table) ?? []].flat().map((key): [Table, Reader] => [table, table.reader(key)]),
      );
    this.labels = (setting === undefined ? usualKeys(tables) : [setting])
      .map((key): Labels => ({ key, readers: new Map(readersOf(key)), values: [] }))
      .filter(({ readers }) => readers.size > 0);
  }

  /** Takes note of the next document's record, while that is at hand. */
  note(table: Table, row: number): void {
    for (const { readers, values } of this.labels) values.push(readers.get(table)?.(row));
  }

  /** Forgets all but the notes at these places. */
  keep(places: number[]): void {
    for (const labels of this.labels) labels.values = places.map((at) => labels.values[at]);
  }

  /** Finds each document's slice, if there are several. */
  divide(documents: Document[]): { grouping: Choice<string>; slices?: string[] } {
    const { tables, setting, labels } = this;
    const grouping = setting === undefined ? inferGrouping(documents, tables, labels) : choice(setting, AS_SET);
    const { value } = grouping;
    if (value === 'none') return { grouping };
    const isSource = value === 'source' && documents[0].source !== undefined;
    const names =
      value === 'length'
        ? byLength(documents)
        : value === 'file' || isSource
          ? documents.map(({ file, source = file }) => (isSource ? source : file))
          : this.byKey(value);
    const count = new Set(names).size;
    if (count > MOST_SLICES && setting !== undefined) {
      const message = `Has ${grouped(count)} values of ${quote(value)}, over the limit of ${grouped(MOST_SLICES)} slices. Choose another \`group-by\`.`;
      throw new SegEvalError({ file: tables[0].file, message });
    }
    if (count < 2 || count > MOST_SLICES)
      return { grouping: choice('none', `${quote(value)} gives ${count < 2 ? 'one slice' : 'too many slices'}`) };
    return { grouping, slices: names };
  }

  private byKey(name: string): string[] {
    const found = this.labels.find(({ key }) => key === name);
    if (!found) {
      const [{ keys, file }] = this.tables;
      const message = `Has no ${quote(name)} for \`group-by\`. It has ${listOfKeys(keys)}. Choose one of those, \`file\`, \`length\` or \`none\`.`;
      throw new SegEvalError({ file, message });
    }
    return found.values.map((value) => (!isBlank(value) && isScalar(value) ? shortened(String(value), 100) : '(none)'));
  }
}
