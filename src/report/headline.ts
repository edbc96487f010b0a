import { FEWEST_FOR_TEST } from '../compare/statistics.js';
import { LARGE_DROP } from '../gate/rules.js';
import { METRICS, type MetricId } from '../metrics/registry.js';
import { located } from '../model/errors.js';
import { distinctText, scoreText, sizeText } from '../result/numbers.js';
import type { MetricResult, Result, Status, SuiteResult } from '../result/schema.js';
import { gravestFirst, isGain, isGated, metricsOf, regressionsOf } from '../result/status.js';
import { counted, quote, quoteAll } from '../support/wording.js';
import { metricOfSlice } from './scores.js';

export const STATUS_WORDS: Record<Status, string> = {
  error: 'Error',
  failed: 'Failed',
  accepted: 'Accepted',
  'no-baseline': 'No baseline',
  passed: 'Passed',
};

function labelsOf(ids: MetricId[]): string {
  const labels = ids.map((id) => METRICS[id].label);
  if (labels.length > 4) return `${labels.length} metrics`;
  return labels.length > 1 ? `${labels.slice(0, -1).join(', ')} and ${labels.at(-1)}` : labels[0];
}

const metricsThat = (suite: SuiteResult, test: (metric: MetricResult) => unknown): MetricId[] =>
  metricsOf(suite).flatMap(([id, metric]) => (test(metric) ? id : []));

const BROKEN_RULE: Record<NonNullable<MetricResult['reason']>, (rule: string) => string> = {
  'over-tolerance': (rule) => `more than the tolerance of ${rule}`,
  significant: (rule) => `a significant change (rule ${rule})`,
  large: (rule) => `more than the ${LARGE_DROP} that rule ${rule} allows`,
  'pure-loss': (rule) => `and no document got better (rule ${rule})`,
  'few-documents': (rule) => `and with under ${FEWEST_FOR_TEST} documents rule ${rule} allows no loss`,
  'every-document': (rule) => `which rule ${rule} forbids`,
};

function regression(judged: Pick<SuiteResult, 'metrics'>, lead: MetricId): string[] {
  const { baseline, delta, rule, reason, worse } = judged.metrics[lead] ?? {};
  if (typeof baseline !== 'number' || typeof delta !== 'number' || !reason) return [];
  const now = baseline + delta;
  const named = worse && quoteAll(worse.ids.slice(0, 10)) + (worse.count > 10 ? ' and more' : '');
  const moved = worse
    ? `got worse in ${counted(worse.count, 'document')}, ${named}`
    : `${delta > 0 ? 'rose' : 'fell'} by ${sizeText(delta)}, from ${distinctText(baseline, now)} to ${distinctText(now, baseline)}`;
  const others = regressionsOf(judged).filter((id) => id !== lead);
  const rest = others.length > 0 ? `; ${labelsOf(others)} regressed too` : '';
  return [`${METRICS[lead].label} ${moved}, ${BROKEN_RULE[reason](`\`${rule}\``)}${rest}.`];
}

function regressions(suite: SuiteResult): string[] {
  const regressed = regressionsOf(suite);
  // Scores that rise beside lost predictions are no gain.
  const lead =
    regressed.find((id) => id === 'invalid') ?? regressed.find((id) => id === suite.comparison?.metric) ?? regressed[0];
  const gains = regressed.includes('invalid') ? [] : metricsThat(suite, (metric) => isGated(metric) && isGain(metric));
  const tradeOff = gains.length > 0 ? ` It is a trade-off: ${labelsOf(gains)} improved.` : '';
  const overall = regression(suite, lead).map((sentence) => sentence + tradeOff);
  const slices = suite.slices.filter((slice) => regressionsOf(slice).length > 0);
  if (slices.length === 0) return overall;
  const [worst] = regression(slices[0], metricOfSlice(slices[0], suite));
  const more = slices.length > 1 ? ` ${counted(slices.length - 1, 'more slice')} regressed.` : '';
  // Where only some slices fell, naming them says more than the pooled score does.
  const isLocal = 2 * slices.length <= suite.slices.length;
  const inSlice = `In ${quote(slices[0].name)}, ${worst}${more}`;
  return isLocal ? [inSlice, ...overall] : overall.length > 0 ? overall : [inSlice];
}

const brokenLimits = (suite: SuiteResult): string[] =>
  metricsOf(suite).flatMap(([id, { value, limits }]) =>
    limits
      .filter(({ met }) => !met)
      .map(({ operator, bound }) => {
        const shown = value === null ? scoreText(value) : distinctText(value, bound);
        return `${METRICS[id].label} is ${shown}, outside the limit \`${id} ${operator} ${bound}\`.`;
      }),
  );

