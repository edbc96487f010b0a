// Leads through a document's errors: on the tracks, in a list and in the text.
import { type ComponentChild, h } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { quoter } from '../analysis/drawing.js';
import { excerptAt, indexedText } from '../analysis/excerpts.js';
import { type DocumentErrors, errorKindAt } from '../analysis/marks.js';
import { indexAfter, indexAt, placeCount } from '../analysis/places.js';
import type { Corpus } from '../analysis/sides.js';
import { ERROR_WORDS, placeText, quotationText, stripBlock } from '../report/document-blocks.js';
import { counted, grouped } from '../support/wording.js';
import { type Address, go } from './address.js';
import { blockView, prose } from './block-view.js';
import { button } from './controls.js';
import { MarkedText } from './marked-text.js';
import { legend, Tracks, type View } from './tracks.js';

/** A longer list is shown in parts of this size. */
const MOST_LISTED = 500;
const SEGMENTS_AROUND_AN_ERROR = 6;
const FEWEST_AROUND_AN_ERROR = 100;
const FEWEST_IN_VIEW = 8;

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

function centreCurrent(pane: Element): void {
  const target = pane.querySelector('[aria-current=true]');
  if (target)
    pane.scrollTop += target.getBoundingClientRect().top - pane.getBoundingClientRect().top - pane.clientHeight / 2;
}

interface Props {
  corpus: Corpus;
  marked: DocumentErrors;
  address: Address;
  /** Where to start, if the address does not say. */
  first: number | undefined;
}

export function ErrorWalk({ corpus, marked, address, first }: Props): ComponentChild {
  const { gold, newlyWrong, end, text } = marked;
  const isTime = gold.times !== undefined;
  const unit = isTime ? 1000 : 1;
  const index = indexAt(newlyWrong, Number(address.at ?? first));
  const current: number | undefined = newlyWrong[index];
  const viewAround = (centre: number, wanted: number): View => {
    const span = Math.round(Math.min(end, Math.max(FEWEST_IN_VIEW * unit, wanted)));
    return { span, from: Math.round(Math.max(0, Math.min(end - span, centre - span / 2))) };
  };
  const close = Math.max(FEWEST_AROUND_AN_ERROR * unit, (SEGMENTS_AROUND_AN_ERROR * end) / (placeCount(gold) + 1));
  // Zooming and panning hold until another error is chosen.
  const [moved, setMoved] = useState<View & { at: number | undefined }>();
  const isMoved = moved !== undefined && moved.at === current;
  const view = isMoved
    ? moved
    : current === undefined
      ? viewAround(0, end)
      : viewAround(current, Math.min(close, moved?.span ?? end));
  const middle = view.from + view.span / 2;
  const show = (centre: number, span: number): void => setMoved({ ...viewAround(centre, span), at: current });
  const choose = (at: number): void => go({ at: String(at) });
  const step = (by: number): void => {
    const next = index >= 0 ? index + by : indexAfter(newlyWrong, view.from) + Math.min(0, by);
    if (newlyWrong.length > 0) choose(newlyWrong[(next + newlyWrong.length) % newlyWrong.length]);
  };
  const overview = (): void => {
    setMoved(undefined);
    go({ at: '' });
  };
  const zoom = (factor: number): void => show(isMoved ? middle : (current ?? middle), view.span * factor);
  const keys: Record<string, () => void> = {
    n: () => step(1),
    p: () => step(-1),
    o: overview,
    '+': () => zoom(0.5),
    '=': () => zoom(0.5),
    '-': () => zoom(2),
    ArrowLeft: () => show(middle - view.span / 4, view.span),
    ArrowRight: () => show(middle + view.span / 4, view.span),
  };
  useLayoutEffect(() => {
    const onKey = ({ key, ctrlKey, metaKey, altKey, target }: KeyboardEvent): void => {
      if (!(ctrlKey || metaKey || altKey || target instanceof HTMLSelectElement)) keys[key]?.();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });
  useLayoutEffect(() => document.querySelectorAll('dialog .pane').forEach(centreCurrent), [current]);

  const [tracks, width] = useWidth();
  const reader = useMemo(() => text && indexedText(text), [text]);
  const listStart = Math.max(0, index - (index % MOST_LISTED));
  const labels = useMemo(() => {
    const quotationOf = quoter(corpus, marked, 16);
    return [...newlyWrong.subarray(listStart, listStart + MOST_LISTED)].map((at) => ({
      at,
      label: `${ERROR_WORDS[errorKindAt(marked, at)]} ${placeText(at, isTime)}${quotationText(quotationOf(at))}`,
    }));
  }, [marked, listStart]);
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
  const rest = newlyWrong.length - listStart - labels.length;
  const errors = counted(newlyWrong.length, marked.baseline ? 'new error' : 'error');
  const centre = isMoved && view.span < end ? Math.round(middle) : (current ?? newlyWrong[0] ?? 0);
  const compared = current ?? newlyWrong[0];
  return [
    h(
      'p',
      { class: 'controls' },
      button('Previous error', newlyWrong.length > 0 && keys.p),
      button('Next error', newlyWrong.length > 0 && keys.n),
      button('Overview', overview),
      button('Zoom in', keys['+']),
      button('Zoom out', keys['-']),
      h('span', { role: 'status' }, index < 0 ? errors : `${grouped(index + 1)} of ${errors}`),
    ),
    h(
      'div',
      { class: 'tracks', ref: tracks },
      h(Tracks, { marked, ...view, width, current, choose, moveTo: (at) => show(at, Math.min(close, view.span)) }),
    ),
    legend(marked),
    reader &&
      reader.text.unit !== 'line' &&
      compared !== undefined &&
      blockView(stripBlock(excerptAt(marked, reader, compared), { style: 'text', length: end }), address),
    h(
      'div',
      { class: 'panes' },
      (reader || isTime) &&
        h(
          'div',
          { class: text?.unit === 'line' ? 'pane text lines' : 'pane text', dir: 'auto', tabIndex: 0 },
          h(MarkedText, { corpus, marked, reader: isTime ? undefined : reader, centre, current, choose }),
        ),
      items.length > 0 &&
        h(
          'ol',
          { class: 'pane errors', start: listStart + 1 },
          items,
          rest > 0 && button(`${grouped(rest)} more`, () => choose(newlyWrong[listStart + MOST_LISTED])),
        ),
    ),
  ];
}
