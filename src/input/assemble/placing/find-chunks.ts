import type { Span } from '../../../model/segmentation.js';
import { isSpace, unitFinder, withoutSpaces } from '../../../model/text.js';
import { total } from '../../../support/lists.js';
import type { ChunkTexts } from '../../decode/encodings/encoding.js';

/**
 * Each needle starts after the start of the one before, and ends after its end. Where text repeats there is a choice,
 * and the one taken spreads the overlap that is left evenly over the needles that are left.
 * Returns the index of a needle that is not there.
 */
function findInOrder(text: string, needles: string[]): Span[] | number {
  const spans: Span[] = [];
  let unplaced = total(needles.map(({ length }) => length));
  let [start, end] = [-1, 0];
  for (const [index, needle] of needles.entries()) {
    const least = Math.max(start + 1, end - needle.length + 1);
    const overlap = Math.floor(Math.max(0, unplaced - (text.length - end)) / (needles.length - index));
    const expected = Math.max(least, end - overlap);
    let next = end;
    while (isSpace(text.charCodeAt(next))) next++;
    // Only this stretch can hold an overlap, so no search goes back over the text.
    const near = text.slice(least, next + needle.length);
    let found = near.indexOf(needle, expected - least);
    if (found < 0) found = near.lastIndexOf(needle);
    start = found < 0 ? text.indexOf(needle, next) : least + found;
    if (start < 0) return index;
    end = start + needle.length;
    unplaced -= needle.length;
    spans.push([start, end]);
  }
  return spans;
}

/** Chunkers count their offsets in code points, or in JavaScript in UTF-16. */
function atOwnOffsets(content: string, { pieces, starts }: ChunkTexts): Span[] | undefined {
  const spansBy = (indexOf: (start: number) => number): Span[] | undefined => {
    const spans: Span[] = [];
    for (const [at, start] of (starts ?? []).entries()) {
      const index = indexOf(start);
      if (content.slice(index, index + pieces[at].length) !== pieces[at]) return undefined;
      spans.push([index, index + pieces[at].length]);
    }
    return spans;
  };
  return starts && (spansBy((start) => start) ?? spansBy(unitFinder({ content, unit: 'code point' })));
}

/** Finds text whose spaces were changed. */
function findWithoutSpaces(content: string, pieces: string[]): Span[] | number {
  const squeezed = withoutSpaces(content);
  const spans = findInOrder(squeezed, pieces.map(withoutSpaces));
  if (typeof spans === 'number') return spans;
  let [index, count] = [-1, -1];
  const indexOf = (wanted: number): number => {
    for (const step = Math.sign(wanted - count); count !== wanted; ) {
      index += step;
      if (!isSpace(content.charCodeAt(index))) count += step;
    }
    return index;
  };
  return spans.map(([start, end]) => [indexOf(start), indexOf(end - 1) + 1]);
}

/** Where each chunk lies in the content, or the index of one that is not there. */
export function findChunks(content: string, chunks: ChunkTexts): Span[] | number {
  const placed = atOwnOffsets(content, chunks);
  if (placed) return placed;
  const { pieces } = chunks;
  const exact = findInOrder(
    content,
    pieces.map((piece) => piece.trim()),
  );
  const spans = typeof exact === 'number' ? findWithoutSpaces(content, pieces) : exact;
  if (typeof spans === 'number') return spans;
  // A chunk keeps the spaces at its edges, as far as the text has them.
  for (const [at, span] of spans.entries()) {
    const piece = pieces[at];
    for (
      let left = piece.length - piece.trimStart().length;
      left > 0 && isSpace(content.charCodeAt(span[0] - 1));
      left--
    )
      span[0]--;
    for (let left = piece.length - piece.trimEnd().length; left > 0 && isSpace(content.charCodeAt(span[1])); left--)
      span[1]++;
  }
  return spans;
}