/** Every reason why a suite did not simply pass, the weightiest first. */
export const causesOf = (suite: SuiteResult): string[] =>
  suite.status === 'error'
    ? suite.errors.map(located)
    : [...brokenLimits(suite), ...regressions(suite), ...suite.failures];

function suiteSentence(suite: SuiteResult): string {
  const [cause] = causesOf(suite);
  if (cause !== undefined) return cause;
  if (!suite.comparison) {
    const limits = metricsOf(suite).some(([, metric]) => metric.limits.length > 0) ? ', within the limits' : '';
    return `Scored ${counted(suite.documentCount, 'document')}${limits}; nothing was compared.`;
  }
  const documents = counted(suite.comparison.compared, 'document');
  const gains = metricsThat(suite, isGain);
  const losses = (gated: boolean): MetricId[] =>
    metricsThat(suite, (metric) => metric.verdict === 'tolerated' && !metric.withinNoise && isGated(metric) === gated);
  const noise = metricsThat(suite, (metric) => metric.withinNoise && isGated(metric));
  const [tolerated, ungated] = [losses(true), losses(false)];
  const lead = noise.find((id) => id === suite.comparison?.metric) ?? noise[0];
  const [low = 0, high = 0] = suite.metrics[lead]?.interval ?? [];
  const changes = [
    gains.length > 0 && `${labelsOf(gains)} improved`,
    tolerated.length > 0 && `${labelsOf(tolerated)} got worse within tolerance`,
    ungated.length > 0 && tolerated.length === 0 && `${labelsOf(ungated)} got worse, ungated`,
    noise.length > 0 &&
      `${labelsOf(noise)} moved within noise (this corpus can detect a change of ${sizeText((high - low) / 2)} in ${METRICS[lead].label})`,
  ].filter(Boolean);
  const hasFallen = metricsThat(suite, (metric) => isGated(metric) && metric.verdict === 'tolerated').length > 0;
  const isTradeOff = hasFallen && gains.some((id) => suite.metrics[id]?.rule !== 'off');
  if (changes.length > 0)
    return `No regression on ${documents}${isTradeOff ? ', in a trade-off' : ''}: ${changes.join('; ')}.`;
  return `No ${metricsThat(suite, ({ withinNoise }) => withinNoise).length > 0 ? 'gated ' : ''}score changed on ${documents}.`;
}

export const suiteHeadline = (suite: SuiteResult): string => `${STATUS_WORDS[suite.status]}: ${suiteSentence(suite)}`;

/** The verdict and its cause, in one line. */
export function headline({ status, suites }: Result): string {
  if (suites.length === 1) return suiteHeadline(suites[0]);
  if (status === 'passed') return `Passed: No regression in ${counted(suites.length, 'suite')}.`;
  const [gravest] = gravestFirst(suites);
  const alike = suites.filter((suite) => suite.status === gravest.status).length;
  const failed = status === 'error' ? suites.filter((suite) => suite.status === 'failed').length : 0;
  return `${STATUS_WORDS[status]} in ${alike} of ${suites.length} suites${failed > 0 ? `, and ${failed} failed` : ''}. In ${quote(gravest.name)}: ${suiteSentence(gravest)}`;
}
