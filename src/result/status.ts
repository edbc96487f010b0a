import type { MetricId } from '../metrics/registry.js';
import type { Problem } from '../model/errors.js';
import { hideCorpusText } from '../support/corpus-text.js';
import { RELEASE } from '../support/release.js';
import type { MetricResult, Result, Status, SuiteResult, SuiteScores } from './result.js';

const GRAVEST_FIRST: Status[] = ['error', 'failed', 'accepted', 'no-baseline', 'passed'];

export const gravestFirst = <Item extends { status: Status }>(items: Item[]): Item[] =>
  items.toSorted((a, b) => GRAVEST_FIRST.indexOf(a.status) - GRAVEST_FIRST.indexOf(b.status));

export const resultOf = (suites: SuiteResult[], run: Omit<Result['run'], 'release'>): Result => ({
  version: 1,
  status: gravestFirst(suites)[0].status,
  suites,
  run: { ...run, release: RELEASE },
});

export const emptySuite = (name: string, errors: Problem[] = []): SuiteResult => ({
  name,
  status: errors.length > 0 ? 'error' : 'no-baseline',
  documentCount: 0,
  notices: [],
  metrics: {},
  slices: [],
  failures: [],
  remarks: [],
  errors,
  advice: [],
  settings: {},
});

export const errorResult = (errors: Problem[], run: Omit<Result['run'], 'release'>): Result =>
  resultOf([emptySuite(run.name, hideCorpusText(errors))], run);

export const metricsOf = ({ metrics }: Pick<SuiteResult, 'metrics'>): [MetricId, MetricResult][] =>
  Object.entries(metrics) as [MetricId, MetricResult][];

export const metricsThat = (
  judged: Pick<SuiteResult, 'metrics'>,
  test: (metric: MetricResult) => unknown,
): MetricId[] => metricsOf(judged).flatMap(([id, metric]) => (test(metric) ? id : []));

export const isGain = ({ verdict, withinNoise }: MetricResult): boolean => verdict === 'improved' && !withinNoise;
export const isGated = ({ rule }: MetricResult): boolean => rule !== 'off';

export const breaksLimit = (suite: Pick<SuiteResult, 'metrics'>): boolean =>
  metricsOf(suite).some(([, { limits }]) => limits.some(({ met }) => !met));

export const regressionsOf = (judged: Pick<SuiteResult, 'metrics'>): MetricId[] =>
  metricsThat(judged, ({ verdict }) => verdict === 'regressed');

/** The metrics that regressed overall or in any slice, each listed once. */
export const regressionsAnywhere = (suite: SuiteScores): MetricId[] => [
  ...new Set([suite, ...suite.slices].flatMap(regressionsOf)),
];
