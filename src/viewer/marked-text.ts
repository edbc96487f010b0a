// A document as text to read, with its boundaries marked in place.
import { type ComponentChild, h } from 'preact';
import { sharedChunksOf } from '../analysis/chunk-changes.js';
import { firstWords, lastWords } from '../analysis/clipping.js';
import { quoter } from '../analysis/drawing.js';
import { errorKindAt, isInGold, type MarkedDocument, placesBetween } from '../analysis/marks.js';
import { markAt } from '../analysis/matching.js';
import { holds, indexAfter, placesOf, timeText } from '../analysis/places.js';
import { type IndexedText, textBetween } from '../analysis/quotations.js';
import type { Corpus } from '../analysis/sides.js';
import { SYMBOLS } from '../analysis/strips.js';
import { chunksTouching } from '../metrics/chunks.js';
import type { Segmentation, Span } from '../model/segmentation.js';
import { ERROR_WORDS, placeText } from '../report/document-blocks.js';
import { visible } from '../report/outline-blocks.js';
import { grouped } from '../support/wording.js';
import { directed } from './block-view.js';
import { choose } from './walk.js';

/** Something to show at a place in the text. */
interface TextMark {
  at: number;
  view: ComponentChild;
}

/** Of the text between two marks, at most this many characters are shown at each end. */
const LONGEST_HALF = 25_000;

function plainText(text: IndexedText, from: number, to: number): string {
  const whole = textBetween(text, from, to);
  const shown =
    whole.length > 3 * LONGEST_HALF ? `${firstWords(whole, LONGEST_HALF)} ${lastWords(whole, LONGEST_HALF)}` : whole;
  return shown.replace(/[^\r\n\t]+/g, visible);
}

/** A stretch of text with marks in it. `hit` is the search's hit, in indexes of the text's content. */
export function textWithMarks(text: IndexedText, [from, to]: Span, marks: TextMark[], hit?: Span): ComponentChild[] {
  function piece(first: number, last: number): ComponentChild {
    const [start, end] = [text.indexOf(first), text.indexOf(last)];
    if (!hit || hit[1] <= start || hit[0] >= end) return plainText(text, start, end);
    const [hitStart, hitEnd] = [Math.max(start, hit[0]), Math.min(end, hit[1])];
    return [
      plainText(text, start, hitStart),
      h('mark', { class: 'hit' }, plainText(text, hitStart, hitEnd)),
      plainText(text, hitEnd, end),
    ];
  }
  const inOrder = marks.toSorted((a, b) => a.at - b.at);
  return [
    inOrder.map(({ at, view }, index) => [piece(inOrder[index - 1]?.at ?? from, at), view]),
    piece(inOrder.at(-1)?.at ?? from, to),
  ];
}

/** The style sheet draws the symbol, so that the text can be searched and copied without it. */
const symbolView = (symbol: string, className: string, more: object): ComponentChild =>
  h('span', { class: `mark ${className}`, 'data-symbol': symbol, ...more });

export const chunkNumber = (side: Segmentation, chunk: Span): string =>
  grouped(sharedChunksOf(side).indexOf(chunk) + 1);

/** Says which chunk starts or ends at each edge from `from` to `to`. An edge for which `isCut` holds is red. */
export function chunkEdges(side: Segmentation, [from, to]: Span, isCut?: (at: number) => boolean): TextMark[] {
  const touching = chunksTouching(sharedChunksOf(side), [from - 1, to + 1]);
  const edge = (chunk: Span, end: 0 | 1): TextMark => {
    const label = `chunk ${chunkNumber(side, chunk)} ${end ? 'ends' : 'starts'}`;
    const view = symbolView(label, isCut?.(chunk[end]) ? 'edge extra' : 'edge', {
      dir: 'ltr',
    });
    return { at: chunk[end], view };
  };
  return [...touching.map((chunk) => edge(chunk, 1)), ...touching.map((chunk) => edge(chunk, 0))].filter(
    ({ at }) => at >= from && at <= to,
  );
}

/** Stands in the text where gold has a boundary that the new predictions put a little to one side. */
export const GOLD_SYMBOL = '¦';

/** Of a longer document, only this many boundaries are shown on each side of the place in view. */
const REACH = 400;
const REACH_IN_UNITS = 100_000;

interface MarkedTextProps {
  corpus: Corpus;
  marked: MarkedDocument;
  /** Absent for a recording, which is shown as a list of times. */
  text: IndexedText | undefined;
  centre: number;
  current: number | undefined;
  hit: Span | undefined;
}

export function MarkedText({ corpus, marked, text, centre, current, hit }: MarkedTextProps): ComponentChild {
  const { gold, predicted, now, errors, highlighted, end } = marked;
  const index = indexAfter(placesOf(gold), centre);
  const reach = gold.times ? Infinity : REACH_IN_UNITS;
  const from = Math.max(placesOf(gold)[index - REACH] ?? 0, centre - reach);
  const to = Math.min(placesOf(gold)[index + REACH] ?? end, centre + reach);
  function markView(at: number): ComponentChild {
    const isHighlighted = holds(highlighted, at);
    const mark = isHighlighted ? errorKindAt(marked, at) : markAt(now, at);
    if (!mark)
      return isInGold(marked, at) && !gold.times && symbolView(GOLD_SYMBOL, 'same', { title: "gold's boundary" });
    const symbol = mark === 'missed' ? '✕' : SYMBOLS[mark];
    const title = `${mark === 'match' ? 'boundary' : ERROR_WORDS[mark]} ${placeText(at, gold.times !== undefined)}`;
    if (!isHighlighted) return symbolView(symbol, mark, { title });
    return symbolView(symbol, `highlighted ${errors.wrong === now ? mark : 'better'}`, {
      title,
      role: 'button',
      'aria-label': title,
      'aria-current': at === current,
      onClick: () => choose(at),
    });
  }
  const marks = Array.from(placesBetween(marked, from, to), (at) => ({ at, view: markView(at) })).filter(
    ({ view }) => view,
  );
  if (!text) {
    const titleAt = quoter(corpus, marked);
    return marks.map(({ at, view }) =>
      h('div', null, view, ` ${timeText(at)} `, directed('span', visible(titleAt(at).after ?? ''))),
    );
  }
  // Where chunks overlap, a boundary is only the start of a chunk, so the ends need marks too.
  const edges = predicted.chunks ? chunkEdges(predicted, [from, to]) : [];
  return [from > 0 && '…', textWithMarks(text, [from, to], [...marks, ...edges], hit), to < end && '…'];
}
