// The first line of every report, and the text of the action's annotation. outline.ts orders what follows it.

import { METRICS, type MetricId } from '../metrics/registry.js';
import { sizeText } from '../result/numbers.js';
import { labelsOf, movementText, reasonsOf } from '../result/reasons.js';
import type { MetricResult, Result, Status, SuiteResult } from '../result/result.js';
import { gravestFirst, isGain, isGated, metricsOf, metricsThat } from '../result/status.js';
import { counted, quote } from '../support/wording.js';
import { documentNoun } from './document-blocks.js';

export const STATUS_WORDS: Record<Status, string> = {
  error: 'Error',
  failed: 'Failed',
  accepted: 'Accepted',
  'no-baseline': 'No baseline',
  passed: 'Passed',
};

const isRealLoss = ({ verdict, withinNoise }: MetricResult): boolean => verdict === 'tolerated' && !withinNoise;

function noiseText(suite: SuiteResult, ids: MetricId[]): string {
  const lead = ids.find((id) => id === suite.comparison?.metric) ?? ids[0];
  const [low = 0, high = 0] = suite.metrics[lead]?.interval ?? [];
  return `${labelsOf(ids)} moved within noise (this corpus can detect a change of ${sizeText((high - low) / 2)} in ${METRICS[lead].label})`;
}

function passingSentence(suite: SuiteResult, documents: string): string {
  const gated = (test: (metric: MetricResult) => unknown): MetricId[] =>
    metricsThat(suite, (metric) => isGated(metric) && test(metric));
  const [gains, losses, noise] = [
    gated(isGain),
    gated(isRealLoss),
    gated(({ withinNoise }) => withinNoise).filter((id) => id !== 'invalid'),
  ];
  const changes = [
    gains.length > 0 && `${labelsOf(gains)} improved`,
    losses.length > 0 && `${labelsOf(losses)} got worse within tolerance`,
    noise.length > 0 && noiseText(suite, noise),
  ].filter(Boolean);
  const isTradeOff = gains.length > 0 && gated(({ verdict }) => verdict === 'tolerated').length > 0;
  if (changes.length > 0)
    return `No regression on ${documents}${isTradeOff ? ', in a trade-off' : ''}: ${changes.join('; ')}.`;
  const hasMoved = metricsThat(suite, ({ verdict }) => verdict !== null && verdict !== 'unchanged').length > 0;
  return `No ${hasMoved ? 'gated ' : ''}score changed on ${documents}.`;
}

/** A real loss on a metric that is not gated. A failing headline names only `intact`, whose loss no other score shows. */
function ungatedLoss(suite: SuiteResult): string[] {
  const fallen = metricsOf(suite).filter(([, metric]) => !isGated(metric) && isRealLoss(metric));
  const named = fallen.find(([id]) => id === 'intact') ?? (suite.status === 'passed' ? fallen[0] : undefined);
  return named ? [`${METRICS[named[0]].label} ${movementText(...named)}, but is not gated.`] : [];
}

/** A passing report is folded, so what it asks for has to stand in its headline. */
const afterVerdict = (suite: SuiteResult): string[] => [
  ...suite.remarks,
  ...ungatedLoss(suite),
  ...(suite.status === 'passed' ? suite.advice : []),
];

function verdictSentence(suite: SuiteResult): string {
  const [reason] = reasonsOf(suite);
  if (reason !== undefined) return reason;
  const noun = documentNoun(suite);
  if (suite.comparison) return passingSentence(suite, counted(suite.comparison.compared, noun));
  const limits = metricsOf(suite).some(([, metric]) => metric.limits.length > 0) ? ', within the limits' : '';
  return `Scored ${counted(suite.documentCount, noun)}${limits}; nothing was compared.`;
}

const suiteSentences = (suite: SuiteResult): string => [verdictSentence(suite), ...afterVerdict(suite)].join(' ');

export const suiteHeadline = (suite: SuiteResult): string => `${STATUS_WORDS[suite.status]}: ${suiteSentences(suite)}`;

/** The verdict and its cause, in one line. */
export function headline({ status, suites }: Result): string {
  if (suites.length === 1) return suiteHeadline(suites[0]);
  if (status === 'passed') {
    const [first, ...others] = suites.filter((suite) => afterVerdict(suite).length > 0);
    const remarks = first ? ` In ${quote(first.name)}: ${afterVerdict(first).join(' ')}` : '';
    const more = others.length > 0 ? ` See also the remarks on ${counted(others.length, 'more suite')}.` : '';
    return `Passed: No regression in ${counted(suites.length, 'suite')}.${remarks}${more}`;
  }
  const [gravest] = gravestFirst(suites);
  const alike = suites.filter((suite) => suite.status === gravest.status).length;
  const failed = status === 'error' ? suites.filter((suite) => suite.status === 'failed').length : 0;
  return `${STATUS_WORDS[status]} in ${alike} of ${suites.length} suites${failed > 0 ? `, and ${failed} failed` : ''}. In ${quote(gravest.name)}: ${suiteSentences(gravest)}`;
}
