// From files to tables: infers what holds each file's rows, and has `open/` read it so.

import { Problems, problemsOf, SegEvalError } from '../../../model/errors.js';
import type { SourceFile } from '../../../sources/source.js';
import { groupBy } from '../../../support/lists.js';
import { counted } from '../../../support/wording.js';
import type { Fault } from '../../decode/decoded.js';
import { chapterLines } from '../../decode/encodings/chapter-lines.js';
import { EMPTY_FILE } from '../../decode/entries.js';
import { idOfFile } from '../../decode/id-index.js';
import { isLayout, LAYOUTS, type LayoutName } from '../../decode/layouts/text-layouts.js';
import { type Choice, choice } from '../../decode/plan.js';
import { type FileText, readBytes, readSavedText } from '../../open/bytes.js';
import { Allowance, type FileAllowances, LimitError, MOST_VALUES, valuesIn } from '../../open/limits.js';
import { sheetOfLines, sheetOfRecords } from '../../open/sheet.js';
import type { NamedSheet } from '../../open/table.js';
import { Doubt, type ReadOptions, separatorPattern } from '../../read-options.js';
import { isKnownKey, isNamedBySettings, isOrderKey } from '../keys.js';
import { ProfiledTable } from '../profile.js';
import { type Holder, inferContainer, loadTableRows } from './container.js';
import { jsonTextRows } from './json-rows.js';
import { blocksOf, type ShapedSheet } from './shaped-sheet.js';

/** A file that a path or glob names. A README in a folder is found too, but is a document only if predictions name it. */
export type FoundFile = SourceFile & { isReadme?: boolean };

export interface OpenFiles {
  /** One for each kind of file. */
  tables: ProfiledTable[];
  /** In the order given. */
  paths: string[];
  notices: string[];
}

/** A file that is empty or does not parse has one row, with this fault. */
const faultyFile = (fault: Fault, line?: number): ShapedSheet => ({
  sheet: { ...sheetOfRecords([undefined], [line]), faults: new Map([[0, fault]]) },
  shape: { container: choice('JSON', 'it holds no rows'), holdsNoRows: true },
});

async function layoutRows(
  format: Choice<LayoutName>,
  saved: FileText,
  file: string,
  options: ReadOptions,
): Promise<ShapedSheet> {
  const context = { file, unit: options.unit, separator: separatorPattern(options), findReturns: saved.findReturns };
  const documents = await LAYOUTS[format.value].read(saved.content, context);
  const records = documents.map(({ decoded }) => decoded);
  const ids = documents.every(({ id }) => id !== undefined) ? { ids: documents.map(({ id }) => id) } : {};
  return {
    sheet: { lines: documents.map(({ line }) => line), keys: [], column: () => [], records, ...ids },
    shape: { container: choice('text', format.reason), impliedFormat: format.value },
  };
}

/** What ends a value in each kind of file. */
function marksOf(holder: Holder, { separators = [] }: ReadOptions): string[] {
  if (holder === 'words' || holder === 'value lines')
    return ['\n', ' ', '\t', '\u3000', holder === 'words' ? [] : ','].flat();
  if (isLayout(holder)) return ['\n', ...separators];
  return ['\n', ',', '[', '{', ...(holder === 'table' ? ['\t', ';', '|'] : [])];
}

async function textRows(
  { value, reason }: Choice<Holder>,
  saved: FileText,
  file: string,
  options: ReadOptions,
): Promise<ShapedSheet> {
  const text = saved.content;
  if (isLayout(value)) return layoutRows(choice(value, reason), saved, file, options);
  const container = choice(value, reason);
  if (value === 'table') {
    const { sheet, shape } = (await loadTableRows()).tableRows(text, file, container, options);
    return { sheet: { ...sheet, endsInReturn: saved.endsInReturn }, shape };
  }
  if (value !== 'value lines') return jsonTextRows(text, file, container, options);
  const sheet = sheetOfLines(text, (line) => line);
  return { sheet: { ...sheet, blocks: blocksOf(sheet.lines, text) }, shape: { container } };
}

