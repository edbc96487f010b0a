// Draws a document for the comment and for `explain`, in the way that suits its data.
import type { Drawing, Quotation, Strip } from '../result/diagnosis.js';
import { lossOfPassage, passagesIn, withQuotations } from './chunk-changes.js';
import { excerptAt, excerptsOf } from './excerpts.js';
import { errorKindAt, type MarkedDocument, markDocument } from './marks.js';
import { indexAfter, indexAt } from './places.js';
import { indexedText, isWords, quotationAt, withoutDirectionControls } from './quotations.js';
import { type Corpus, type SideChoice, type Sides, sidesOf, textOf } from './sides.js';
import { croppedStrip, LONGEST_RUN, stripsOf } from './strips.js';

/** The corpus text at a place, if it may be shown. */
export function quoter(corpus: Corpus, sides: Sides, reach?: number): (at: number) => Quotation {
  const { gold, predicted, text } = sides;
  if (!corpus.showText) return () => ({});
  if (gold.times) {
    const titleAt = (at: number, { times = [], titles }: Sides['predicted']): string | undefined =>
      withoutDirectionControls(titles?.[indexAt(times, at)] ?? '') || undefined;
    return (at) => ({
      after: titleAt(at, gold) ?? titleAt(at, predicted) ?? (sides.baseline && titleAt(at, sides.baseline)),
    });
  }
  const indexed = text && indexedText(text);
  return (at) => (indexed ? quotationAt(indexed, at, isWords(gold, indexed) ? 12 : reach) : {});
}

function firstOf<Item>(items: Iterable<Item>, most: number): Item[] {
  const first: Item[] = [];
  for (const item of items) if (first.push(item) >= most) break;
  return first;
}

export interface Room {
  /** In characters. */
  width: number;
  /** The most excerpts, errors and passages. Unless this is infinite, only one stretch of the strips is drawn. */
  most: number;
}

function stripsIn(corpus: Corpus, row: number, marked: MarkedDocument, { width, most }: Room): Strip[] {
  const { gold, end } = marked;
  // A strip of sentences would only show how many characters lie between them, which tells nothing.
  const isSparseText =
    textOf(corpus, row)?.unit === 'character' && end > Math.max(width, LONGEST_RUN * gold.ends.length);
  if (isSparseText) return [];
  return most === Infinity ? [...stripsOf(marked, 0, width)] : [croppedStrip(marked, width)];
}

/** Where there is room, a text of at most this many units is shown whole. */
const SHORT_TEXT = 200;

export function drawDocument(corpus: Corpus, row: number, choice: SideChoice, room: Room): Drawing {
  const sides = sidesOf(corpus, row, choice);
  const { document, gold, predicted, text } = sides;
  const blank: Drawing = {
    length: document.length,
    style: gold.times ? 'times' : 'gaps',
    strips: [],
    errorCount: 0,
    errors: [],
    passages: [],
    question: corpus.showText ? document.question && withoutDirectionControls(document.question) : undefined,
    invalid: predicted.invalid,
  };
  if (predicted.invalid) return blank;
  if (gold.passages) {
    const lostFirst = passagesIn(corpus, row, choice).sort(
      (a, b) => Number(!lossOfPassage(a)) - Number(!lossOfPassage(b)),
    );
    return { ...blank, passages: withQuotations(lostFirst.slice(0, room.most), sides) };
  }
  const marked = markDocument(sides, corpus.options);
  const { highlighted } = marked;
  const errorCount = highlighted.length;
  const indexed = text && text.unit !== 'line' && indexedText(text);
  if (indexed) {
    const isWhole = room.most === Infinity && document.length <= SHORT_TEXT;
    const strips = isWhole
      ? [excerptAt(marked, indexed, 0, SHORT_TEXT)]
      : firstOf(excerptsOf(marked, indexed), room.most);
    return { ...blank, errorCount, style: 'text', strips };
  }
  const strips = stripsIn(corpus, row, marked, room);
  const quotationOf = quoter(corpus, sides);
  const first = indexAfter(highlighted, strips[0]?.from ?? 0);
  const errors = highlighted
    .slice(first, first + room.most)
    .map((at) => ({ kind: errorKindAt(marked, at), at, ...quotationOf(at) }))
    .filter(({ after }) => after !== undefined || strips.length === 0);
  return { ...blank, errorCount, strips, errors };
}
