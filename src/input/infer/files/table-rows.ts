// The rows of a CSV or TSV file.

import { SegEvalError } from '../../../model/errors.js';
import { range } from '../../../support/lists.js';
import { quoteKeys } from '../../../support/wording.js';
import type { Fault } from '../../decode/decoded.js';
import { CHUNK_KEYS } from '../../decode/encodings/chunk-lists.js';
import { plainKey } from '../../decode/plain-key.js';
import { type Choice, type Container, choice, type FileShape } from '../../decode/plan.js';
import { CellColumn, type Cells, type Dialect, firstRows, readCells, trimmedCells } from '../../open/delimited.js';
import { type Sheet, sheetOfRecords } from '../../open/sheet.js';
import { Doubt, type ReadOptions } from '../../read-options.js';
import {
  isAnnotatorKey,
  isColumnNumber,
  isIdKey,
  isIndexKey,
  isKnownKey,
  isScoreKey,
  isTextKey,
  meaningOf,
  UNNAMED_INDEX,
} from '../keys.js';
import { textTrials } from '../trials.js';
import { type Header, inferHeader, isNumeric, isQuoted, MOST_PREAMBLE } from './dialect.js';
import { blocksOf, type ShapedSheet } from './shaped-sheet.js';

export const hasHeader = (text: string, options: ReadOptions): boolean => inferHeader(text, options).knownNames > 0;

/** A key in the plural, such as `sentences`, holds a printed list and no text. */
const holdsText = (name: string): boolean =>
  (isTextKey(name) && !name.toLowerCase().endsWith('s')) || [...CHUNK_KEYS, 'context'].includes(plainKey(name));

/** A row an annotator, whose masses fill the rest of the row. */
function segevalSheet(names: string[], { columns, beyond, lines }: Cells): Sheet | undefined {
  const namesRecords =
    names.some((name) => isIdKey(name) || isIndexKey(name) || meaningOf(name).side) ||
    meaningOf(names[0]).namesSegmentation;
  const namesCoder = /^coder/i.test(names[0]) || isAnnotatorKey(names[0]);
  const runsOn = beyond.size > 0 && !(names.length > 2 && names.some(isKnownKey));
  if (namesRecords || !(namesCoder || runsOn)) return undefined;
  const [annotators, ...rest] = columns.map((column) => column.cells(lines.length));
  const records = annotators.map((_, row) => {
    const cells = trimmedCells([...rest.map((column) => column[row]), ...(beyond.get(row) ?? [])]);
    return cells.length === 1 ? cells[0] : cells;
  });
  return { ...sheetOfRecords(records, lines), annotators };
}

function recordsSheet(names: string[], { columns, beyond, lines }: Cells, file: string, delimiter: string): Sheet {
  const repeated = names.filter((name, at) => name !== '' && names.indexOf(name) !== at);
  if (repeated.length > 0)
    throw new SegEvalError({
      file,
      message: `Has more than one column named ${quoteKeys(repeated)}. Rename or remove one.`,
    });
  // An unquoted list may run on from the last column, which is safe only if no other column holds one.
  const mayRunOn = names
    .slice(0, -1)
    .every((name) => name === '' || isIdKey(name) || isIndexKey(name) || isAnnotatorKey(name));
  const last = columns[columns.length - 1];
  const lastCells = mayRunOn && beyond.size > 0 ? last.cells(lines.length) : [];
  const faults = new Map<number, Fault>();
  for (const [row, cells] of beyond) {
    if (mayRunOn) last.set(row, [lastCells[row], ...cells].join().replace(/^"(.*)"$/, '$1'));
    else
      faults.set(
        row,
        `has ${names.length + cells.length} cells under ${names.length} headings. Put each list in quotation marks.`,
      );
  }
  // Where a comma is the decimal mark, a score or a time would look like a list.
  const mayHaveDecimals = (name: string): boolean =>
    delimiter === ';' && (isScoreKey(name) || /^(start|end|duration)(_time|_seconds)?$/.test(plainKey(name)));
  for (const column of columns.filter((_, at) => mayHaveDecimals(names[at])))
    column.texts = column.texts.map((cell) => cell.replace(/^(-?\d+),(\d+)$/, '$1.$2'));
  const columnOf = (key: string): CellColumn => columns[names.indexOf(key)];
  return {
    lines,
    keys: names.filter(Boolean),
    column: (key) => columnOf(key).cells(lines.length),
    valuesOf: (key) => (beyond.size > 0 ? columnOf(key).cells(lines.length) : columnOf(key).texts),
    faults,
  };
}