async function openFile(
  source: SourceFile,
  options: ReadOptions,
  isTimed: boolean,
  allowances: FileAllowances,
): Promise<ShapedSheet> {
  const file = source.path;
  if (/\.parquet$/i.test(file)) {
    const { sheetOfParquet } = await import('../../open/parquet.js');
    const isNeeded = (key: string): boolean => isKnownKey(key) || isOrderKey(key) || isNamedBySettings(key, options);
    const sheet = await sheetOfParquet(await readBytes(source), source, allowances, isNeeded);
    return { sheet, shape: { container: choice('Parquet', 'by its extension') } };
  }
  const saved = await readSavedText(source, options.charset);
  const lacksChapters =
    options.side !== 'predicted' &&
    file.endsWith('.description') &&
    chapterLines(saved.content.split('\n')).length === 0;
  if (lacksChapters) return { ...faultyFile(EMPTY_FILE), withoutChapters: 1 };
  if (!/\S/.test(saved.content)) return faultyFile(EMPTY_FILE);
  const holder = await inferContainer(file, saved.content, options, isTimed);
  allowances.bytes.spend(Math.max(0, saved.content.length - source.size), file);
  // A smaller side cannot hold too many values, which spares counting them.
  if (allowances.bytes.used > MOST_VALUES / 2)
    allowances.values.spend(valuesIn(saved.content, marksOf(holder.value, options)), file);
  try {
    return await textRows(holder, saved, file, options);
  } catch (error) {
    if (error instanceof Doubt) throw error;
    const [{ message, line }] = problemsOf(error);
    // The file may be a model's reply for one document, which was cut short or is a refusal.
    if (options.side === 'predicted' && options.excusesInvalid)
      return faultyFile(`is in a file that cannot be read: ${message}`, line);
    throw error;
  }
}

/** Files of one kind are read by one plan. Any JSON record may lack a key, so JSON files need not have the same keys. */
function kindOf({ sheet: { keys, ids }, shape }: ShapedSheet): string {
  const { container, impliedFormat, wrapper, isList, holdsNoRows } = shape;
  const family = container.value.startsWith('JSON') ? `JSON ${keys.length > 0}` : `${container.value} ${keys.join()}`;
  return [family, impliedFormat, ids !== undefined, wrapper, isList, holdsNoRows].join('\0');
}

export function tablesOf(files: (ShapedSheet & NamedSheet)[]): ProfiledTable[] {
  const tables = Array.from(groupBy(files, kindOf).values(), (alike) => new ProfiledTable(alike, alike[0].shape));
  return tables.sort((a, b) => Number(a.shape.holdsNoRows ?? false) - Number(b.shape.holdsNoRows ?? false));
}

/** Spark and Dask leave these beside a folder's Parquet files. */
const BOOKKEEPING = /(^|\/)_(SUCCESS|(common_)?metadata)$/;

/** Opens one side's files. `isTimed` says that gold holds times, so these files must too. */
export async function openFiles(sources: SourceFile[], options: ReadOptions, isTimed = false): Promise<OpenFiles> {
  const files: (ShapedSheet & NamedSheet)[] = [];
  const problems = new Problems();
  const allowances = { bytes: new Allowance('bytes'), values: new Allowance('values') };
  let leftOut = 0;
  for (const { size, path } of sources) allowances.bytes.spend(size, path);
  for (const source of sources.filter(({ name }) => !BOOKKEEPING.test(name))) {
    try {
      const opened = await openFile(source, options, isTimed, allowances);
      const rows = opened.sheet.lines.length > 0 ? opened : faultyFile(EMPTY_FILE);
      leftOut += opened.withoutChapters ?? 0;
      const isLeftOut = opened.withoutChapters !== undefined && rows.shape.holdsNoRows;
      if (!isLeftOut) files.push({ ...rows, path: source.path, id: idOfFile(source) });
    } catch (error) {
      if (error instanceof LimitError || error instanceof Doubt) throw error;
      for (const problem of problemsOf(error)) problems.add(problem, problem.message);
    }
  }
  problems.throwIfAny();
  const notices = leftOut > 0 ? [`${counted(leftOut, 'video')} without chapters, left out of gold.`] : [];
  if (files.every(({ sheet }) => sheet.faults?.get(0) === EMPTY_FILE))
    throw new SegEvalError({
      file: sources[0].path,
      message: ['Holds no documents. Check the step that writes it.', ...notices].join(' '),
    });
  return { tables: tablesOf(files), paths: files.map(({ path }) => path), notices };
}
