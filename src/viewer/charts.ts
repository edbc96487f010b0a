import { type ComponentChild, h } from 'preact';
import type { Corpus } from '../analysis/sides.js';
import { lossOf, METRIC_IDS, METRICS, ROUNDING } from '../metrics/registry.js';
import { visible } from '../report/blocks.js';
import { type HistoryPoint, stretchesOf } from '../report/history.js';
import { intervalText, labelOf } from '../report/scores.js';
import { changeText, scoreText } from '../result/numbers.js';
import type { SuiteResult } from '../result/schema.js';
import { metricsOf } from '../result/status.js';
import { counted, shortened } from '../support/wording.js';
import { type Address, go, link } from './address.js';
import { Chart, label, toneOfLoss } from './chart-frame.js';
import type { Scores } from './corpus.js';

/** Each metric's change and its interval, with worse always to the left. */
export function changesChart(suite: Pick<SuiteResult, 'metrics'>): ComponentChild {
  const changes = metricsOf(suite).flatMap(([id, metric]) => {
    const { baseline, delta, interval } = metric;
    if (baseline === null || delta === null) return [];
    const gain = (change: number): number => -lossOf(METRICS[id], baseline, baseline + change);
    const ends = (interval ?? []).map(gain);
    return { id, metric, delta, gain: gain(delta), ends, reach: Math.max(...[gain(delta), ...ends].map(Math.abs)) };
  });
  if (changes.every(({ reach }) => reach <= ROUNDING)) return undefined;
  const shared = Math.max(0, ...changes.map(({ id, reach }) => (METRICS[id].unbounded ? 0 : reach)));
  const rows = changes.map((change, at) => {
    // One that is not a share of 1 would flatten the others.
    const hasOwnScale = change.reach > shared;
    const xOf = (gain: number): number => 240 + (gain / (Math.max(shared, change.reach) || 1)) * 95;
    return { ...change, hasOwnScale, x: xOf(change.gain), y: at * 30 + 20, ends: change.ends.map(xOf) };
  });
  const height = rows.length * 30 + 10;
  const marks = [
    h('path', { class: 'axis', d: `M240 4V${height}` }),
    label(232, height + 16, '← worse', 'end'),
    label(248, height + 16, 'better →', 'start'),
    rows.some(({ hasOwnScale }) => hasOwnScale) && label(0, height + 16, '† on its own scale', 'start'),
    rows.map(({ id, metric, delta, gain, ends, hasOwnScale, x, y }) =>
      h(
        'g',
        { class: metric.withinNoise ? 'same' : toneOfLoss(-gain) },
        label(0, y + 4, labelOf(id) + (hasOwnScale ? ' †' : ''), 'start'),
        ends.length > 0 && h('path', { class: 'stroke', d: `M${ends[0]} ${y}H${ends[1]}` }),
        h('circle', { cx: x, cy: y, r: 4.5 }),
        label(400, y + 4, changeText(delta), 'end'),
      ),
    ),
  ];
  const points = rows.map(({ id, metric, delta, x, y }) => ({
    x,
    y,
    describe: () =>
      `${METRICS[id].label} ${changeText(delta)}, ${metric.interval ? `95% interval ${intervalText(metric)}` : 'with no interval'}`,
  }));
  const caption = rows.some(({ ends }) => ends.length > 0) ? 'Change, with its 95% interval' : 'Change';
  return h(Chart, { caption, width: 400, height: height + 22, points, marks });
}

const WIDE = 320;
const HIGH = 220;
const LEFT = 60;
const TOP = 10;
const BASE = TOP + HIGH;
const PLOT = { width: 400, height: BASE + 26 };

const frame = (top: number, across: string, up: string, upTop: number): ComponentChild => [
  h('path', { class: 'axis', d: `M${LEFT} ${TOP}V${BASE}H${LEFT + WIDE}` }),
  label(LEFT, BASE + 16, '0'),
  label(LEFT + WIDE, BASE + 16, String(top)),
  label(LEFT + WIDE / 2, BASE + 20, across),
  label(LEFT - 6, TOP + 10, String(upTop), 'end'),
  h('text', { transform: `translate(${LEFT - 14} ${TOP + HIGH / 2}) rotate(-90)`, 'text-anchor': 'middle' }, up),
];

const ceilingOf = (...lists: Float64Array[]): number =>
  Math.ceil(Math.max(...lists.map((values) => values.reduce((most, value) => (value > most ? value : most), 1))));

const WORSE_SIDE = { higher: '; below the line is worse', lower: '; above the line is worse', 'nearer 1': '' };

