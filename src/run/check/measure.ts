// Scores a baseline, and sets today's predictions beside it. Nothing here reads git or GitHub.

import type { Baseline } from '../../baseline/align.js';
import type { Comparison } from '../../compare/changes.js';
import { type Coverage, dissolvedSlice, goldCoverage } from '../../compare/coverage.js';
import { type Predictions, scoredRunsOf, scoreOn, type TestSet, testSetOf } from '../../compare/test-set.js';
import type { FoundBaseline } from '../../gate/facts.js';
import { compareWith, type Memory, memoryOf, type ScoredVersion } from '../../gate/memory.js';
import { gatedMetrics, type Rules } from '../../gate/rules.js';
import { METRICS } from '../../metrics/registry.js';
import { sameSegmentation } from '../../model/segmentation.js';
import type { SuiteSettings } from '../../settings/schema.js';
import type { StoredAs } from '../lookup/open-baseline.js';
import type { Scored } from '../score.js';

/** Today's predictions, ready to be compared with any baseline. */
export interface Candidate {
  testSet: TestSet;
  rules: Rules;
  version: ScoredVersion;
  settings: Pick<SuiteSettings, 'group-by' | 'runs'>;
}

export function candidateOf({ evaluation, rules }: Scored, settings: Candidate['settings']): Candidate {
  const testSet = testSetOf(evaluation);
  return { testSet, rules, version: scoredRunsOf(testSet, evaluation), settings };
}

/** Scores the versions that a baseline holds. In a suite without `runs`, the runs of a baseline file are the versions that `update-baseline` has kept. */
export function memoryIn({ testSet, settings }: Candidate, baseline: Baseline & Partial<StoredAs>): Memory {
  const { runs, isFile, endsWithLatest } = baseline;
  if (!isFile || settings.runs !== undefined) return memoryOf([scoreOn(testSet, runs)]);
  const { versions, latest } = memoryOf(runs.map((run) => scoreOn(testSet, [run])));
  return { versions: endsWithLatest ? versions.slice(0, -1) : versions, latest };
}

function coverageOf({ testSet, rules }: Candidate, baseline: Baseline): Coverage {
  const needsDurations = gatedMetrics(rules).some((id) => METRICS[id].needsGrid);
  return {
    baseline: baseline.held,
    baselineSlices: baseline.slices,
    ...goldCoverage(testSet, baseline.runs, baseline.misfits),
    lostDurations: needsDurations ? baseline.lostDurations : 0,
  };
}

const equalsGold = ({ gold }: TestSet, runs: Predictions): boolean =>
  gold.task !== 'passages' &&
  runs.every((run) =>
    run.every((own, row) => !own || gold.documents[row].references.some((each) => sameSegmentation(each, own))),
  );

/** `base` is the comparison with the latest version, if that has been made already. */
export function measure(candidate: Candidate, baseline: Baseline, memory: Memory, base?: Comparison): FoundBaseline {
  const { testSet, rules, version, settings } = candidate;
  return {
    kind: 'found',
    comparisons: compareWith(testSet, rules, memory, version, base),
    coverage: coverageOf(candidate, baseline),
    dissolvedSlice: settings['group-by'] ? undefined : dissolvedSlice(baseline.sliceOfRow, testSet.gold.slices ?? []),
    hasJumpedToGold: equalsGold(testSet, version.runs) && !equalsGold(testSet, memory.latest.runs),
    isOneRun: memory.versions.flatMap(({ runs }) => runs).length === 1 && version.runs.length === 1,
  };
}
