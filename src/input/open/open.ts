import { normalizeId } from '../../model/document.js';
import { Problems, problemsOf, SegEvalError } from '../../model/errors.js';
import type { SourceFile } from '../../sources/source.js';
import { groupBy } from '../../support/lists.js';
import { isLayout, LAYOUTS, type LayoutName } from '../decode/layouts/text-layouts.js';
import { type Choice, choice } from '../decode/plan.js';
import { inferContainer } from '../infer/container.js';
import type { ReadOptions } from '../read-options.js';
import { readBytes, readText } from './bytes.js';
import { sheetOfJson } from './json.js';
import { Allowance, LimitError, MOST_VALUES, valuesIn } from './limits.js';
import { sheetOfLines } from './lines.js';
import { blocksOf, type Container, type Sheet } from './sheet.js';
import { type FileSheet, Table } from './table.js';

/** yt-dlp's two long extensions are extensions too. */
export const withoutExtension = (name: string): string =>
  name.replace(/\.gz$/i, '').replace(/(?<=[^/])\.(description|info\.json|[a-z][a-z\d]{0,7})$/i, '');

async function sheetOfLayout(
  format: LayoutName,
  text: string,
  file: string,
  { unit, separator }: ReadOptions,
): Promise<Sheet> {
  const documents = await LAYOUTS[format].read(text, { file, unit, separator });
  return {
    lines: documents.map(({ line }) => line),
    keys: [],
    reader: () => (row) => documents[row].decoded,
    ...(documents.every(({ id }) => id !== undefined) && { ids: documents.map(({ id }) => id) }),
    format,
  };
}

/** What ends a value in each kind of file. */
function marksOf(holder: Container | LayoutName, { separator }: ReadOptions): string[] {
  if (holder === 'words' || holder === 'value lines')
    return ['\n', ' ', '\t', '\u3000', ...(holder === 'words' ? [] : [','])];
  if (isLayout(holder)) return ['\n', ...(separator === undefined ? [] : [separator])];
  return ['\n', ',', '[', '{', ...(holder === 'table' ? ['\t', ';'] : [])];
}

/** Loaded on first use, and kept, since asking the loader for each of thousands of files is slow. */
let delimited: typeof import('./delimited.js') | undefined;

async function openFile(
  source: SourceFile,
  options: ReadOptions,
  isTimed: boolean,
  { bytes, values }: Record<'bytes' | 'values', Allowance>,
): Promise<[Sheet, Choice<Container>] | undefined> {
  const file = source.path;
  if (/\.parquet$/i.test(file)) {
    const { sheetOfParquet } = await import('./parquet.js');
    return [await sheetOfParquet(await readBytes(source), file, bytes, values), choice('Parquet', 'by its extension')];
  }
  const text = await readText(source, options.charset);
  if (!/\S/.test(text)) return undefined;
  const { value, reason } = await inferContainer(file, text, options, isTimed);
  bytes.spend(Math.max(0, text.length - source.size), file);
  // A smaller side cannot hold too many values, which spares counting them.
  if (bytes.used > MOST_VALUES / 2) values.spend(valuesIn(text, marksOf(value, options)), file);
  if (isLayout(value)) return [await sheetOfLayout(value, text, file, options), choice('text', reason)];
  const container = choice(value, reason);
  if (value === 'table')
    return [await (delimited ??= await import('./delimited.js')).sheetOfDelimited(text, file, options), container];
  if (value !== 'value lines') return [await sheetOfJson(text, file, options, value === 'JSON Lines'), container];
  const sheet = sheetOfLines(text, (lines) => lines.map((line) => line.trim()));
  return [{ ...sheet, blocks: blocksOf(sheet.lines, text) }, container];
}

/** Files of one kind are read by one plan. Any JSON record may lack a key, so those are all of a kind. */
function kindOf({ container, format, keys, ids, wrapper }: FileSheet): string {
  const family = container.value.startsWith('JSON') ? `JSON ${keys.length > 0}` : `${container.value} ${keys.join()}`;
  return `${family} ${format} ${ids !== undefined} ${wrapper}`;
}

export interface OpenFiles {
  tables: Table[];
  /** In the order given, with the id that each has if it is one document. */
  files: { path: string; id: string; isEmpty: boolean }[];
}

/** Plans are made from a sample of the rows. Should the others have further keys, the side is read again knowing them. */
export function readWithAllKeys<Reading>(open: OpenFiles, read: (open: OpenFiles) => Reading): Reading {
  const again = (): Reading | undefined => {
    const tables = open.tables.map((table) => table.withAllKeys());
    return tables.every((table, at) => table === open.tables[at]) ? undefined : read({ ...open, tables });
  };
  let reading: Reading;
  try {
    reading = read(open);
  } catch (error) {
    const second = error instanceof SegEvalError && !(error instanceof LimitError) ? again() : undefined;
    if (second === undefined) throw error;
    return second;
  }
  return again() ?? reading;
}

export const idOfFile = ({ name }: SourceFile): string => normalizeId(withoutExtension(name));

/** Opens one side's files. `isTimed` says that gold holds times, so these must too. */
export async function openFiles(sources: SourceFile[], options: ReadOptions, isTimed = false): Promise<OpenFiles> {
  const sheets: FileSheet[] = [];
  const files: OpenFiles['files'] = [];
  const problems = new Problems();
  const allowance = { bytes: new Allowance('bytes'), values: new Allowance('values') };
  for (const { size, path } of sources) allowance.bytes.spend(size, path);
  for (const source of sources) {
    try {
      const [sheet, container] = (await openFile(source, options, isTimed, allowance)) ?? [];
      const isEmpty = !sheet?.lines.length;
      files.push({ path: source.path, id: idOfFile(source), isEmpty });
      if (sheet && container && !isEmpty)
        sheets.push({ ...sheet, container, file: source.path, fileId: idOfFile(source) });
    } catch (error) {
      if (error instanceof LimitError) throw error;
      for (const problem of problemsOf(error)) problems.add(problem, problem.message);
    }
  }
  problems.throwIfAny();
  if (sheets.length === 0)
    throw new SegEvalError({ file: sources[0].path, message: 'Holds no documents. Check the step that writes it.' });
  return { tables: Array.from(groupBy(sheets, kindOf).values(), (alike) => new Table(alike)), files };
}
