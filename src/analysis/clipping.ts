// Shortens text without breaking a word or an emoji, in any script.
import { memoize } from '../support/memoize.js';

/** A segmenter is slow to make, so only reports that quote text pay for one. */
const segmenterOf = memoize((granularity: 'word' | 'grapheme') => new Intl.Segmenter('en', { granularity }));

const LONGEST_WORD = 24;

/** The start and the end of the word that holds an index. In a very long word, those of the visible character. */
export function wordAround(text: string, index: number): [start: number, end: number] {
  const from = Math.max(0, index - 2 * LONGEST_WORD);
  const nearby = text.slice(from, index + 2 * LONGEST_WORD);
  const partOf = (granularity: 'word' | 'grapheme'): Intl.SegmentData | undefined =>
    segmenterOf(granularity)
      .segment(nearby)
      .containing(index - from);
  const word = partOf('word');
  const part = word && word.segment.length > LONGEST_WORD ? partOf('grapheme') : word;
  return part ? [from + part.index, from + part.index + part.segment.length] : [index, index];
}

/** About the first `length` characters, and an ellipsis if there are more. */
export function firstWords(text: string, length: number): string {
  const end = text.length > length ? wordAround(text, length - 1)[1] : length;
  return end < text.length ? `${text.slice(0, end).trimEnd()}…` : text;
}

/** About the last `length` characters, and an ellipsis if there are more. */
export function lastWords(text: string, length: number): string {
  const start = text.length > length ? wordAround(text, text.length - length)[0] : 0;
  return start > 0 ? `…${text.slice(start).trimStart()}` : text;
}
