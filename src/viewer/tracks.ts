// A document's boundaries as aligned tracks, under an overview of where its errors are.
import { type ComponentChild, h } from 'preact';
import type { MarkedDocument } from '../analysis/marks.js';
import { type Mark, type Matching, markAt } from '../analysis/matching.js';
import { indexAfter, placesOf, timeText } from '../analysis/places.js';
import { ERROR_WORDS } from '../report/document-blocks.js';
import { grouped } from '../support/wording.js';
import { GOLD_SYMBOL } from './marked-text.js';
import { choose } from './walk.js';

/** Each kind has a shape as well as a colour. */
const SHAPES: Record<Mark, (x: number, y: number) => string> = {
  match: (x, y) => `M${x} ${y - 10}v20`,
  near: (x, y) => `M${x} ${y - 10}v5l5 5l-5 5l-5 -5l5 -5m0 10v5`,
  type: (x, y) => `M${x} ${y + 10}v-20m-6 0h12`,
  extra: (x, y) => `M${x} ${y - 10}v20m-6 -10h12`,
  missed: (x, y) => `M${x - 5} ${y - 5}l10 10m0 -10l-10 10`,
};

/** What the highlighted errors are called. */
export const errorNoun = ({ baseline, errors, now }: MarkedDocument): string =>
  baseline ? `${errors.wrong === now ? 'new' : 'fixed'} error` : 'error';

export function legend(marked: MarkedDocument): ComponentChild {
  const { gold, predicted, now, errors } = marked;
  const kinds: Mark[] = ['match', 'extra', 'missed'];
  if (!gold.times) kinds.push('near');
  if (gold.types ?? predicted.types) kinds.push('type');
  const icon = (kind: Mark): ComponentChild =>
    h(
      'svg',
      { width: 16, height: 22, 'aria-hidden': true },
      h('path', { class: `stroke ${kind}`, d: SHAPES[kind](8, 11) }),
    );
  return h(
    'p',
    { class: 'legend' },
    kinds.map((kind) => h('span', null, icon(kind), kind === 'match' ? 'boundary' : ERROR_WORDS[kind])),
    h('span', null, h('span', { class: 'swatch' }), errorNoun(marked)),
    h('span', null, h('span', { class: 'swatch chosen' }), 'chosen error'),
    errors.text &&
      now.near.length > 0 &&
      h('span', null, h('b', { class: 'same' }, GOLD_SYMBOL), "gold's place for a near miss"),
  );
}

export interface TrackView {
  from: number;
  span: number;
}

interface TracksProps extends TrackView {
  marked: MarkedDocument;
  /** In pixels. */
  width: number;
  current: number | undefined;
  moveTo: (centre: number) => void;
}

const LEFT = 66;
const RIGHT = 10;
const ROW = 28;
const WITHIN_A_CLICK = 14;

const CLOCK_STEPS = [1, 5, 15, 30, 60, 300, 600, 1800, 3600].map((seconds) => 1000 * seconds);

function tickStep(least: number, isTime: boolean): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, least)));
  return [...(isTime ? CLOCK_STEPS : []), power, 2 * power, 5 * power].find((step) => step >= least) ?? 10 * power;
}

export function Tracks({ marked, from, span, width, current, moveTo }: TracksProps): ComponentChild {
  const { gold, before, now, highlighted, end } = marked;
  const inner = width - LEFT - RIGHT;
  const whole = { from: 0, span: end };
  const xIn = (view: TrackView, at: number): number => Math.round(LEFT + ((at - view.from) / view.span) * inner);
  const xOf = (at: number): number => xIn({ from, span }, at);
  // Keeps at most two places a pixel, so that the length of the document does not matter.
  function thinned(places: number[], view: TrackView = { from, span }): number[] {
    const after = (at: number): number => places[indexAfter(places, at)] ?? end;
    const kept: number[] = [];
    for (let at = after(view.from - 1); at < end && at <= view.from + view.span; at = after(at + view.span / inner / 2))
      kept.push(at);
    return kept;
  }
  // Each side and each kind of mark is thinned by itself, so that no mark hides one of another row or kind.
  const marksOf = (side: Matching): Record<Mark, number[]> => ({
    match: thinned(placesOf(side.side)).filter((at) => ['match', 'missed'].includes(markAt(side, at) ?? '')),
    near: thinned(side.near),
    type: thinned(side.wrongType),
    extra: thinned(side.extra),
    missed: thinned(side.missed),
  });
  const tracks: [string, Partial<Record<Mark, number[]>>][] = [['gold', { match: thinned(placesOf(gold)) }]];
  if (before) tracks.push(['baseline', marksOf(before)]);
  tracks.push(['new', marksOf(now)]);
  const height = (tracks.length + 1) * ROW;
  const band = (name: string, y: number): ComponentChild => [
    h('text', { x: 0, y: y + 4 }, name),
    h('rect', { class: 'band', x: LEFT, y: y - 7, width: inner, height: 14 }),
  ];
  const rows = tracks.map(([name, marks], index) => {
    const y = (index + 1.5) * ROW;
    const paths = Object.entries(marks).map(([kind, places]) =>
      h('path', { class: `stroke ${kind}`, d: places.map((at) => SHAPES[kind as Mark](xOf(at), y)).join('') }),
    );
    return h('g', { 'data-track': name }, band(name, y), paths);
  });
  const step = tickStep((span * 80) / inner, gold.times !== undefined);
  const ticks: ComponentChild[] = [];
  for (let at = Math.ceil(from / step) * step; at <= from + span; at += step) {
    const anchor = xOf(at) > width - 30 ? 'end' : 'middle';
    ticks.push(
      h(
        'text',
        { class: 'tick', x: xOf(at), y: height + 14, 'text-anchor': anchor },
        gold.times ? timeText(at) : grouped(at),
      ),
    );
  }
  const lines = (xs: number[], top: number, bottom: number): string => xs.map((x) => `M${x} ${top}V${bottom}`).join('');
  const overview = h(
    'g',
    { 'data-track': 'overview' },
    band('whole', 10),
    h('path', {
      class: marked.errors.wrong === now ? 'stroke worse' : 'stroke better',
      d: lines(
        thinned(highlighted, whole).map((at) => xIn(whole, at)),
        4,
        16,
      ),
    }),
    h('rect', { class: 'ring', x: xIn(whole, from) - 2, y: 1, width: (span / end) * inner + 4, height: 18 }),
  );
  function onClick(event: MouseEvent): void {
    const { left, top } = (event.currentTarget as Element).getBoundingClientRect();
    const view = event.clientY - top < ROW ? whole : { from, span };
    const x = event.clientX - left;
    const distance = (at: number): number => Math.abs(xIn(view, at) - x);
    const [nearest] = thinned(highlighted, view)
      .filter((at) => distance(at) <= WITHIN_A_CLICK)
      .sort((a, b) => distance(a) - distance(b));
    if (nearest === undefined) moveTo(view.from + ((x - LEFT) / inner) * view.span);
    else choose(nearest);
  }
  const isInView = current !== undefined && current >= from && current <= from + span;
  return h(
    'svg',
    { width, height: height + 20, role: 'img', 'aria-label': 'Boundaries of gold, baseline and new', onClick },
    h('path', { class: 'highlight', d: lines(thinned(highlighted).map(xOf), ROW, height) }),
    isInView && h('rect', { class: 'ring', x: xOf(current) - 8, y: ROW, width: 16, height: height - ROW }),
    overview,
    rows,
    ticks,
  );
}
