// The scores of a suite and of its slices, as tables.

import { METRICS, type MetricId } from '../metrics/registry.js';
import { deltaText, NO_VALUE, valueText } from '../result/numbers.js';
import { metricOfSlice } from '../result/reasons.js';
import type { MetricResult, SliceResult, SuiteResult } from '../result/result.js';
import { isGain, isGated, metricsOf } from '../result/status.js';
import { counted, grouped, quote } from '../support/wording.js';
import { documentNoun } from './document-blocks.js';
import type { Block, TableBlock, Tone } from './outline-blocks.js';

const DIRECTIONS = { lower: '↓', higher: '↑', 'nearer 1': '→1' };

export const labelOf = (id: MetricId): string => `${METRICS[id].label} ${DIRECTIONS[METRICS[id].better]}`;

function changeWords(metric: MetricResult): string {
  const { verdict, withinNoise } = metric;
  if (withinNoise) return 'within noise';
  if (isGated(metric) || verdict === null || verdict === 'unchanged') return verdict ?? '';
  return `${verdict === 'improved' ? 'better' : 'worse'}, not gated`;
}

function verdictText(metric: MetricResult): string {
  const bounds = metric.limits.map(
    ({ operator, bound, met }) => `${met ? 'meets' : 'breaks'} \`${operator} ${bound}\``,
  );
  return [changeWords(metric), ...bounds].filter(Boolean).join(', ');
}

function toneOf(metric: MetricResult): Tone | undefined {
  if (metric.verdict === 'regressed' || metric.limits.some(({ met }) => !met)) return 'worse';
  return isGain(metric) && isGated(metric) ? 'better' : undefined;
}

export const withSpread = (score: number | null, spread: number | undefined, id?: MetricId): string =>
  valueText(id, score) + (spread === undefined ? '' : ` ± ${valueText(id, spread)}`);

export const SPREAD_NOTE = 'A figure after ± is the standard deviation between runs.';

/** What a reader must know to understand the baseline's column, and the figures after ±. */
function columnNotes({ status, comparison, metrics }: SuiteResult): string[] {
  const all = metricsOf({ metrics }).map(([, metric]) => metric);
  const baselineVaries = all.some(({ baselineSpread }) => baselineSpread !== undefined);
  const runsVary = all.some(({ spread }) => spread !== undefined);
  if (!comparison?.versions) return baselineVaries || runsVary ? [SPREAD_NOTE] : [];
  const between = [baselineVaries && 'earlier versions', runsVary && 'runs'].filter(Boolean).join(', or between ');
  return [
    ...(between ? [`A figure after ± is the standard deviation between ${between}.`] : []),
    ...(comparison.versions.count > 1 && all.some(({ rule }) => !['auto', 'significant', 'off'].includes(rule))
      ? ['A metric with a fixed tolerance is compared with the oldest of these versions.']
      : []),
    // A suite that does not pass has a notice that says this.
    ...(status === 'passed' ? [`The causes, the counts and the drawings compare with ${comparison.source}.`] : []),
  ];
}

function baselineTitle({ comparison }: SuiteResult): string {
  const count = comparison?.versions?.count;
  if (count === undefined) return 'Baseline';
  return count > 1 ? `Mean of ${count} versions` : 'Earlier version';
}

/** The score on the compared documents, and the score on all documents if that is different. */
function nowText({ value, spread, baseline, delta }: MetricResult, id: MetricId): string {
  const compared = valueText(id, baseline === null || delta === null ? value : baseline + delta);
  const all = withSpread(value, spread, id);
  return compared === valueText(id, value) ? all : `${compared} (all: ${all})`;
}

export const intervalText = ({ interval }: MetricResult, id: MetricId): string =>
  interval?.map((end) => deltaText(id, end)).join(' to ') ?? NO_VALUE;

const valueIntervalText = ({ valueInterval }: MetricResult, id: MetricId): string =>
  valueInterval?.map((end) => valueText(id, end)).join(' to ') ?? NO_VALUE;

type ScoreRow = [name: string, id: MetricId, metric: MetricResult];

