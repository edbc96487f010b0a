// Splitters move headings into metadata, and drop the punctuation at which they cut. No content is lost that way.
import { firstWhere } from '../support/lists.js';
import type { Extent, Reference } from './document.js';
import { endsAt, type Segmentation, type Span, writtenChunksOf } from './segmentation.js';
import { type Text, unitFinder } from './text.js';

/** Markdown's two kinds, MediaWiki's and HTML's. Each must be left out up to the end of its line. */
const HEADINGS = /^[ \t]*(?:#{1,6}[ \t].*|.+\n[ \t]*(?:=+|-+)|=.*=|<h[1-6][ >].*<\/h[1-6]>)[ \t]*\n/gim;
/** Unicode counts the last few as symbols, but they serve as rules, fences and the borders of tables. */
const PUNCTUATION = /^[\s\p{P}=+|~`^<>]*$/u;

function isOnlyMarkup(content: string, start: number, end: number): boolean {
  const endsLine = end === content.length || content[end] === '\n';
  const stretch = content.slice(start, end) + (endsLine ? '\n' : '');
  return stretch.trim() !== '' && PUNCTUATION.test(stretch.replace(HEADINGS, ''));
}

/** Where the boundary falls in a stretch that no chunk holds: at a boundary of gold if there is one, else at the end. */
function boundaryIn([start, end]: Span, references: Reference[]): number {
  const firstFrom = (offset: number): number =>
    Math.min(...references.map(({ ends }) => ends[firstWhere(ends.length, (at) => ends[at] >= offset)]));
  return firstFrom(end) === end ? end : Math.min(end, firstFrom(start));
}

/** Extends chunks over the stretches between them that hold only markup, and returns those stretches. */
function extendOverMarkup(chunks: Span[], text: Text, length: number, references: Reference[]): Span[] {
  const indexOf = unitFinder(text);
  const stretches: Span[] = [];
  // Of the chunks so far, the one that ends last.
  let before: Span | undefined;
  for (const after of [...chunks, undefined]) {
    const [start, end] = [before?.[1] ?? 0, after?.[0] ?? length];
    if (start < end && isOnlyMarkup(text.content, indexOf(start), indexOf(end))) {
      stretches.push([start, end]);
      const boundary = !before ? 0 : !after ? length : boundaryIn([start, end], references);
      // Passages have no boundary to go by, and one that reaches into the stretch from either side is still whole.
      const isShared = text.unit === 'code point';
      if (before) before[1] = isShared ? end : boundary;
      if (after) after[0] = isShared ? start : boundary;
    }
    if (after && after[1] >= (before?.[1] ?? 0)) before = after;
  }
  return stretches;
}

/** Gold's boundary is at the end of each stretch that it leaves out. One predicted boundary in the stretch moves there. */
function moveToGold(chunks: Span[], leftOutByGold: Span[]): void {
  for (const [start, end] of leftOutByGold) {
    const at = firstWhere(chunks.length, (each) => chunks[each][0] > end) - 1;
    if (at < 1 || start === 0 || chunks[at][0] < start || chunks[at][1] <= end) continue;
    const before = chunks[at - 1];
    if (before[1] >= chunks[at][0]) before[1] = Math.max(before[1], end);
    chunks[at][0] = end;
  }
}

/**
 * Extends the chunks over text that they or gold leave out, where that is only headings or punctuation. The chunks as
 * they were written are kept beside them. A baseline stores only those, so that it is extended by today's gold as well.
 */
export function withMarkupTakenIn<Given extends Segmentation>(
  given: Given,
  extent: Extent & { references?: Reference[] },
): Given {
  if (!extent.text) return given;
  const { text, length, references = [] } = extent;
  const leftOutByGold = references.at(0)?.leftOut;
  if (given.types || !(given.chunks ?? leftOutByGold)) return given;
  const written = writtenChunksOf(given);
  if (written.length === 0) return given;
  const chunks = written.map((chunk): Span => [...chunk]);
  const leftOut = extendOverMarkup(chunks, text, length, references);
  if (leftOutByGold) moveToGold(chunks, leftOutByGold);
  else if (leftOut.length === 0) return given;
  const starts = (text.unit === 'code point' ? written : chunks).map(([start]) => start);
  const ends = endsAt(
    starts.filter((start) => start > starts[0]),
    length,
  );
  return { ...given, ends, chunks, writtenChunks: written, leftOut };
}
