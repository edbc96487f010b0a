import { codePointsOf } from '../../../model/code-points.js';
import type { Span } from '../../../model/segmentation.js';
import { isSpace } from '../../../model/text.js';
import { total } from '../../../support/lists.js';
import type { ChunkTexts } from '../../decode/encodings/encoding.js';
import { visibleOnly, visibleText } from './visible-text.js';

/** For each chunk, the last place where it can start and still leave room for the chunks after it. */
function latestStarts(text: string, chunks: string[]): number[] | undefined {
  const starts = new Array<number>(chunks.length);
  for (let index = chunks.length - 1, start = text.length; index >= 0; index--) {
    start = starts[index] = text.lastIndexOf(chunks[index], start);
    if (start < 0) return undefined;
  }
  return starts;
}

/** Where a chunk starts, given the chunk before it, or -1. It starts at `latest` or before. */
function findAfter(text: string, chunk: string, [start, end]: Span, overlap: number, latest: number): number {
  const within = (from: number, to: number): string => text.slice(from, Math.min(to, latest) + chunk.length);
  // Usually a chunk starts and ends later than the one before, with nothing but spaces between the two.
  const earliest = Math.max(start + 1, end - chunk.length + 1);
  let afterSpaces = end;
  while (isSpace(text.charCodeAt(afterSpaces))) afterSpaces++;
  const near = within(earliest, afterSpaces);
  const expected = near.indexOf(chunk, end - overlap - earliest);
  const adjacent = expected < 0 ? near.lastIndexOf(chunk) : expected;
  if (adjacent >= 0) return earliest + adjacent;
  // Else the splitter left some text out.
  const later = within(end, latest).indexOf(chunk);
  if (later >= 0) return end + later;
  // Or the chunk is the tail of the one before, or repeats it, or starts with it. LangChain writes all three.
  const inside = within(Math.max(0, start), end).lastIndexOf(chunk);
  return inside < 0 ? -1 : Math.max(0, start) + inside;
}

/**
 * Finds the chunks one after the other, or returns the index of one that is not there. Where the text repeats itself
 * a chunk fits in several places, and the one taken spreads the remaining overlap evenly over the remaining chunks.
 */
function findInOrder(text: string, chunks: string[]): Span[] | number {
  // Without these limits some chunk cannot be placed, and the search only goes on to tell which.
  const latest = latestStarts(text, chunks);
  const spans: Span[] = [];
  let unplaced = total(chunks.map(({ length }) => length));
  let before: Span = [-1, 0];
  for (const [index, chunk] of chunks.entries()) {
    if (chunk === '') {
      spans.push([0, 0]);
      continue;
    }
    const overlap = Math.floor(Math.max(0, unplaced - (text.length - before[1])) / (chunks.length - index));
    const start = findAfter(text, chunk, before, overlap, latest?.[index] ?? text.length);
    if (start < 0) return index;
    before = [start, start + chunk.length];
    unplaced -= chunk.length;
    spans.push(before);
  }
  return spans;
}

/** Chunkers count their offsets in code points, or in JavaScript in UTF-16. */
function atOwnOffsets(content: string, { pieces, starts }: ChunkTexts): Span[] | undefined {
  const spansAt = (indexes: number[]): Span[] | undefined =>
    indexes.every((index, at) => content.slice(index, index + pieces[at].length) === pieces[at])
      ? indexes.map((index, at) => [index, index + pieces[at].length])
      : undefined;
  return starts && (spansAt(starts) ?? spansAt(starts.map(codePointsOf(content).indexOf)));
}

/** A token splitter that cuts inside a character writes this in place of each half. */
const BROKEN = 0xfffd;
const isEdge = (code: number): boolean => isSpace(code) || code === BROKEN;

/** The part of a chunk between the spaces and broken characters at its edges. */
function coreOf(chunk: string): Span {
  let [start, end] = [0, chunk.length];
  while (start < end && isEdge(chunk.charCodeAt(start))) start++;
  while (end > start && isEdge(chunk.charCodeAt(end - 1))) end--;
  return [start, end];
}

/** Gives a chunk its edges back, as far as the text has them. A broken character goes to the chunk that it starts in. */
function withEdges(content: string, [start, end]: Span, chunk: string): Span {
  const [before, coreEnd] = coreOf(chunk);
  if (before === coreEnd) return [start, start];
  const hasInText = (inChunk: number, inText: number): boolean =>
    chunk.charCodeAt(inChunk) === BROKEN ? content.charCodeAt(inText) === BROKEN : isSpace(content.charCodeAt(inText));
  let [from, to, next] = [start, end, coreEnd];
  for (let at = before - 1; at >= 0 && hasInText(at, from - 1); at--) from--;
  for (; next < chunk.length && hasInText(next, to); next++) to++;
  const following = content.codePointAt(to) ?? 0;
  if (chunk.charCodeAt(next) === BROKEN && following > 0x7f) to += String.fromCodePoint(following).length;
  return [from, to];
}

function findVisible(content: string, chunks: string[]): Span[] | number {
  const visible = visibleText(content);
  const spans = findInOrder(visible.content, chunks.map(visibleOnly));
  return typeof spans === 'number' ? spans : spans.map(visible.originalSpan);
}

/** Where each chunk lies in the content, or the index of one that is not there. */
export function findChunks(content: string, chunks: ChunkTexts): Span[] | number {
  const placed = atOwnOffsets(content, chunks);
  if (placed) return placed;
  const cores = chunks.pieces.map((piece) => piece.slice(...coreOf(piece)));
  const exact = findInOrder(content, cores);
  const spans = typeof exact === 'number' ? findVisible(content, cores) : exact;
  if (typeof spans === 'number') return spans;
  // Two chunks with the same start may differ in the spaces before it, which can change their order.
  return spans.map((span, at) => withEdges(content, span, chunks.pieces[at])).sort((a, b) => a[0] - b[0]);
}
