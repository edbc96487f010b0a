import type { Baseline } from '../../baseline/align.js';
import type { Comparison } from '../../compare/changes.js';
import { decide } from '../../gate/decide.js';
import type { SuiteResult } from '../../result/result.js';
import type { SuiteSettings } from '../../settings/schema.js';
import { refuseIfAllInvalid } from '../lookup/open-baseline.js';
import { type Scored, withScoreIntervals } from '../score.js';
import { candidateOf, measure, memoryIn } from './measure.js';
import { suiteResult } from './suite-result.js';

/** Checks values that a caller of the library holds in memory. There is no history, no label, and no baseline to keep up. */
export function checkInMemory(
  scored: Scored,
  settings: SuiteSettings,
  baseline: Baseline | undefined,
): { result: SuiteResult; comparison?: Comparison } {
  const today = { rules: scored.rules, scores: scored.result };
  if (!baseline) {
    const decision = decide({
      ...today,
      scores: withScoreIntervals(scored),
      baseline: { kind: 'missing', cause: 'none-given', isOptional: true },
    });
    return { result: suiteResult(scored, decision, undefined) };
  }
  refuseIfAllInvalid(baseline, 'baseline');
  const candidate = candidateOf(scored, settings);
  const memory = memoryIn(candidate, baseline);
  const found = measure(candidate, baseline, memory);
  const comparison = found.comparisons.base;
  const compared = { source: 'given by the caller', baseline, memory, comparison, notices: [] };
  return { result: suiteResult(scored, decide({ ...today, baseline: found }), compared), comparison };
}
