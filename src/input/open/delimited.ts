import Papa from 'papaparse';
import { SegEvalError } from '../../model/errors.js';
import { range } from '../../support/lists.js';
import { quoteAll } from '../../support/wording.js';
import type { Fault } from '../decode/decoded.js';
import { isAnnotatorKey, isIdKey, isKnownKey, isScoreKey, meaningOf, plainKey } from '../infer/keys.js';
import { fieldSetting, type ReadOptions } from '../read-options.js';
import { numberOf } from './cell-values.js';
import { type Cells, readCells } from './cells.js';
import { cellReader, convertingReader } from './columns.js';
import { blocksOf, type Sheet, sheetOfColumns, sheetOfRecords } from './sheet.js';
import { findHeader, type Header, isNumeric } from './table-header.js';

/** A row an annotator, whose masses fill the rest of the row. */
function segevalSheet(names: string[], { columns, beyond, lines }: Cells): Sheet | undefined {
  if (names.some((name) => isIdKey(name) || meaningOf(name).side) || meaningOf(names[0]).namesSegmentation)
    return undefined;
  if (
    !(/^coder/i.test(names[0]) || isAnnotatorKey(names[0])) &&
    (beyond.size === 0 || (names.length > 2 && names.some(isKnownKey)))
  )
    return undefined;
  const [coderAt, ...rest] = columns.map(cellReader);
  const rows = range(lines.length);
  const records = rows.map((row) => {
    const cells = [...rest.map((read) => read(row)), ...(beyond.get(row) ?? [])];
    cells.length = cells.findLastIndex((cell) => cell !== '') + 1;
    return cells.length === 1 ? cells[0] : cells;
  });
  const format = names.some((name) => meaningOf(name).format === 'positions') ? 'positions' : 'masses';
  return { ...sheetOfRecords(records, lines), annotators: rows.map(coderAt), format };
}

function recordsSheet(names: string[], { columns, beyond, lines }: Cells, file: string, delimiter: string): Sheet {
  const repeated = names.filter((name, at) => name !== '' && names.indexOf(name) !== at);
  if (repeated.length > 0)
    throw new SegEvalError({
      file,
      message: `Has more than one column named ${quoteAll(repeated)}. Rename or remove one.`,
    });
  // An unquoted list may run on from the last column, which is safe only if no other column holds one.
  const spills = names.slice(0, -1).every((name) => isIdKey(name) || isAnnotatorKey(name));
  // A row that runs on has a cell, and so a code, in the last column.
  const last = columns[columns.length - 1];
  const faults = new Map<number, Fault>();
  for (const [row, cells] of beyond) {
    if (spills)
      last.codes[row] = last.texts.push([last.texts[last.codes[row]], ...cells].join().replace(/^"(.*)"$/, '$1')) - 1;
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
  return {
    ...sheetOfColumns(new Map(names.map((name, at) => [name, cellReader(columns[at])])), lines),
    numberReader: (key) => (names.includes(key) ? convertingReader(columns[names.indexOf(key)], numberOf) : undefined),
    faultAt: faults.size > 0 ? (row) => faults.get(row) : undefined,
  };
}

/** The columns are named by their numbers, and a blank line ends a document. */
function numberedSheet(text: string, file: string, header: Header, column: number): Sheet {
  const delimiter = text.includes('\t') ? '\t' : /\.csv(\.gz)?$/i.test(file) ? header.delimiter : ' ';
  // A line of its own such as `###123`, `# text = …` or `-DOCSTART-` stands between documents, and is no row.
  const rows = text.replace(
    delimiter === ' ' ? /^(#\S+|-DOCSTART-.*)$/gm : /^(#[^\t,;\n]*|# \w+ = .*|-DOCSTART-.*)$/gm,
    '',
  );
  const body = delimiter === ' ' ? rows.replace(/^ +/gm, '').replace(/ +/g, ' ') : rows;
  const isQuoted = delimiter !== '\t' && delimiter !== ' ';
  const firstRows = Papa.parse<string[]>(body.slice(0, 1 << 16), { delimiter, preview: 30, fastMode: !isQuoted }).data;
  const names = range(Math.max(...firstRows.map(({ length }) => length))).map((at) => String(at + 1));
  const [first, ...below] = firstRows.map((cells) => cells[column - 1]?.trim() ?? '').filter(Boolean);
  const isHeading = first !== undefined && !isNumeric(first) && below.length > 0 && below.every(isNumeric);
  const row = header.knownNames > 1 ? header.row : isHeading ? 0 : -1;
  const cells = readCells(body, file, { ...header, delimiter, row, cells: names }, isQuoted);
  return { ...recordsSheet(names, cells, file, delimiter), ...(!isQuoted && { blocks: blocksOf(cells.lines, text) }) };
}

/** Reads CSV or TSV. */
export async function sheetOfDelimited(text: string, file: string, options: ReadOptions): Promise<Sheet> {
  const { field, idFields = [] } = options;
  const named = [field ?? [], idFields].flat().filter((name) => !isNumeric(name));
  const header = findHeader(text, named);
  const isNumbered = /^[1-9]\d*$/.test(field ?? '') && !/^coder/i.test(header.cells[0] ?? '');
  if (isNumbered && !(header.knownNames > 0 && header.cells.includes(field ?? '')))
    return numberedSheet(text, file, header, Number(field));
  if (header.row < 0) {
    const message = `Has no header row. Put one above the data, such as \`id,masses\` or \`Coder,Masses\`, or set \`${fieldSetting(options)}\` to a column's number.`;
    throw new SegEvalError({ file, line: 1, message });
  }
  // An empty margin, or the index column of pandas and R.
  const margin = header.cells.some(isKnownKey) ? header.cells.findIndex((name) => name !== '') : 0;
  const all = readCells(text, file, header);
  const [names, cells] = [header.cells.slice(margin), { ...all, columns: all.columns.slice(margin) }];
  return segevalSheet(names, cells) ?? recordsSheet(names, cells, file, header.delimiter);
}