/** Has only the columns that some row needs. */
function resultsTable(suite: SuiteResult, heading: string, rows: ScoreRow[], gated: boolean): TableBlock {
  const has = (test: (metric: MetricResult) => unknown): boolean => rows.some(([, , metric]) => test(metric));
  const compared = has(({ baseline }) => baseline !== null);
  const all: [title: string, shown: boolean, cell: (metric: MetricResult, id: MetricId) => string][] = [
    [baselineTitle(suite), compared, ({ baseline, baselineSpread }, id) => withSpread(baseline, baselineSpread, id)],
    [compared ? 'Now' : 'Score', true, nowText],
    ['Change', compared, ({ delta }, id) => (delta === null ? NO_VALUE : deltaText(id, delta))],
    ['95% interval', has((metric) => metric.interval?.some(Boolean)), intervalText],
    ['95% interval', has(({ valueInterval }) => valueInterval), valueIntervalText],
    ['Average', !compared, ({ average }) => average],
    ['Verdict', gated && has(verdictText), verdictText],
  ];
  const columns = all.filter(([, shown]) => shown);
  return {
    kind: 'table',
    header: [heading, ...columns.map(([title]) => title)],
    rows: rows.map(([name, id, metric]) => [name, ...columns.map(([, , cell]) => cell(metric, id))]),
    tones: rows.map(([, , metric]) => (gated ? toneOf(metric) : undefined)),
    numeric: columns.flatMap(([title], at) => (title === 'Verdict' || title === 'Average' ? [] : at + 1)),
  };
}

/** The metric that the report is about. Without a comparison, it is the first one that would be gated. */
function leadingMetric({ comparison, metrics }: SuiteResult): MetricId | undefined {
  const all = metricsOf({ metrics });
  return comparison?.metric ?? (all.find(([, metric]) => isGated(metric)) ?? all[0])?.[0];
}

/** The slice that regressed most, if only slices did. */
const failingSlice = ({ slices, comparison }: SuiteResult): SliceResult | undefined =>
  comparison?.inSlices && slices.find(({ name }) => comparison.inSlices?.includes(name));

/** The score that tells most about a suite, for a table of suites. */
export function leadingScore(suite: SuiteResult): string {
  const slice = failingSlice(suite);
  const id = slice ? metricOfSlice(slice, suite) : leadingMetric(suite);
  const metric = id && (slice ?? suite).metrics[id];
  if (!metric) return NO_VALUE;
  const change = metric.delta ? ` (${deltaText(id, metric.delta)})` : '';
  return `${labelOf(id)} ${valueText(id, metric.value)}${change}${slice ? ` in ${quote(slice.name)}` : ''}`;
}

/** After a comparison each slice has its change in one metric. Without one it has its score on every metric. */
function slicesTable(suite: SuiteResult, slices: SliceResult[]): TableBlock {
  const heading = `Slice by ${quote(suite.read?.groupedBy ?? '')}`;
  const links = slices.map(({ name }) => ({ slice: name }));
  if (suite.comparison) {
    const rows = slices.map((slice): ScoreRow => {
      const id = metricOfSlice(slice, suite);
      const name = `${quote(slice.name)} (${grouped(slice.documentCount)}), ${labelOf(id)}`;
      return [name, id, slice.metrics[id] as MetricResult];
    });
    return { ...resultsTable(suite, heading, rows, true), links };
  }
  const ids = metricsOf(suite).map(([id]) => id);
  return {
    kind: 'table',
    header: [heading, documentNoun(suite) === 'question' ? 'Questions' : 'Documents', ...ids.map(labelOf)],
    rows: slices.map(({ name, documentCount, metrics }) => [
      quote(name),
      grouped(documentCount),
      ...ids.map((id) => valueText(id, metrics[id]?.value ?? null)),
    ]),
    links,
    numeric: [1, ...ids.map((_, at) => at + 2)],
  };
}

/** The tables of scores, with at most `mostSlices` slices. If only slices failed, the worst of them comes first. */
export function scoreBlocks(suite: SuiteResult, gated: boolean, mostSlices = 10): Block[] {
  if (metricsOf(suite).length === 0) return [];
  function metricsTable(heading: string, scored: SliceResult | SuiteResult): TableBlock {
    const rows = metricsOf(scored).map(([id, metric]): ScoreRow => [labelOf(id), id, metric]);
    return resultsTable(suite, heading, rows, gated);
  }
  const sizeOf = ({ documentCount }: SliceResult | SuiteResult): string => counted(documentCount, documentNoun(suite));
  const failing = failingSlice(suite);
  const slices = suite.slices.slice(0, mostSlices);
  const tables = [
    ...(failing ? [metricsTable(`In ${quote(failing.name)} (${sizeOf(failing)})`, failing)] : []),
    metricsTable(slices.length > 0 ? `All ${sizeOf(suite)}` : 'Metric', suite),
    ...(slices.length > 0 ? [slicesTable(suite, slices)] : []),
  ];
  const unlisted = slices.length > 0 ? suite.slices.length - slices.length : 0;
  const notes = [
    ...columnNotes(suite),
    slices.some((slice) => metricsOf(slice).some(([, { interval }]) => interval)) &&
      'The intervals of slices are widened, to correct for testing many slices at once.',
    unlisted > 0 && `\`result.json\` has ${counted(unlisted, 'more slice')}.`,
  ];
  return [...tables, { kind: 'footer', text: notes.filter(Boolean).join(' ') }];
}