/** A table without a header: its columns are named by their numbers, and a blank line ends a document. */
function numberedTable(text: string, file: string, header: Header, column: number): [Sheet, Dialect] {
  const delimiter = text.includes('\t') ? '\t' : /\.csv(\.gz)?$/i.test(file) ? header.delimiter : ' ';
  // A line of its own such as `###123`, `# text = …` or `-DOCSTART-` stands between documents, and is no row.
  const rows = text.replace(
    delimiter === ' ' ? /^(#\S+|-DOCSTART-.*)$/gm : /^(#[^\t,;\n]*|# \w+ = .*|-DOCSTART-.*)$/gm,
    '',
  );
  const body = delimiter === ' ' ? rows.replace(/^ +/gm, '').replace(/ +/g, ' ') : rows;
  const isCsv = delimiter !== '\t' && delimiter !== ' ';
  const top = firstRows(body, { delimiter, isQuoted: isCsv }, MOST_PREAMBLE);
  const names = range(Math.max(...top.map(({ length }) => length))).map((at) => String(at + 1));
  const [first, ...below] = top.map((cells) => cells[column - 1]?.trim() ?? '').filter(Boolean);
  const isHeading = first !== undefined && !isNumeric(first) && below.length > 0 && below.every(isNumeric);
  const headerRow = header.knownNames > 1 ? header.headerRow : isHeading ? 0 : -1;
  const dialect = { ...header, delimiter, headerRow, names, isQuoted: isCsv && isQuoted(body, { delimiter, names }) };
  const cells = readCells(body, file, dialect);
  // With tabs or spaces, further cells are further columns, and no list that runs on.
  const sheet = recordsSheet(names, isCsv ? cells : { ...cells, beyond: new Map() }, file, delimiter);
  return [isCsv ? sheet : { ...sheet, blocks: blocksOf(cells.lines, text) }, dialect];
}

function shapeOf(
  container: Choice<Container>,
  { delimiter, headerRow, isQuoted: quoted }: Dialect,
  header: Header,
): FileShape {
  const name = { '\t': 'tab', ',': 'comma', ';': 'semicolon', '|': 'bar', ' ': 'space' }[delimiter] ?? delimiter;
  const why = header.knownNames > 0 ? 'it holds known names' : 'it stands above the first numbers';
  return {
    container,
    delimiter: choice(name, `it separates the columns${quoted ? '' : ', and quotation marks are ordinary characters'}`),
    header: headerRow < 0 ? choice('none', 'the columns go by number') : choice(`row ${headerRow + 1}`, why),
  };
}

export function tableRows(text: string, file: string, container: Choice<Container>, options: ReadOptions): ShapedSheet {
  const { field = '' } = options;
  const header = inferHeader(text, options);
  const namesField = /^coder/i.test(header.names[0] ?? '') || (header.knownNames > 0 && header.names.includes(field));
  if (isColumnNumber(field) && !namesField) {
    const [sheet, dialect] = numberedTable(text, file, header, Number(field));
    return { sheet, shape: shapeOf(container, dialect, header) };
  }
  if (header.headerRow < 0) {
    const remedy = 'Put one above the data, such as `id,masses` or `Coder,Masses`.';
    const tabbed = text.slice(0, 1 << 20).replaceAll(header.delimiter, '\t');
    throw new Doubt({ file, line: 1, message: 'Has no header row.' }, options.side, textTrials(tabbed), remedy);
  }
  const dialect = { ...header, isQuoted: isQuoted(text, header) };
  const all = readCells(text, file, dialect, holdsText);
  // Columns without a name at the left are a margin, or the index of pandas or R.
  const margin = header.names.findIndex(Boolean);
  const hasIndex = margin > 0 && !header.names.includes(UNNAMED_INDEX) && all.columns[margin - 1].texts.some(Boolean);
  const names = [...(hasIndex ? [UNNAMED_INDEX] : []), ...header.names.slice(margin)];
  const cells = { ...all, columns: all.columns.slice(-names.length) };
  const shape = shapeOf(container, dialect, header);
  const segeval = segevalSheet(names, cells);
  if (!segeval) return { sheet: recordsSheet(names, cells, file, header.delimiter), shape };
  const impliedFormat = names.some((name) => meaningOf(name).format === 'positions') ? 'positions' : 'masses';
  return { sheet: segeval, shape: { ...shape, impliedFormat } };
}
