// Whether inclusive spans count from 0 or from 1.

import { countUnits, type Text } from '../../../model/text.js';
import { spanOf, unnested } from '../../decode/encodings/spans.js';
import type { Items } from './list-kinds.js';

export interface SpansOverText {
  items: Items;
  text?: Text | undefined;
}

/** The numbers, from 0, of the first and the last line that are not blank. */
function filledLines(text: Text): [first: number, last: number] {
  const blank = new Set(text.dropped);
  let [first, last] = [0, countUnits(text) + blank.size - 1];
  while (blank.has(first)) first++;
  while (blank.has(last)) last--;
  return [first, last];
}

/**
 * A span that starts at 0 settles it. Otherwise lines count from 1, as in an editor, unless the spans run from the
 * text's first line to its last when counted from 0. Other units count from 1 if any document's spans start there.
 */
export function inferOrigin(documents: SpansOverText[]): number {
  const reaches = documents.map(({ items, text }) => {
    const spans = unnested(items).map((item) => spanOf(item, true));
    return {
      first: spans.reduce((least, [start]) => Math.min(least, start), Infinity),
      last: spans.reduce((most, [, end]) => Math.max(most, end), 0),
      lines: text?.unit === 'line' ? filledLines(text) : undefined,
    };
  });
  if (reaches.some(({ first }) => first === 0)) return 0;
  if (!reaches.some(({ lines }) => lines)) return Number(reaches.some(({ first }) => first === 1));
  const fitting = (origin: number): number =>
    reaches.filter(({ first, last, lines }) => first - origin === lines?.[0] && last - origin === lines[1]).length;
  return fitting(0) > fitting(1) ? 0 : 1;
}
