// Corpus text as the reports quote it.
import type { Segmentation } from '../model/segmentation.js';
import { SPACE_RUNS, type Text, unitFinder } from '../model/text.js';
import type { Quotation } from '../result/diagnosis.js';
import { memoize } from '../support/memoize.js';
import { firstWords, lastWords } from './clipping.js';

/** Marks a boundary in quoted text. It is not the plain bar, which the text itself may hold. */
export const CUT = '│';

export interface IndexedText extends Text {
  /** The index in `content` of an offset in units. Asking in order is quickest. */
  indexOf: (offset: number) => number;
}

const LONG_TEXT = 100_000;

/** A long text remembers its offsets, because the search for causes asks for the same ones many times. */
export const indexedText = (text: Text): IndexedText => ({
  content: text.content,
  unit: text.unit,
  spacing: text.spacing,
  indexOf: text.content.length > LONG_TEXT ? memoize(unitFinder(text), 500_000) : unitFinder(text),
});

/** In an excerpt, these controls could lose their closing half and reorder the words around the excerpt. */
export const withoutDirectionControls = (text: string): string => text.replace(/[\u202a-\u202e\u2066-\u2069]/g, '');

/** A letter or a punctuation mark of a script that is written without spaces. */
const UNSPACED =
  /[\p{scx=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\u3001-\u30ff\uff01-\uff65]/u;

/** The text between two indexes, as people write it. A file of words has spaces that Chinese text, say, does not have. */
export function textBetween({ content, spacing }: Text, from: number, to: number): string {
  const text = content.slice(from, to);
  if (spacing !== 'none') return withoutDirectionControls(text);
  const lastBefore = (index: number): string => Array.from(content.slice(Math.max(0, index - 2), index)).at(-1) ?? '';
  const firstAt = (index: number): string => Array.from(content.slice(index, index + 2))[0] ?? '';
  return withoutDirectionControls(
    text.replace(SPACE_RUNS, (spaces, at: number) =>
      UNSPACED.test(lastBefore(from + at) + firstAt(from + at + spaces.length)) ? '' : ' ',
    ),
  );
}

export const onOneLine = (text: string): string => text.replace(SPACE_RUNS, ' ');

export const LONGEST_MEAN_WORD = 12;

/** Whether gold divides this text into words, and not into sentences or anything longer. */
export const isWords = ({ ends }: Segmentation, { unit, spacing }: Text): boolean =>
  unit === 'character' &&
  (spacing === 'none' || ends.length > 1) &&
  ends[ends.length - 1] <= LONGEST_MEAN_WORD * ends.length;

/** About `reach` characters on each side of a place. If the text has a space at the place, `after` starts with it. */
export function quotationAt(text: IndexedText, offset: number, reach = 32): Quotation {
  const index = text.indexOf(offset);
  // More is read than is shown, since runs of spaces shrink and the outer words must be whole.
  const before = onOneLine(textBetween(text, Math.max(0, index - 8 * reach), index));
  const after = onOneLine(textBetween(text, index, index + 8 * reach));
  const space = before.endsWith(' ') || after.startsWith(' ') ? ' ' : '';
  return { before: lastWords(before.trim(), reach), after: space + firstWords(after.trim(), reach) };
}
