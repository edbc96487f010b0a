// The delimiter, the header and the quoting of a CSV or TSV file.

import { eachLine } from '../../../support/lines.js';
import { type Dialect, firstRows, trimmedCells } from '../../open/delimited.js';
import type { ReadOptions } from '../../read-options.js';
import { isKnownKey, isNamedBySettings } from '../keys.js';

const DELIMITERS = ['\t', ',', ';', '|'];

/** How many rows of titles and notes may stand above the header. */
export const MOST_PREAMBLE = 30;

export const isNumeric = (cell: string): boolean => /^[[(]*\s*-?\d[\d\s.,;[\]()-]*$/.test(cell);

export interface Header extends Omit<Dialect, 'isQuoted'> {
  knownNames: number;
  /** How well the delimiter fits. */
  fit: number;
}

function headerUnder(delimiter: string, text: string, options: ReadOptions): Header {
  const written = firstRows(text, { delimiter, isQuoted: true }, MOST_PREAMBLE);
  const rows = written.map(trimmedCells);
  const isName = (cell: string): boolean =>
    isKnownKey(cell) || /^coder\w*$/i.test(cell) || (!isNumeric(cell) && isNamedBySettings(cell, options));
  // A row with numbers in it is data, even if an id there is `name`. Only segeval's header may number its columns.
  const known = rows.map((cells) =>
    cells.some(isNumeric) && !/^coder$/i.test(cells[0]) ? 0 : cells.filter(isName).length,
  );
  const knownNames = Math.max(0, ...known);
  const firstData = rows.findIndex((cells) => cells.length > 1 && isNumeric(cells[cells.length - 1]));
  const headerRow =
    knownNames > 0 ? known.indexOf(knownNames) : rows.findLastIndex((cells, at) => at < firstData && cells.length > 0);
  const splits = rows.some((cells, at) => at >= headerRow && cells.length > 1);
  const isPadded = written[headerRow]?.some((cell) => cell.startsWith(' ')) ?? false;
  const fit = 4 * knownNames + 2 * Number(headerRow >= 0) + Number(splits);
  return { delimiter, headerRow, names: rows[headerRow] ?? [], isPadded, knownNames, fit };
}

/** The delimiter is the one that yields a header, since a row's width says little in ragged tables. */
export function inferHeader(text: string, options: ReadOptions): Header {
  const head = text.slice(0, 1 << 16);
  const present = DELIMITERS.filter((delimiter) => head.includes(delimiter));
  const headers = (present.length > 0 ? present : [',']).map((delimiter) => headerUnder(delimiter, head, options));
  return headers.reduce((best, header) => (header.fit > best.fit ? header : best));
}

/**
 * Quotation marks are ordinary characters if one opens a cell that its line does not close, and yet the lines are whole
 * rows. In a table of tokens, a parser would otherwise swallow the rows between two such marks.
 */
export function isQuoted(text: string, { delimiter, names }: Pick<Dialect, 'delimiter' | 'names'>): boolean {
  if (!text.includes('"')) return true;
  const isUnclosed = (cell: string): boolean =>
    cell.startsWith('"') && !/^"[^"]*"$/.test(`"${cell.slice(1).replaceAll('""', '').trimEnd()}`);
  let [hasUnclosed, areWhole] = [false, true];
  eachLine(text, (line) => {
    // Prose has commas but hardly any tabs, so with commas every line must bear it out.
    if (!areWhole || !(delimiter === '\t' ? line.includes('"') : line !== '') || line.startsWith('# ')) return;
    const cells = line.split(delimiter);
    areWhole = cells.length === names.length;
    hasUnclosed ||= cells.some(isUnclosed);
  });
  return !(hasUnclosed && areWhole && names.length > 1);
}