/** Each document's score before and after. */
export function scatterChart(
  { documents }: Corpus,
  { id, before, now, loss }: Scores,
  { suite, metric }: Address,
): ComponentChild {
  const top = ceilingOf(before, now);
  const xOf = (row: number): number => LEFT + Math.round((before[row] / top) * WIDE);
  const yOf = (row: number): number => BASE - Math.round((now[row] / top) * HIGH);
  // One dot a pixel and one path a colour, so that the number of documents does not matter.
  const dots = new Map<number, number>();
  loss.forEach((value, row) => Number.isNaN(value) || dots.set(xOf(row) * 1000 + yOf(row), row));
  const rows = [...dots.values()].sort((a, b) => loss[b] - loss[a]);
  const paths = ['same', 'better', 'worse'].map((tone) => {
    const d = rows.map((row) => (toneOfLoss(loss[row]) === tone ? `M${xOf(row)} ${yOf(row)}h.01` : '')).join('');
    return h('path', { class: `dots ${tone}`, 'stroke-width': dots.size > 2000 ? 2.5 : 6, d });
  });
  const points = rows.map((row) => {
    const document = documents[row].id;
    const describe = (): ComponentChild => [
      link({ suite, metric, document }, visible(shortened(document, 40))),
      ` ${scoreText(before[row])} → ${scoreText(now[row])}`,
    ];
    return { x: xOf(row), y: yOf(row), describe, open: () => go({ document }, true) };
  });
  const marks = [
    frame(top, 'baseline', 'new', top),
    h('path', { class: 'axis', d: `M${LEFT} ${BASE}l${WIDE} ${-HIGH}` }),
    paths,
  ];
  return h(Chart, {
    caption: `${METRICS[id].label} of each document${WORSE_SIDE[METRICS[id].better]}`,
    ...PLOT,
    points,
    marks,
  });
}

const BINS = 20;

/** With no baseline to plot against, the spread of the scores. */
export function histogramChart({ id, now }: Scores): ComponentChild {
  const top = ceilingOf(now);
  const counts = new Array<number>(BINS).fill(0);
  for (const value of now) if (!Number.isNaN(value)) counts[Math.min(BINS - 1, Math.floor((value / top) * BINS))]++;
  const most = Math.max(1, ...counts);
  const width = WIDE / BINS;
  const points = counts.map((count, bin) => ({
    x: LEFT + (bin + 0.5) * width,
    y: BASE - (count / most) * HIGH,
    describe: () => `${counted(count, 'document')} from ${(bin * top) / BINS} to ${((bin + 1) * top) / BINS}`,
  }));
  const bars = points.map(({ x, y }) =>
    h('rect', { class: 'accent', x: x - width / 2 + 1, y, width: width - 2, height: BASE - y }),
  );
  return h(Chart, {
    caption: `${METRICS[id].label} of each document`,
    ...PLOT,
    points,
    marks: [frame(top, METRICS[id].label, 'documents', most), bars],
  });
}

export function historyCharts(history: HistoryPoint[]): ComponentChild[] {
  return METRIC_IDS.flatMap((id) => {
    const series = history.flatMap((point, at) =>
      point.scores[id] === undefined ? [] : { ...point, at, value: point.scores[id] },
    );
    if (series.length < 2) return [];
    const least = Math.min(...series.map(({ value }) => value));
    const most = Math.max(...series.map(({ value }) => value));
    const points = series.map((point) => ({
      ...point,
      x: 56 + (point.at / (history.length - 1)) * 176,
      y: most > least ? 72 - ((point.value - least) / (most - least)) * 62 : 40,
      describe: () =>
        `${scoreText(point.value)} at ${point.commit.slice(0, 7)}: ${visible(shortened(point.subject, 50))}`,
    }));
    const marks = [
      label(48, 14, scoreText(most), 'end'),
      label(48, 76, scoreText(least), 'end'),
      label(52, 94, history[0].date, 'start'),
      label(238, 94, history[history.length - 1].date, 'end'),
      stretchesOf(points).map((stretch, at, all) => [
        at > 0 && h('path', { class: 'axis break', d: `M${(stretch[0].x + (all[at - 1].at(-1)?.x ?? 0)) / 2} 2V80` }),
        h('polyline', { class: 'stroke accent', points: stretch.map(({ x, y }) => `${x},${y}`).join(' ') }),
      ]),
      points.map(({ x, y }) => h('circle', { class: 'accent', cx: x, cy: y, r: 3.5 })),
    ];
    return h(Chart, { caption: labelOf(id), width: 240, height: 98, points, marks });
  });
}
