import { SegEvalError } from '../../model/errors.js';
import { holdsForMost } from '../../support/lists.js';
import { chapterLines } from '../decode/encodings/chapter-lines.js';
import { isRecordFormat } from '../decode/encodings/record-formats.js';
import { isLayout, LAYOUT_NAMES, LAYOUTS, type LayoutName } from '../decode/layouts/text-layouts.js';
import { AS_SET, type Choice, choice } from '../decode/plan.js';
import type { Container } from '../open/sheet.js';
import { inDoubt, type ReadOptions } from '../read-options.js';
import { markerIn } from './values.js';

type Holder = Exclude<Container, 'text' | 'Parquet'> | LayoutName;

const BY_EXTENSION: Record<string, Holder | undefined> = { json: 'JSON', jsonl: 'JSON Lines', ndjson: 'JSON Lines' };
const LAYOUT_BY_EXTENSION: Record<string, LayoutName | undefined> = {
  vtt: 'times',
  lab: 'times',
  md: 'markdown',
  markdown: 'markdown',
  mdx: 'markdown',
};

/** Whether the lines are rows of as many columns each, with a label or marked text in one of them. */
function columnsIn(lines: string[]): number | undefined {
  const isTabbed = holdsForMost(lines, (line) => line.includes('\t'));
  const rows = lines.map((line) => line.trim().split(isTabbed ? '\t' : / +/)).filter(({ length }) => length > 1);
  const width = rows[0]?.length;
  const isLabelled = rows.length > 5 && new Set(rows.map((cells) => cells.at(-1))).size < rows.length / 3;
  return (isTabbed || isLabelled) && rows.every(({ length }) => length === width) ? width : undefined;
}

/** Offers only the readings that would find the boundaries in this text. */
function unmarkedText(file: string, head: string, options: ReadOptions): SegEvalError {
  const body = head.trim();
  const lines = body.split('\n', 1000).filter((line) => line.trim() !== '');
  const [columns, marker] = [columnsIn(lines.slice(0, 200)), markerIn(lines)];
  const ifMarked = marker === undefined ? '' : ` If \`${marker}\` marks them, set \`separator\` to it.`;
  if (columns !== undefined) {
    const message = `Has ${columns} columns and no header. Set \`gold-field\` and \`predicted-field\` to the number of the column that gives the boundaries, or \`format: tokens\` if each row is a segment.`;
    return new SegEvalError({ file, message: message + ifMarked });
  }
  const choices = Object.entries({
    // A model may have left its whole document on one line.
    lines: lines.length > 1 || options.side === 'predicted',
    words: /\S[^\S\n]+\S/.test(body),
    paragraphs: /\n\s*\n/.test(body),
    tokens: !/^[^\t\n]* /m.test(body) && lines.length > 1,
    markdown: /^#+ /m.test(body),
    times: chapterLines(lines).length > 1,
  }).flatMap(([name, fits]) => (fits ? name : []));
  const found = 'Is text with no sign of how its segments are marked.';
  const [{ message }] = inDoubt(file, options, found, choices.length > 0 ? choices : ['lines']).problems;
  return new SegEvalError({ file, message: message + ifMarked });
}

/** What holds a file's rows, or the layout of its text. `isTimed` says that gold holds times. */
export async function inferContainer(
  file: string,
  text: string,
  options: ReadOptions,
  isTimed: boolean,
): Promise<Choice<Holder>> {
  const { format, field, separator } = options;
  const extension = /\.(\w+)(\.gz)?$/.exec(file.toLowerCase())?.[1] ?? '';
  const byExtension = (holder: Holder): Choice<Holder> => choice(holder, 'by its extension');
  if (Object.hasOwn(BY_EXTENSION, extension)) return byExtension(BY_EXTENSION[extension] as Holder);
  const head = text.slice(0, 1 << 20);
  // In a table without a header, the first column could be ids or the first mass.
  const isTable = (extension === 'csv' || extension === 'tsv') && !/^[\d \n]+$/.test(text);
  const hasHeader = async (): Promise<boolean> =>
    (await import('../open/table-header.js')).findHeader(text, field === undefined ? [] : [field]).knownNames > 0;
  const splitsText =
    format === 'words' ||
    format === 'times' ||
    format === 'separated' ||
    (!format && (separator !== undefined || isTimed));
  // A table read as running text would have its header and its ids scored as words.
  if (isTable && (extension === 'csv' || (splitsText && (await hasHeader())))) return byExtension('table');
  const looksLikeJson = /^\s*(\{\s*["}]|\[\s*([[\]{"-]|\d[\d.]*\s*[,\]]))/.test(head);
  if (isLayout(format) && !(format === 'times' && looksLikeJson)) return choice(format, AS_SET);
  if (/^[1-9]\d*$/.test(field ?? '') && !looksLikeJson) return choice('table', 'the field is a column number');
  if (format === undefined) {
    const marked = LAYOUT_NAMES.find((name) => name !== 'times' && LAYOUTS[name].signature?.test(head));
    if (separator !== undefined && !looksLikeJson) return choice('separated', '`separator` is set');
    if (marked && !extension.startsWith('md')) return choice(marked, 'by its marks');
    if (Object.hasOwn(LAYOUT_BY_EXTENSION, extension)) return byExtension(LAYOUT_BY_EXTENSION[extension] as Holder);
    if (isTimed && !looksLikeJson) return choice('times', 'gold holds times');
  }
  if (looksLikeJson && !isTable) return choice('JSON', 'by its first characters');
  const isTimedText = format === undefined && LAYOUTS.times.signature?.test(head);
  if (isTimedText && !(isTable && (await hasHeader()))) return choice('times', 'its lines hold times');
  if (isTable) return byExtension('table');
  if (format === undefined && /^1\t[^\t\n]*(\t[^\t\n]*){8}$/m.test(head))
    throw inDoubt(file, options, 'Is CoNLL-U without discourse segments.', ['ud-tokens', 'ud-sentences']);
  if (!/[^\d\s,;.-]/.test(text)) return choice('value lines', 'it holds only numbers');
  if (await hasHeader()) return choice('table', 'it has a header');
  if (isRecordFormat(format)) return choice('value lines', 'it has no header');
  throw unmarkedText(file, head, options);
}
