import { type ComponentChild, h } from 'preact';
import type { Corpus } from '../analysis/sides.js';
import { lossOf, METRIC_IDS, METRICS, ROUNDING } from '../metrics/registry.js';
import { type HistoryPoint, stretchesOf } from '../report/history-tables.js';
import { visible } from '../report/outline-blocks.js';
import { intervalText, labelOf } from '../report/scores.js';
import { deltaText, valueText } from '../result/numbers.js';
import type { SuiteResult } from '../result/result.js';
import { metricsOf } from '../result/status.js';
import { counted, shortened } from '../support/wording.js';
import { type Address, link, visit } from './address.js';
import { directed } from './block-view.js';
import { Chart, label, toneOfLoss } from './chart-frame.js';
import type { PageScores } from './page-scores.js';

/** Each metric's change and its interval, with worse always to the left. */
export function changesChart(suite: Pick<SuiteResult, 'metrics'>, noun: string): ComponentChild {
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
    // A metric whose scores can exceed 1 would flatten the others on a shared scale.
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
        label(400, y + 4, deltaText(id, delta), 'end'),
      ),
    ),
  ];
  const points = rows.map(({ id, metric, delta, x, y }) => ({
    x,
    y,
    describe: () =>
      `${METRICS[id].label} ${deltaText(id, delta)}, ${metric.interval ? `95% interval ${intervalText(metric, id)}` : 'with no interval'}`,
  }));
  const caption = `Change over all ${noun}s${rows.some(({ ends }) => ends.length > 0) ? ', with its 95% interval' : ''}`;
  return h(Chart, { caption, width: 400, height: height + 22, points, marks });
}

const WIDE = 320;
const HIGH = 220;
const LEFT = 60;
const TOP = 10;
const BASE = TOP + HIGH;
const PLOT = { width: 400, height: BASE + 26 };

type AxisRange = [low: number, high: number];

const roundText = (value: number): string => String(Number(value.toPrecision(10)));

const axes = (across: string, [left, right]: AxisRange, up: string, [bottom, top]: AxisRange): ComponentChild => [
  h('path', { class: 'axis', d: `M${LEFT} ${TOP}V${BASE}H${LEFT + WIDE}` }),
  label(LEFT, BASE + 16, roundText(left)),
  label(LEFT + WIDE, BASE + 16, roundText(right)),
  label(LEFT + WIDE / 2, BASE + 20, across),
  label(LEFT - 6, BASE, roundText(bottom), 'end'),
  label(LEFT - 6, TOP + 10, roundText(top), 'end'),
  h('text', { transform: `translate(${LEFT - 14} ${TOP + HIGH / 2}) rotate(-90)`, 'text-anchor': 'middle' }, up),
];

/** The nearest round numbers below and above all the scores. */
function rangeOf(...lists: Float64Array[]): AxisRange {
  let [least, most] = [Infinity, -Infinity];
  for (const scores of lists)
    for (const score of scores)
      if (!Number.isNaN(score)) [least, most] = [Math.min(least, score), Math.max(most, score)];
  if (most - least <= ROUNDING) return [0, Math.max(1, Math.ceil(most))];
  const step = 10 ** Math.floor(Math.log10((most - least) / 2));
  return [Math.floor(least / step) * step, Math.ceil(most / step) * step];
}

/** Where a score lies in a range, from 0 to 1. */
const shareOf = (score: number, [low, high]: AxisRange): number => (score - low) / (high - low);

const WORSE_SIDE = { higher: '; below the line is worse', lower: '; above the line is worse', 'nearer 1': '' };

/** Each document's score before and after. */
export function scatterChart(
  { documents }: Corpus,
  { id, before, now, loss }: PageScores,
  noun: string,
  { suite }: Address,
): ComponentChild {
  const range = rangeOf(before, now);
  const xOf = (row: number): number => LEFT + Math.round(shareOf(before[row], range) * WIDE);
  const yOf = (row: number): number => BASE - Math.round(shareOf(now[row], range) * HIGH);
  // Each pixel has at most one dot and each colour one path, so the number of documents does not matter.
  const dots = new Map<number, number>();
  loss.forEach((value, row) => Number.isNaN(value) || dots.set(xOf(row) * 1000 + yOf(row), row));
  const rows = [...dots.values()].sort((a, b) => loss[b] - loss[a]);
  const paths = ['same', 'better', 'worse'].map((tone) => {
    const d = rows.map((row) => (toneOfLoss(loss[row]) === tone ? `M${xOf(row)} ${yOf(row)}h.01` : '')).join('');
    return h('path', { class: `dots ${tone}`, 'stroke-width': dots.size > 2000 ? 2.5 : 6, d });
  });
  const points = rows.map((row) => {
    const document = documents[row].id;
    const address = { suite, metric: id, document };
    const describe = (): ComponentChild => [
      link(address, directed('span', visible(shortened(document, 40)))),
      ` ${valueText(id, before[row])} → ${valueText(id, now[row])}`,
    ];
    return { x: xOf(row), y: yOf(row), describe, open: () => visit(address) };
  });
  const marks = [
    axes('baseline', range, 'new', range),
    h('path', { class: 'axis', d: `M${LEFT} ${BASE}l${WIDE} ${-HIGH}` }),
    paths,
  ];
  return h(Chart, {
    caption: `${METRICS[id].label} of each ${noun}${WORSE_SIDE[METRICS[id].better]}`,
    ...PLOT,
    points,
    marks,
  });
}

const BINS = 20;

/** How the scores are spread, for a run without a baseline. */
export function histogramChart({ id, now }: PageScores, noun: string): ComponentChild {
  const range = rangeOf(now);
  const edgeText = (bin: number): string => roundText(range[0] + (bin * (range[1] - range[0])) / BINS);
  const counts = new Array<number>(BINS).fill(0);
  for (const value of now)
    if (!Number.isNaN(value)) counts[Math.min(BINS - 1, Math.floor(shareOf(value, range) * BINS))]++;
  const most = Math.max(1, ...counts);
  const width = WIDE / BINS;
  const points = counts.map((count, bin) => ({
    x: LEFT + (bin + 0.5) * width,
    y: BASE - (count / most) * HIGH,
    describe: () => `${counted(count, noun)} from ${edgeText(bin)} to ${edgeText(bin + 1)}`,
  }));
  const bars = points.map(({ x, y }) =>
    h('rect', { class: 'accent', x: x - width / 2 + 1, y, width: width - 2, height: BASE - y }),
  );
  return h(Chart, {
    caption: `${METRICS[id].label} of each ${noun}`,
    ...PLOT,
    points,
    marks: [axes(METRICS[id].label, range, `${noun}s`, [0, most]), bars],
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
        `${valueText(id, point.value)} at ${point.commit.slice(0, 7)}: ${visible(shortened(point.subject, 50))}`,
    }));
    const marks = [
      label(48, 14, valueText(id, most), 'end'),
      label(48, 76, valueText(id, least), 'end'),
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
