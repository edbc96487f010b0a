// What holds a file's rows, or which layout its text has.

import type { SourceFile } from '../../../sources/source.js';
import { isRecordFormat } from '../../decode/encodings/record-formats.js';
import { isLayout, LAYOUT_NAMES, LAYOUTS, type LayoutName } from '../../decode/layouts/text-layouts.js';
import { AS_SET, type Choice, type Container, choice } from '../../decode/plan.js';
import { fencedJson } from '../../open/json.js';
import { Doubt, formatTrials, type ReadOptions } from '../../read-options.js';
import { isColumnNumber } from '../keys.js';
import { areTabbed, linesOf, textTrials } from '../trials.js';

export type Holder = Exclude<Container, 'text' | 'Parquet'> | LayoutName;

/** The one list of the extensions that say what a file holds. */
const BY_EXTENSION = new Map<string, Holder | 'Parquet'>([
  ['json', 'JSON'],
  ['jsonl', 'JSON Lines'],
  ['ndjson', 'JSON Lines'],
  ['csv', 'table'],
  ['tsv', 'table'],
  ['parquet', 'Parquet'],
  ['vtt', 'times'],
  ['lab', 'times'],
  ['description', 'times'],
  ['md', 'markdown'],
  ['markdown', 'markdown'],
  ['mdx', 'markdown'],
]);

const extensionOf = (path: string): string => /\.(\w+)(\.gz)?$/.exec(path.toLowerCase())?.[1] ?? '';

/** Whether the extension says that the file holds records, and not text. */
export const holdsRecords = ({ path }: SourceFile): boolean => {
  const holder = BY_EXTENSION.get(extensionOf(path));
  return holder !== undefined && !isLayout(holder);
};

/** The CSV parser is loaded on first use, and kept, since asking the loader for each of thousands of files is slow. */
let tableRows: Promise<typeof import('./table-rows.js')> | undefined;
export const loadTableRows = (): NonNullable<typeof tableRows> => (tableRows ??= import('./table-rows.js'));

/** `isTimed` says that gold holds times. */
export async function inferContainer(
  file: string,
  text: string,
  options: ReadOptions,
  isTimed: boolean,
): Promise<Choice<Holder>> {
  const { format, field, separators, side } = options;
  const extension = extensionOf(file);
  const byExtension = BY_EXTENSION.get(extension) as Holder | undefined;
  // Headings hold no times, so beside timed gold a Markdown file is a model's answer, and its extension says nothing.
  const named = isTimed && byExtension === 'markdown' ? undefined : byExtension;
  if (named === 'JSON' || named === 'JSON Lines') return choice(named, 'by its extension');
  // In a table without a header, the first column could be ids or the first mass.
  const isTable = named === 'table' && !/^[\d \n]+$/.test(text);
  if (isTable && extension === 'csv') return choice('table', 'by its extension');
  const head = text.slice(0, 1 << 20);
  const hasHeader = async (): Promise<boolean> => (await loadTableRows()).hasHeader(text, options);
  const mayReadColumn = !isLayout(format) || ['words', 'separated', 'times'].includes(format);
  // A table that is read as running text would have its header and its ids scored as words.
  if (isTable && mayReadColumn && (await hasHeader())) return choice('table', 'by its extension');

  const mayBeJson = !isLayout(format) || format === 'times';
  const startsAsJson = /^\s*(\{\s*["}]|\[\s*([[\]{"-]|\d[\d.]*\s*[,\]]))/.test(head);
  if (mayReadColumn && !startsAsJson && isColumnNumber(field)) return choice('table', 'the field is a column number');
  if (mayBeJson && side === 'predicted' && named !== 'markdown' && fencedJson(text) !== undefined)
    return choice('JSON', 'it holds a fenced block of JSON');
  if (isLayout(format) && !(mayBeJson && startsAsJson)) return choice(format, AS_SET);
  if (format === undefined) {
    if (separators && !startsAsJson) {
      const hasColumns = !separators.some((mark) => mark.includes('\t')) && areTabbed(linesOf(text));
      return hasColumns ? choice('table', 'its lines have tabs') : choice('separated', '`separator` is set');
    }
    if (isTimed && !startsAsJson) return choice('times', 'gold holds times');
    if (isLayout(named)) return choice(named, 'by its extension');
    const marked = LAYOUT_NAMES.find((name) => name !== 'times' && LAYOUTS[name].signature?.test(head));
    if (marked) return choice(marked, 'by its marks');
  }
  if (startsAsJson && !isTable) return choice('JSON', 'by its first characters');
  if (format === undefined && LAYOUTS.times.signature?.test(head)) return choice('times', 'its lines hold times');
  if (isTable) return choice('table', 'by its extension');
  if (format === undefined && /^1\t[^\t\n]*(\t[^\t\n]*){8}$/m.test(head))
    throw new Doubt(
      { file, message: 'Is CoNLL-U without discourse segments.' },
      side,
      formatTrials(['ud-tokens', 'ud-sentences']),
    );
  if (!/[^\d\s,;.-]/.test(text)) return choice('value lines', 'it holds only numbers');
  if (await hasHeader()) return choice('table', 'it has a header');
  if (isRecordFormat(format)) return choice('value lines', 'it has no header');
  throw new Doubt({ file, message: 'Is text with no sign of how its segments are marked.' }, side, textTrials(head));
}
