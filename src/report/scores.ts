// The scores of a suite and of its slices, as tables.

import { METRICS, type MetricId } from '../metrics/registry.js';
import { changeText, NO_VALUE, scoreText } from '../result/numbers.js';
import type { MetricResult, SliceResult, SuiteResult } from '../result/schema.js';
import { isGain, metricsOf, regressionsOf } from '../result/status.js';
import { counted, grouped, quote } from '../support/wording.js';
import type { Block, TableBlock, Tone } from './blocks.js';

const DIRECTIONS = { lower: '↓', higher: '↑', 'nearer 1': '→1' };

export const labelOf = (id: MetricId): string => `${METRICS[id].label} ${DIRECTIONS[METRICS[id].better]}`;

function verdictText({ verdict, withinNoise, rule, limits }: MetricResult): string {
  const words = withinNoise
    ? 'within noise'
    : verdict === 'tolerated' && rule === 'off'
      ? 'worse, not gated'
      : (verdict ?? '');
  const bounds = limits.map(({ operator, bound, met }) => `${met ? 'meets' : 'breaks'} \`${operator} ${bound}\``);
  return [words, ...bounds].filter(Boolean).join(', ');
}

function toneOf(metric: MetricResult): Tone | undefined {
  if (metric.verdict === 'regressed' || metric.limits.some(({ met }) => !met)) return 'worse';
  return isGain(metric) ? 'better' : undefined;
}

export const withSpread = (score: number | null, spread: number | undefined): string =>
  scoreText(score) + (spread === undefined ? '' : ` ± ${scoreText(spread)}`);

function nowText({ value, spread, baseline, delta }: MetricResult): string {
  const compared = scoreText(baseline === null || delta === null ? value : baseline + delta);
  return compared === scoreText(value) ? withSpread(value, spread) : `${compared} (all: ${withSpread(value, spread)})`;
}

export const intervalText = ({ interval }: MetricResult): string => interval?.map(changeText).join(' to ') ?? NO_VALUE;

/** A row for each named result, with the columns that any of them needs. */
function resultsTable(
  heading: string,
  rows: [name: string, metric: MetricResult][],
  gated: boolean,
  interval: string,
): TableBlock {
  const has = (test: (metric: MetricResult) => unknown): boolean => rows.some(([, metric]) => test(metric));
  const compared = has(({ baseline }) => baseline !== null);
  const all: [title: string, shown: boolean, cell: (metric: MetricResult) => string][] = [
    ['Baseline', compared, ({ baseline, baselineSpread }) => withSpread(baseline, baselineSpread)],
    [compared ? 'Now' : 'Score', true, nowText],
    ['Change', compared, ({ delta }) => (delta === null ? NO_VALUE : changeText(delta))],
    [interval, has((metric) => metric.interval?.some(Boolean)), intervalText],
    ['Average', !compared, ({ average }) => average],
    ['Verdict', gated && has(verdictText), verdictText],
  ];
  const columns = all.filter(([, shown]) => shown);
  return {
    kind: 'table',
    header: [heading, ...columns.map(([title]) => title)],
    rows: rows.map(([name, metric]) => [name, ...columns.map(([, , cell]) => cell(metric))]),
    tones: rows.map(([, metric]) => (gated ? toneOf(metric) : undefined)),
    numeric: columns.flatMap(([title], at) => (title === 'Verdict' || title === 'Average' ? [] : at + 1)),
  };
}

export const metricsTable = (suite: SuiteResult, gated: boolean): TableBlock =>
  resultsTable(
    'Metric',
    metricsOf(suite).map(([id, metric]) => [labelOf(id), metric]),
    gated,
    '95% interval',
  );

/** The score that tells most about a suite, for a list of suites. */
export function leadingScore(suite: SuiteResult): string {
  const metrics = metricsOf(suite);
  const lead = metrics.find(([id]) => id === suite.comparison?.metric) ?? metrics[0];
  if (!lead) return NO_VALUE;
  const [id, { value, delta }] = lead;
  return `${labelOf(id)} ${scoreText(value)}${delta ? ` (${changeText(delta)})` : ''}`;
}

/** The metric on which a slice regressed, or else the suite's leading one. */
export function metricOfSlice(slice: SliceResult, { comparison }: SuiteResult): MetricId {
  const regressed = regressionsOf(slice);
  const lead = comparison?.metric ?? metricsOf(slice)[0][0];
  return regressed.length === 0 || regressed.includes(lead) ? lead : regressed[0];
}

/** At most `most` slices: after a comparison the worst first by one metric, and else every metric of each. */
export function slicesBlocks(suite: SuiteResult, most = 10): Block[] {
  const slices = suite.slices.slice(0, most);
  if (slices.length === 0) return [];
  const heading = `Slice by ${quote(suite.read?.groupedBy ?? '')}`;
  const rest = suite.slices.length - slices.length;
  const more: Block[] =
    rest > 0 ? [{ kind: 'footer', text: `And ${counted(rest, 'more slice')}, in \`result.json\`.` }] : [];
  const links = slices.map(({ name }) => ({ slice: name }));
  if (!suite.comparison) {
    const ids = metricsOf(suite).map(([id]) => id);
    const rows = slices.map(({ name, documentCount, metrics }) => [
      quote(name),
      grouped(documentCount),
      ...ids.map((id) => scoreText(metrics[id]?.value ?? null)),
    ]);
    return [
      {
        kind: 'table',
        header: [heading, 'Documents', ...ids.map(labelOf)],
        rows,
        links,
        numeric: [1, ...ids.map((_, at) => at + 2)],
      },
      ...more,
    ];
  }
  const rows = slices.flatMap((slice): [string, MetricResult][] => {
    const id = metricOfSlice(slice, suite);
    const metric = slice.metrics[id];
    return metric ? [[`${quote(slice.name)} (${grouped(slice.documentCount)}), ${labelOf(id)}`, metric]] : [];
  });
  return [{ ...resultsTable(heading, rows, true, 'Joint interval'), links }, ...more];
}
