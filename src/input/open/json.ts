import type { ReadOptions } from '../read-options.js';
import { membersIn, syntaxError } from './json-places.js';
import { sheetOfValue } from './json-shapes.js';
import { sheetOfLines } from './lines.js';
import type { Sheet } from './sheet.js';

/** Python writes NaN and Infinity, which JSON lacks. Files joined end to end also leave byte order marks in lines. */
const mended = (text: string): string =>
  text.trim().replace(/"[^"\\]*(?:\\.[^"\\]*)*"|(NaN|-?Infinity)/g, (token, odd) => (odd ? 'null' : token));

/** Nothing, if the text is not JSON. */
function parsed(text: string, isMended = false): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return isMended ? undefined : parsed(mended(text), true);
  }
}

/** A batch of fewer has lines too long to gain. */
const FEWEST_FOR_LIST = 25;

/** It opens with a brace and has its only closing one at its end, so a list of such lines is valid only if each is. */
const isFlatObject = (line: string): boolean => line.charCodeAt(0) === 0x7b && line.indexOf('}') === line.length - 1;

/**
 * Short lines parse a fifth sooner as one list, whose first item makes it two-byte text: in one-byte text, V8 looks up
 * every short string in a table of its own.
 */
function parsedLines(lines: string[]): unknown[] {
  const items =
    lines.length >= FEWEST_FOR_LIST && lines.every(isFlatObject) && parsed(`["\u2028",${lines.join(',\n')}]`, true);
  return Array.isArray(items) && items.length === lines.length + 1 ? items.slice(1) : lines.map((line) => parsed(line));
}

const BROKEN_LINE = 'is not valid JSON. Correct the line, or write the file again.';

/** Reads JSON or JSON Lines by what the text is, since either is often saved under the other's extension. */
export async function sheetOfJson(
  saved: string,
  file: string,
  options: ReadOptions,
  namedLines: boolean,
): Promise<Sheet> {
  // A language model's reply may be saved with its code fence, whose lines stay as blank ones.
  const text = /^\s*```/.test(saved) ? saved.replace(/^ *```\w*$/gm, '') : saved;
  const body = text.trim();
  const firstEnd = body.indexOf('\n');
  const byLines = (): Sheet => sheetOfLines(text, parsedLines, BROKEN_LINE);
  if (firstEnd >= 0 && parsed(body.slice(0, firstEnd)) !== undefined) return byLines();
  const value = parsed(text);
  if (value !== undefined) return sheetOfValue(value, file, options, (depth) => membersIn(text, depth, file));
  if (namedLines || /^\{.+\n\s*\{.*\}$/m.test(body.slice(0, 1 << 16))) return byLines();
  throw await syntaxError(mended(text) === body ? text : text.replace(/NaN|-?Infinity/g, 'null'), file);
}
