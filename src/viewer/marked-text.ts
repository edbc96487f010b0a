// A document as text to read, with its boundaries marked in place.
import { type ComponentChild, h } from 'preact';
import { cutsIn, passagesOf } from '../analysis/chunk-changes.js';
import { passagesIn, quoter } from '../analysis/drawing.js';
import { type IndexedText, indexedText, ownText } from '../analysis/excerpts.js';
import { type DocumentErrors, errorKindAt, isInGold, isNewlyWrong, markAt, placesBetween } from '../analysis/marks.js';
import { indexAfter, placesOf } from '../analysis/places.js';
import type { Corpus, Sides } from '../analysis/sides.js';
import { SYMBOLS } from '../analysis/strips.js';
import { chunksTouching } from '../metrics/chunks.js';
import { chunksOf, type Segmentation, type Span } from '../model/segmentation.js';
import { clockText } from '../model/times.js';
import { visible } from '../report/blocks.js';
import { ERROR_WORDS, passageText, placeText } from '../report/document-blocks.js';
import { grouped, shortened } from '../support/wording.js';

const LONGEST_PIECE = 50_000;

const between = ({ text, indexOf }: IndexedText, from: number, to: number): string =>
  shortened(ownText(text, indexOf(from), indexOf(to)), LONGEST_PIECE).replace(/[^\r\n\t]+/g, visible);

/** Of a longer document, so many boundaries on each side of the place in view. */
const REACH = 400;
const REACH_IN_UNITS = 100_000;

interface Props {
  corpus: Corpus;
  marked: DocumentErrors;
  reader: IndexedText | undefined;
  centre: number;
  current: number | undefined;
  choose: (at: number) => void;
}

export function MarkedText({ corpus, marked, reader, centre, current, choose }: Props): ComponentChild {
  const { gold, now, end } = marked;
  const index = indexAfter(placesOf(gold), centre);
  const reach = gold.times ? Infinity : REACH_IN_UNITS;
  const from = Math.max(placesOf(gold)[index - REACH] ?? 0, centre - reach);
  const to = Math.min(placesOf(gold)[index + REACH] ?? end, centre + reach);
  function markView(at: number): ComponentChild {
    const isNew = isNewlyWrong(marked, at);
    // Gold's half of a near miss, or a cut that only the baseline makes.
    const mark = isNew ? errorKindAt(marked, at) : markAt(marked, now, at);
    if (!mark)
      return (
        isInGold(marked, at) &&
        !gold.times &&
        h('span', { class: 'mark same', title: "gold's boundary", 'data-symbol': '¦' })
      );
    const title = `${mark === 'match' ? 'boundary' : ERROR_WORDS[mark]} ${placeText(at, gold.times !== undefined)}`;
    // The symbol is drawn by the style sheet, so that the text can be searched and copied without it.
    const shared = { class: `mark ${mark}`, title, 'data-symbol': mark === 'missed' ? '✕' : SYMBOLS[mark] };
    return isNew
      ? h('button', {
          ...shared,
          tabIndex: -1,
          'aria-label': title,
          'aria-current': at === current,
          onClick: () => choose(at),
        })
      : h('span', shared);
  }
  const places = [...placesBetween(marked, from, to)];
  if (!reader) {
    const titleAt = quoter(corpus, marked);
    return places.map(
      (at) => markView(at) && h('div', null, markView(at), ` ${clockText(at)} `, visible(titleAt(at).after ?? '')),
    );
  }
  return [
    from > 0 && '…',
    places.map((at, next) => [between(reader, places[next - 1] ?? from, at), markView(at)]),
    between(reader, places.at(-1) ?? from, to),
    to < end && '…',
  ];
}

const CONTEXT = 60;

function cutPassage(reader: IndexedText, span: Span, side: Segmentation, length: number): ComponentChild {
  const [from, to] = span;
  const places = [from, ...cutsIn(chunksOf(side), span), to];
  return h(
    'p',
    { class: 'text', dir: 'auto' },
    h('span', { class: 'same' }, between(reader, Math.max(0, from - CONTEXT), from)),
    h(
      'mark',
      null,
      places.slice(1).map((at, index) => [
        // Two chunks with only spaces between them make one cut.
        index > 0 &&
          between(reader, places[index - 1], places[index]).trim() !== '' &&
          h('span', { class: 'mark extra', title: 'edge of a chunk', 'data-symbol': '✂' }),
        between(reader, places[index], at),
      ]),
    ),
    h('span', { class: 'same' }, between(reader, to, Math.min(length, to + CONTEXT))),
  );
}

/** A question's passages, each with the chunks that hold it and the places where they cut it. */
export function passagesView(sides: Sides): ComponentChild {
  const { document, gold, baseline, predicted, text } = sides;
  const reader = text && indexedText(text);
  const fates = passagesIn({ ...sides, text: undefined }, Infinity);
  const sideView = (name: string, side: Segmentation, span: Span): ComponentChild => {
    const chunks = chunksTouching(chunksOf(side), span).map(([from, to]) => `${grouped(from + 1)} to ${grouped(to)}`);
    return [
      h('p', null, h('b', null, name), ` chunks: ${chunks.join(', ') || 'none'}`),
      reader && cutPassage(reader, span, side, document.length),
    ];
  };
  return h(
    'div',
    { class: 'pane' },
    document.question !== undefined && h('p', { dir: 'auto' }, h('b', null, 'Question: '), visible(document.question)),
    passagesOf(gold).map((span, at) => [
      h('h3', null, `Passage ${passageText(fates[at])}`),
      baseline && sideView('Baseline', baseline, span),
      sideView('New', predicted, span),
    ]),
  );
}
