// Shows a document in the way that suits its data, for the comment, `explain` and the page alike.
import { isIntact } from '../metrics/chunks.js';
import { chunksOf } from '../model/segmentation.js';
import type { Drawing, Passage, Quotation, Strip } from '../result/diagnosis.js';
import { passageOf, passagesOf } from './chunk-changes.js';
import { excerptAt, excerptsOf, indexedText, isWords, quotationAt } from './excerpts.js';
import { type DocumentErrors, errorKindAt, markDocument } from './marks.js';
import { leewayOf } from './matching.js';
import { indexAfter, indexAt } from './places.js';
import { type Corpus, type SideChoice, type Sides, sidesOf, textOf } from './sides.js';
import { croppedStrip, LONGEST_RUN, stripsOf } from './strips.js';

/** The corpus text at a place, if it may be shown. */
export function quoter(corpus: Corpus, sides: Sides, most?: number): (at: number) => Quotation {
  const { gold, predicted, text } = sides;
  if (!corpus.showText) return () => ({});
  if (gold.times) {
    const titleAt = (at: number, { times = [], titles }: Sides['predicted']): string | undefined =>
      titles?.[indexAt(times, at)] || undefined;
    return (at) => ({
      after: titleAt(at, gold) ?? titleAt(at, predicted) ?? (sides.baseline && titleAt(at, sides.baseline)),
    });
  }
  const reader = text && indexedText(text);
  return (at) => (reader ? quotationAt(reader, at, isWords(gold, reader.text) ? 16 : most) : {});
}

function firstOf<Item>(items: Iterable<Item>, most: number): Item[] {
  const first: Item[] = [];
  for (const item of items) if (first.push(item) >= most) break;
  return first;
}

/** All of a question's passages, or the sections that are newly cut. */
export function passagesIn({ gold, baseline, predicted, text }: Sides, most: number): Passage[] {
  const [before, now] = [baseline && chunksOf(baseline), chunksOf(predicted)];
  const reader = text && indexedText(text);
  return passagesOf(gold)
    .filter((span) => gold.passages ?? (!isIntact(now, span) && (!before || isIntact(before, span))))
    .slice(0, most)
    .map((span) => passageOf(span, before, now, reader));
}

export interface Room {
  /** In characters. */
  width: number;
  /** Of excerpts, errors and passages. Unless it is infinite, only one stretch of the strips is drawn. */
  most: number;
}

function stripsIn(corpus: Corpus, row: number, marked: DocumentErrors, { width, most }: Room): Strip[] {
  const { gold, end } = marked;
  // Counts of the characters between sentences would tell nothing.
  const isSparseText =
    textOf(corpus, row)?.unit === 'character' && end > Math.max(width, LONGEST_RUN * gold.ends.length);
  if (isSparseText) return [];
  return most === Infinity ? [...stripsOf(marked, 0, width)] : [croppedStrip(marked, width)];
}

/** In units. Where there is room, a text this short is shown whole and not only around its errors. */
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
    question: corpus.showText ? document.question : undefined,
    invalid: predicted.invalid,
  };
  if (predicted.invalid) return blank;
  if (gold.passages) return { ...blank, passages: passagesIn(sides, room.most) };
  const marked = markDocument(sides, leewayOf(corpus.options));
  const { newlyWrong } = marked;
  const errorCount = newlyWrong.length;
  const reader = text && text.unit !== 'line' && indexedText(text);
  if (reader) {
    const isWhole = room.most === Infinity && document.length <= SHORT_TEXT;
    const strips = isWhole
      ? [excerptAt(marked, reader, 0, SHORT_TEXT)]
      : firstOf(excerptsOf(marked, reader), room.most);
    return { ...blank, errorCount, style: 'text', strips };
  }
  const strips = stripsIn(corpus, row, marked, room);
  const quotationOf = quoter(corpus, sides);
  const first = indexAfter(newlyWrong, strips[0]?.from ?? 0);
  const errors = [...newlyWrong.subarray(first, first + room.most)]
    .map((at) => ({ kind: errorKindAt(marked, at), at, ...quotationOf(at) }))
    .filter(({ after }) => after !== undefined || strips.length === 0);
  return { ...blank, errorCount, strips, errors };
}
