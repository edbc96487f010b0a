// What does not fail the gate, but belongs in the headline, since a green check would otherwise promise too much.

import { METRICS } from '../metrics/registry.js';
import { sizeText } from '../result/numbers.js';
import type { SuiteResult } from '../result/result.js';
import { metricsOf, regressionsAnywhere } from '../result/status.js';
import { quote } from '../support/wording.js';
import type { Facts } from './facts.js';
import { leastThatMatters } from './rules.js';
import { uncomparedRemark } from './uncompared.js';

type SuiteVerdicts = Pick<SuiteResult, 'metrics' | 'slices' | 'failures'>;

/** Of the drops that are significant and too small to fail, the one that came nearest to failing. */
function smallDropRemark(judged: SuiteVerdicts): string | undefined {
  const places = [
    { ...judged, where: '' },
    ...judged.slices.map((slice) => ({ ...slice, where: ` in ${quote(slice.name)}` })),
  ];
  const drops = places.flatMap(({ metrics, where }) =>
    metricsOf({ metrics })
      .filter(([, { rule, verdict, withinNoise }]) => rule === 'auto' && verdict === 'tolerated' && !withinNoise)
      .filter(([, { interval }]) => interval !== null)
      .map(([id, { delta, baseline }]) => ({
        id,
        where,
        size: Math.abs(delta ?? 0),
        least: leastThatMatters(id, baseline ?? 0),
      })),
  );
  const [drop] = drops.sort((a, b) => b.size / b.least - a.size / a.least);
  return (
    drop &&
    `${METRICS[drop.id].label} got worse by ${sizeText(drop.size)}${drop.where}. That is more than noise, but only a drop of ${sizeText(drop.least)} or more fails. Small drops add up over time.`
  );
}

function invalidRemark({ metrics: { invalid } }: SuiteVerdicts): string | undefined {
  if (invalid?.verdict !== 'tolerated') return undefined;
  return `The share of unusable predictions rose by ${sizeText(invalid.delta ?? 0)}.`;
}

export function remarksOn({ baseline }: Facts, judged: SuiteVerdicts): string[] {
  if (baseline.kind !== 'found') return [];
  const hasRegressed = regressionsAnywhere(judged).length > 0;
  const isCountedAlready = !hasRegressed && judged.failures.length > 0;
  const remarks = [
    baseline.hasJumpedToGold &&
      'Every prediction now equals gold: check that gold was not copied into the predictions.',
    !hasRegressed && smallDropRemark(judged),
    !hasRegressed && invalidRemark(judged),
    !isCountedAlready && uncomparedRemark(baseline.coverage),
  ];
  return remarks.filter((remark) => typeof remark === 'string');
}
