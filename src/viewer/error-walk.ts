// Leads through a document's errors: on the tracks, in a list and in the text.
import { type ComponentChild, h } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { quoter } from '../analysis/drawing.js';
import { excerptAt } from '../analysis/excerpts.js';
import { errorKindAt, type MarkedDocument } from '../analysis/marks.js';
import { placeCount } from '../analysis/places.js';
import type { Corpus } from '../analysis/sides.js';
import { unitCounter } from '../model/text.js';
import { directionOf } from '../report/direction.js';
import { ERROR_WORDS, placeText, quotationText, stripBlock } from '../report/document-blocks.js';
import { counted, grouped } from '../support/wording.js';
import { change } from './address.js';
import { blockView, prose } from './block-view.js';
import { button } from './controls.js';
import { MarkedText } from './marked-text.js';
import type { SearchHit } from './search.js';
import { errorNoun, legend, Tracks, type TrackView } from './tracks.js';
import { choose, scrollPanes, stepButtons, useKeys, type Walk } from './walk.js';

/** A longer list is shown in parts of this size. */
const MOST_LISTED = 500;
const SEGMENTS_AROUND_AN_ERROR = 6;
const FEWEST_AROUND_AN_ERROR = 100;
const FEWEST_IN_VIEW = 8;
/** The text's direction is judged from this many of its first characters. */
const DIRECTION_SAMPLE = 5000;

const KEYS = 'Keys: `n` next error, `p` previous error, `o` overview, `+` and `-` zoom, `←` and `→` move, `Esc` close';

function useWidth(): [{ current: HTMLDivElement | null }, number] {
  const element = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(600);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => contentRect.width > 0 && setWidth(contentRect.width));
    observer.observe(element.current as Element);
    return () => observer.disconnect();
  }, []);
  return [element, width];
}

function ErrorList({
  corpus,
  marked,
  walk: { stops, index, current },
}: Pick<ErrorWalkProps, 'corpus' | 'marked' | 'walk'>): ComponentChild {
  const first = Math.max(0, index - (index % MOST_LISTED));
  const labels = useMemo(() => {
    const quotationOf = quoter(corpus, marked, 16);
    const isTime = marked.gold.times !== undefined;
    return stops.slice(first, first + MOST_LISTED).map((at) => ({
      at,
      label: `${ERROR_WORDS[errorKindAt(marked, at)]} ${placeText(at, isTime)}${quotationText(quotationOf(at))}`,
    }));
  }, [marked, first]);
  const items = labels.map(({ at, label }) =>
    h(
      'li',
      null,
      h(
        'button',
        { type: 'button', class: 'plain', 'aria-current': at === current, onClick: () => choose(at) },
        prose(label),
      ),
    ),
  );
  const rest = stops.length - first - labels.length;
  return h(
    'ol',
    { class: 'pane errors', start: first + 1 },
    items,
    rest > 0 && button(`${grouped(rest)} more`, () => choose(stops[first + MOST_LISTED])),
  );
}

interface ErrorWalkProps {
  corpus: Corpus;
  marked: MarkedDocument;
  walk: Walk;
  hit: SearchHit | undefined;
  /** The walk stops only at the errors of one cause. */
  isOfCause: boolean;
}

export function ErrorWalk({ corpus, marked, walk, hit, isOfCause }: ErrorWalkProps): ComponentChild {
  const { gold, end } = marked;
  const { text } = marked.errors;
  const { stops, index, current, step } = walk;
  const unit = gold.times ? 1000 : 1;
  const viewAround = (centre: number, wanted: number): TrackView => {
    const span = Math.round(Math.min(end, Math.max(FEWEST_IN_VIEW * unit, wanted)));
    return { span, from: Math.round(Math.max(0, Math.min(end - span, centre - span / 2))) };
  };
  const closeSpan = Math.max(FEWEST_AROUND_AN_ERROR * unit, (SEGMENTS_AROUND_AN_ERROR * end) / (placeCount(gold) + 1));
  // The reader's zooming and panning hold until another error is chosen.
  const [lastMove, setMove] = useState<TrackView & { marked: MarkedDocument; at: number | undefined }>();
  const move = lastMove?.marked === marked ? lastMove : undefined;
  const isMoved = move !== undefined && move.at === current;
  const usualView =
    current === undefined ? viewAround(0, end) : viewAround(current, Math.min(closeSpan, move?.span ?? end));
  const { from, span } = isMoved ? move : usualView;
  const middle = from + span / 2;
  const show = (centre: number, wanted: number): void =>
    setMove({ ...viewAround(centre, wanted), marked, at: current });
  const overview = (): void => {
    setMove(undefined);
    change({ at: '' });
  };
  const zoom = (factor: number) => (): void => show(isMoved ? middle : (current ?? middle), span * factor);
  useKeys({
    n: () => step?.(1, from),
    p: () => step?.(-1, from),
    o: overview,
    '+': zoom(0.5),
    '=': zoom(0.5),
    '-': zoom(2),
    ArrowLeft: () => show(middle - span / 4, span),
    ArrowRight: () => show(middle + span / 4, span),
  });
  useLayoutEffect(scrollPanes, [marked, current]);

  const [tracks, width] = useWidth();
  const hitPlace = useMemo(() => hit && unitCounter(hit.text)(hit.span[0]), [hit]);
  const centre = isMoved && span < end ? Math.round(middle) : (current ?? hitPlace ?? stops[0] ?? 0);
  const compared = current ?? stops[0];
  const errors = counted(stops.length, errorNoun(marked)) + (isOfCause ? ' of this cause' : '');
  const direction = useMemo(() => directionOf(text?.content.slice(0, DIRECTION_SAMPLE) ?? ''), [text]);
  return [
    h(
      'p',
      { class: 'controls' },
      stepButtons(walk, 'error', from),
      button('Overview', overview),
      button('Zoom in', zoom(0.5)),
      button('Zoom out', zoom(2)),
      h('span', { role: 'status' }, index < 0 ? errors : `${grouped(index + 1)} of ${errors}`),
    ),
    h('p', { class: 'keys' }, prose(KEYS)),
    h(
      'div',
      { class: 'tracks', ref: tracks },
      h(Tracks, { marked, from, span, width, current, moveTo: (at) => show(at, Math.min(closeSpan, span)) }),
    ),
    legend(marked),
    text &&
      text.unit !== 'line' &&
      compared !== undefined &&
      blockView(stripBlock(excerptAt(marked, text, compared), { style: 'text', length: end }), {}),
    h(
      'div',
      { class: 'panes' },
      (text ?? gold.times) &&
        h(
          'div',
          { class: text?.unit === 'line' ? 'pane text lines' : 'pane text', dir: direction, tabIndex: 0 },
          h(MarkedText, { corpus, marked, text, centre, current, hit: hit?.span }),
        ),
      stops.length > 0 && h(ErrorList, { corpus, marked, walk }),
    ),
  ];
}
