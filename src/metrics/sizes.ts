import type { Extent } from '../model/document.js';
import { type Segmentation, writtenChunksOf } from '../model/segmentation.js';
import { countCodePoints, type Text, unitFinder, withoutSpaces } from '../model/text.js';
import { counter } from './counter.js';

/** A prediction has a text of its own where gold has none. */
type Measured = Segmentation & { text?: Text | undefined };

function chapterSeconds(times: number[], duration: number): number[] {
  const ends = [...times.filter((time) => time < duration), duration];
  return ends.map((end, at) => (end - (at > 0 ? ends[at - 1] : 0)) / 1000);
}

/** The size of each segment or chunk: in code points where there is text, and else in units or seconds. */
export function segmentSizes(segmentation: Measured, document: Partial<Extent> = {}): number[] {
  if (segmentation.times) return chapterSeconds(segmentation.times, document.duration ?? 0);
  const chunks = writtenChunksOf(segmentation);
  const text = document.text ?? segmentation.text;
  if (!text || text.unit === 'code point') return chunks.map(([start, end]) => end - start);
  // Starts and ends have a finder each, so that neither has to walk back.
  const [startOf, endOf] = [unitFinder(text), unitFinder(text)];
  return chunks.map(([start, end]) => {
    const content = text.content.slice(startOf(start), endOf(end));
    // The spaces between words that were joined into a text are not the text's own.
    return countCodePoints(text.spacing === 'none' ? withoutSpaces(content) : content.trim());
  });
}

export const longestOf = (segmentation: Measured, document?: Partial<Extent>): number =>
  segmentation.longest ?? segmentSizes(segmentation, document).reduce((longest, size) => Math.max(longest, size), 0);

/** The questions on one text share its chunks, which are then measured once. */
const measured = new WeakMap<Segmentation, number>();

export const sizes = counter(['longest', 'one'], ({ passages }, predicted, _, document) => {
  const longest = measured.get(predicted) ?? longestOf(predicted, document);
  if (passages) measured.set(predicted, longest);
  return [longest, 1];
});
