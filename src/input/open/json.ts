import { lineAt } from '../../support/lines.js';
import { closingQuote } from './printed-lists.js';
import { type Sheet, sheetOfLines } from './sheet.js';

/** Python writes NaN and Infinity, which JSON lacks. Outside strings, they become null. */
export function withoutNaN(text: string): string {
  const parts: string[] = [];
  const token = /"|NaN|-?Infinity/g;
  let copied = 0;
  for (let match = token.exec(text); match; match = token.exec(text)) {
    if (match[0] === '"') token.lastIndex = closingQuote(text, match.index) + 1;
    else {
      parts.push(text.slice(copied, match.index), 'null');
      copied = token.lastIndex;
    }
  }
  return parts.join('') + text.slice(copied);
}

/** Nothing, if the text is not JSON. Broken JSON is never repaired, since the user's own program would fail on it. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    const mended = withoutNaN(text);
    return mended === text ? undefined : parseJson(mended);
  }
}

/**
 * A language model may put its JSON in a code fence among prose. This gives that JSON, after as many line ends as
 * stand before it. A reply that was cut short has no closing fence. A reply with several such blocks gives nothing.
 */
export function fencedJson(text: string): string | undefined {
  const openings = [...text.matchAll(/```(?:json\w?)?(?=\s*[[{])/gi)].filter(
    // A fence inside a JSON string has a quotation mark before it on its line.
    ({ index }) => !text.slice(text.lastIndexOf('\n', index) + 1, index).includes('"'),
  );
  if (openings.length !== 1) return undefined;
  const start = openings[0].index + openings[0][0].length;
  const [body] = text.slice(start).split(/```[^\S\n]*$/m, 1);
  return '\n'.repeat(lineAt(text, start) - 1) + body;
}

export function sheetOfJsonLines(text: string): Sheet {
  const sheet = sheetOfLines(text, parseJson);
  const faults = new Map<number, string>();
  const { records = [] } = sheet;
  for (let row = records.indexOf(undefined); row >= 0; row = records.indexOf(undefined, row + 1))
    faults.set(row, 'is not valid JSON. Correct the line, or write the file again.');
  return { ...sheet, faults };
}
