// Which slice each gold document is in.

import type { Document } from '../../model/document.js';
import { SegEvalError } from '../../model/errors.js';
import { clockText } from '../../model/times.js';
import { groupBy } from '../../support/lists.js';
import { grouped, quote, quoteKey, shortened } from '../../support/wording.js';
import type { AssembledGold } from '../assemble/gold.js';
import { plainKey } from '../decode/plain-key.js';
import { AS_SET, type Choice, choice } from '../decode/plan.js';
import { isBlank, isScalar } from '../open/cell-values.js';
import { Table } from '../open/table.js';
import { keyNamed, listOfKeys } from './keys.js';
import { ProfiledTable } from './profile.js';

const USUAL_KEYS = ['lang', 'language', 'domain'];
const MOST_SLICES = 1000;

/** The name of a domain may have a few words, as "Law and Government" has. */
const FEWEST_WORDS_OF_TEXT = 5;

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

function byKey(name: string, tables: ProfiledTable[], rows: AssembledGold['rows']): string[] {
  const keys = new Map<Table, string | undefined>(tables.map((table) => [table, keyNamed(name, table)]));
  if (![...keys.values()].some(Boolean)) {
    const message = `Has no ${quote(name)} for \`group-by\`. It has ${listOfKeys(tables[0].keys)}. Choose one of those, \`file\`, \`length\` or \`none\`.`;
    throw new SegEvalError({ file: tables[0].file, message });
  }
  return rows.map(({ table, row }) => {
    const key = keys.get(table);
    const value = key && table.column(key)[row];
    return !isBlank(value) && isScalar(value) ? shortened(String(value), 100) : '(none)';
  });
}

function inferGrouping(documents: Document[], tables: ProfiledTable[], rows: AssembledGold['rows']): Choice<string> {
  const keys = tables.flatMap(({ paths }) => paths.filter((key) => !key.includes('.') || /^meta(data)?\./.test(key)));
  const varying = USUAL_KEYS.flatMap((name) => keys.filter((key) => plainKey(key) === name)).find(
    (key) =>
      !tables.some((table) => table.holdsRunningText(key, FEWEST_WORDS_OF_TEXT)) &&
      new Set(byKey(key, tables, rows)).size > 1,
  );
  if (varying !== undefined) return choice(varying, 'by its name');
  const files =
    tables.length > 1 || tables[0].files.length > 1 ? [...groupBy(documents, ({ file }) => file).values()] : [];
  const lone = files.filter(({ length }) => length === 1).length;
  return files.length - lone > 1 && 2 * lone < documents.length
    ? choice('file', 'several files each hold several documents')
    : choice('none', 'nothing groups the documents');
}

/** `rows` has the row of each document. There are slices only if there are several. */
export function inferSlices(
  documents: Document[],
  rows: AssembledGold['rows'],
  tables: ProfiledTable[],
  setting: string | undefined,
): { grouping: Choice<string>; slices?: string[]; notice?: string } {
  const grouping = setting === undefined ? inferGrouping(documents, tables, rows) : choice(setting, AS_SET);
  const { value } = grouping;
  if (value === 'none') return { grouping };
  const isSource = value === 'source' && documents[0].source !== undefined;
  const byPlace = (): string[] => documents.map(({ file, source = file }) => (isSource ? source : file));
  const names =
    value === 'length' ? byLength(documents) : value === 'file' || isSource ? byPlace() : byKey(value, tables, rows);
  const count = new Set(names).size;
  if (count < 2) return { grouping: choice('none', `${quoteKey(value)} gives one slice`) };
  if (count <= MOST_SLICES) return { grouping, slices: names };
  const found = `${grouped(count)} values of ${quoteKey(value)}, over the limit of ${grouped(MOST_SLICES)} slices`;
  if (setting !== undefined)
    throw new SegEvalError({ file: tables[0].file, message: `Has ${found}. Choose another \`group-by\`.` });
  return {
    grouping: choice('none', `gold has ${found}`),
    notice: `No slice is checked, because gold has ${found}. Set \`group-by\` to another key, or to \`none\`.`,
  };
}
