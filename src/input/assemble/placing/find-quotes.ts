// Finds all the quotes of one text together. A search for each would read the text once for every question.
import type { Span } from '../../../model/segmentation.js';
import { groupBy } from '../../../support/lists.js';
import { visibleOnly, visibleText } from './visible-text.js';

/** Each quote is recognised by the hash of one stretch of it, of the longest of these widths that it has. */
const WIDTHS = [16, 4, 1];
const FACTOR = 0x01000193;

/** Calls back with the hash of each stretch of `width` characters, each computed from the one before (Rabin-Karp). */
function forEachHash(text: string, width: number, visit: (hash: number, start: number) => void): void {
  let leaving = 1;
  for (let at = 0; at < width; at++) leaving = Math.imul(leaving, FACTOR);
  let hash = 0;
  for (let at = 0; at < text.length; at++) {
    const left = at < width ? 0 : Math.imul(leaving, text.charCodeAt(at - width));
    hash = (Math.imul(hash, FACTOR) + text.charCodeAt(at) - left) | 0;
    if (at >= width - 1) visit(hash, at - width + 1);
  }
}

/** A quote, with the place in it of the stretch by which it is recognised. */
interface Sought {
  quote: string;
  offset: number;
  /** The first two places where the text has it. Two are enough to show that it is ambiguous. */
  found: Span[];
}

function findByStretches(text: string, quotes: string[], width: number): Sought[] {
  const shift = Math.max(10, Math.clz32(quotes.length) - 6);
  const bucketOf = (hash: number): number => Math.imul(hash, 0x9e3779b1) >>> shift;
  const loads = new Uint32Array(2 ** (32 - shift));
  const buckets = new Map<number, Sought[]>();
  const all = quotes.map((quote): Sought => {
    // The quotes of a formulaic text share most of their stretches, so each takes its least crowded one.
    let [bucket, offset] = [-1, 0];
    forEachHash(quote, width, (hash, start) => {
      if (bucket < 0 || loads[bucketOf(hash)] < loads[bucket]) [bucket, offset] = [bucketOf(hash), start];
    });
    const sought = { quote, offset, found: [] };
    if (loads[bucket]++ === 0) buckets.set(bucket, []);
    buckets.get(bucket)?.push(sought);
    return sought;
  });
  forEachHash(text, width, (hash, at) => {
    if (loads[bucketOf(hash)] === 0) return;
    for (const { quote, offset, found } of buckets.get(bucketOf(hash)) ?? [])
      if (found.length < 2 && at >= offset && text.startsWith(quote, at - offset))
        found.push([at - offset, at - offset + quote.length]);
  });
  return all;
}

function findExactly(text: string, quotes: string[]): Map<string, Span[]> {
  const byWidth = groupBy(new Set(quotes), ({ length }) => WIDTHS.find((width) => width <= length));
  const all = [...byWidth].flatMap(([width, own]) => (width ? findByStretches(text, own, width) : []));
  return new Map(all.map(({ quote, found }) => [quote, found]));
}

/** For each quote, the places where the content has it: none, one, or the first two. Spaces need not agree. */
export function findQuotes(content: string, quotes: string[]): Map<string, Span[]> {
  const exact = findExactly(content, quotes);
  const lost = quotes.filter((quote) => !exact.get(quote)?.length);
  if (lost.length > 0) {
    const visible = visibleText(content);
    const loose = findExactly(visible.content, lost.map(visibleOnly));
    for (const quote of lost) exact.set(quote, loose.get(visibleOnly(quote))?.map(visible.originalSpan) ?? []);
  }
  return exact;
}
