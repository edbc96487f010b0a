// Why a suite did not pass, in sentences. The first reason is the headline of every report.

import { METRICS, type MetricId } from '../metrics/registry.js';
import { located } from '../model/errors.js';
import { counted, quote, quoteAll } from '../support/wording.js';
import { distinctText, sizeText, valueText } from './numbers.js';
import type { MetricResult, SliceResult, SuiteResult } from './result.js';
import { isGain, isGated, metricsOf, metricsThat, regressionsOf } from './status.js';

type ExplainedSuite = Pick<SuiteResult, 'metrics' | 'slices' | 'failures'> &
  Partial<Pick<SuiteResult, 'errors' | 'comparison'>>;

export function labelsOf(ids: MetricId[]): string {
  const labels = ids.map((id) => METRICS[id].label);
  if (labels.length > 4) return `${labels.length} metrics`;
  return labels.length > 1 ? `${labels.slice(0, -1).join(', ')} and ${labels.at(-1)}` : labels[0];
}

function brokenRule(id: MetricId, { reason, rule: name }: MetricResult): string {
  const rule = `\`${name}\``;
  const words: Record<NonNullable<MetricResult['reason']>, string> = {
    'over-tolerance': `more than the tolerance of ${rule}`,
    significant: `a significant change (rule ${rule})`,
    large: `a drop that is too large to pass as noise (rule ${rule})`,
    'pure-loss': `and ${id === 'invalid' ? 'no other score really improved' : 'no document got better'} (rule ${rule})`,
    'few-documents': `and there is too little data to measure noise, so rule ${rule} allows no loss`,
    'every-document': `which rule ${rule} forbids`,
  };
  return reason ? words[reason] : '';
}

/** `fell by 0.0800, from 0.7217 to 0.6418`. */
export function movementText(id: MetricId, { baseline, delta }: MetricResult): string {
  const [from, to] = [baseline ?? 0, (baseline ?? 0) + (delta ?? 0)];
  if (METRICS[id].isSize) return `${to > from ? 'rose' : 'fell'} from ${valueText(id, from)} to ${valueText(id, to)}`;
  return `${to > from ? 'rose' : 'fell'} by ${sizeText(delta ?? 0)}, from ${distinctText(from, to)} to ${distinctText(to, from)}`;
}

function regression(judged: Pick<SuiteResult, 'metrics'>, lead: MetricId): string[] {
  const metric = judged.metrics[lead];
  if (metric?.verdict !== 'regressed') return [];
  const { worse } = metric;
  const named = worse && quoteAll(worse.ids.slice(0, 10)) + (worse.count > 10 ? ' and more' : '');
  const moved = worse ? `got worse in ${counted(worse.count, 'document')}, ${named}` : movementText(lead, metric);
  const others = regressionsOf(judged).filter((id) => id !== lead);
  const rest = others.length > 0 ? `; ${labelsOf(others)} regressed too` : '';
  return [`${METRICS[lead].label} ${moved}, ${brokenRule(lead, metric)}${rest}.`];
}

/** The metric on which a slice regressed, or else the suite's leading one. */
export function metricOfSlice(slice: SliceResult, { comparison }: Pick<ExplainedSuite, 'comparison'>): MetricId {
  const regressed = regressionsOf(slice);
  const lead = comparison?.metric ?? metricsOf(slice)[0][0];
  return regressed.length === 0 || regressed.includes(lead) ? lead : regressed[0];
}

export function regressionReasons(suite: Omit<ExplainedSuite, 'failures'>): string[] {
  const regressed = regressionsOf(suite);
  const lead =
    regressed.find((id) => id === 'invalid') ?? regressed.find((id) => id === suite.comparison?.metric) ?? regressed[0];
  // Scores that rise beside lost predictions are no gain.
  const gains = regressed.includes('invalid') ? [] : metricsThat(suite, (metric) => isGated(metric) && isGain(metric));
  const tradeOff = gains.length > 0 ? ` It is a trade-off: ${labelsOf(gains)} improved.` : '';
  const overall = regression(suite, lead).map((sentence) => sentence + tradeOff);
  const slices = suite.slices.filter((slice) => regressionsOf(slice).length > 0);
  if (slices.length === 0) return overall;
  const [worst] = regression(slices[0], metricOfSlice(slices[0], suite));
  const more = slices.length > 1 ? ` ${counted(slices.length - 1, 'more slice')} regressed.` : '';
  const inSlice = `In ${quote(slices[0].name)}, ${worst}${more}`;
  if (overall.length === 0) return [`${inSlice} The scores over all documents pass.`];
  // Where only some slices fell, naming them says more than the pooled score does.
  return 2 * slices.length <= suite.slices.length
    ? [`${inSlice} The scores over all documents regressed too.`]
    : overall;
}

const brokenLimits = (suite: ExplainedSuite): string[] =>
  metricsOf(suite).flatMap(([id, { value, limits }]) =>
    limits
      .filter(({ met }) => !met)
      .map(({ operator, bound }) => {
        const shown = value === null || METRICS[id].isSize ? valueText(id, value) : distinctText(value, bound);
        return `${METRICS[id].label} is ${shown}, outside the limit \`${id} ${operator} ${bound}\`.`;
      }),
  );

/** Every reason why a suite did not simply pass, the most serious first. */
export const reasonsOf = (suite: ExplainedSuite): string[] =>
  suite.errors?.length
    ? suite.errors.map(located)
    : [...brokenLimits(suite), ...regressionReasons(suite), ...suite.failures];
