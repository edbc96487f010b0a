// A baseline that followed every merge would let small drops add up, and would know nothing of how much the model
// varies from one training to the next. So the gate remembers several versions, and compares with their mean.

import type { Blocks } from '../compare/blocks.js';
import { type Comparison, compare } from '../compare/changes.js';
import { type ScoredRuns, scoreOn, type TestSet } from '../compare/test-set.js';
import { ROUNDING } from '../metrics/registry.js';
import { sameSegmentation } from '../model/segmentation.js';
import { columnsIn, type ScoreTable } from '../scoring/evaluation.js';
import { allowsForNoise, gatedMetrics, type Rules, ruleFor } from './rules.js';
import {
  failsWhateverTheNoise,
  hasAnyLoss,
  isPureGain,
  realGains,
  regressedIn,
  type Verdicts,
  verdictsOf,
} from './verdicts.js';

const MOST_REMEMBERED = 5;

/** The predictions as they stood at one time. */
export interface ScoredVersion extends ScoredRuns {
  /** The short id of the commit that brought it, where that is known. */
  commit?: string | undefined;
}

export interface Memory {
  /** The first differing versions that passed since the last real gain or accepted drop. */
  versions: ScoredVersion[];
  /** The version that a change starts from. */
  latest: ScoredVersion;
}

export const memoryOf = (versions: ScoredVersion[]): Memory => ({ versions, latest: versions[versions.length - 1] });

/** New predictions, compared with the versions that the gate remembers. */
export interface Comparisons {
  /** Against the latest version. */
  base: Comparison;
  /** Against the mean of the remembered versions. Absent where only the latest is remembered. */
  earlierVersions?: Comparison | undefined;
}

/**
 * Treats the versions as the runs of one system, so that their spread counts as noise. A metric whose rule ignores
 * noise, such as a fixed amount, is compared with the oldest version alone.
 */
function asRuns(versions: ScoredVersion[], rules: Rules): ScoredRuns {
  const joined = (tables: ScoreTable[]): ScoreTable =>
    new Map(
      rules.metrics.map((id) => {
        const rule = ruleFor(id, rules);
        const counted = allowsForNoise(rule) || rule.kind === 'off' ? tables : tables.slice(0, 1);
        return [id, counted.flatMap((table) => columnsIn(table, id))];
      }),
    );
  return {
    runs: versions.flatMap(({ runs }) => runs),
    table: joined(versions.map(({ table }) => table)),
    onBlocks: (blocks: Blocks) => joined(versions.map((version) => version.onBlocks(blocks))),
  };
}

export function compareWith(
  testSet: TestSet,
  rules: Rules,
  { versions, latest }: Memory,
  now: ScoredVersion,
  base = compare(testSet, latest, now),
): Comparisons {
  const isOnlyLatest = versions.length === 1 && versions[0] === latest;
  return {
    base,
    earlierVersions: isOnlyLatest ? undefined : compare(testSet, asRuns(versions, rules), now),
  };
}

/** Earlier versions cannot change the verdict if no document got worse, or if the drop fails whatever the noise. */
export const needsEarlierVersions = (base: Comparison, rules: Rules): boolean =>
  hasAnyLoss(base, rules) && !failsWhateverTheNoise(base, rules);

interface Judgement extends Verdicts {
  /** The comparison that the verdicts are about. */
  against: keyof Comparisons;
}

export function judge({ base, earlierVersions }: Comparisons, rules: Rules): Judgement {
  return earlierVersions && needsEarlierVersions(base, rules)
    ? { against: 'earlierVersions', ...verdictsOf(earlierVersions, rules, false) }
    : { against: 'base', ...verdictsOf(base, rules, true) };
}

export const regresses = (comparisons: Comparisons, rules: Rules): boolean =>
  regressedIn(judge(comparisons, rules)).length > 0;

/**
 * A real gain makes the gate forget the drops before it. So it must be this many times the largest of those, or a
 * model could trade one score for another a little at a time.
 */
const GAIN_FOR_A_DROP = 4;

/** A gain so clear that a drop of the same size would fail. */
export function isRealGain({ base, earlierVersions: remembered = base }: Comparisons, rules: Rules): boolean {
  const losses = gatedMetrics(rules).map((id) => remembered.changes.get(id)?.loss ?? 0);
  const [gain, drop] = [-Math.min(0, ...losses), Math.max(0, ...losses)];
  if (gain < GAIN_FOR_A_DROP * drop - ROUNDING) return false;
  return realGains(remembered, rules).length > 0 || (gain > ROUNDING && isPureGain(base, rules));
}

/** Whether two versions have the same prediction for every document that both hold. */
export const areAlike = (one: ScoredVersion, other: ScoredVersion): boolean =>
  one.runs.length === other.runs.length &&
  one.runs.every((run, at) =>
    run.every((own, row) => {
      const theirs = other.runs[at][row];
      return !own || !theirs || sameSegmentation(own, theirs);
    }),
  );

/** Adds to `old` only the documents that it lacks. If it took all of `next`, adding gold would make the gate forget a drop. */
function withNewDocuments(testSet: TestSet, old: ScoredVersion, next: ScoredVersion): ScoredVersion {
  if (old.runs[0].every((own, row) => own || !next.runs[0][row])) return old;
  const runs = old.runs.map((run, at) => run.map((own, row) => own ?? next.runs[at % next.runs.length][row]));
  return { ...scoreOn(testSet, runs), commit: old.commit };
}

/**
 * Whether several versions are worth remembering. They are not if no rule allows for noise, or if the system has
 * several runs, which show its noise already.
 */
export const learnsNoise = (rules: Rules, versions: ScoredVersion[]): boolean =>
  gatedMetrics(rules).some((id) => allowsForNoise(ruleFor(id, rules))) &&
  versions.every(({ runs }) => runs.length === 1);

/** The memory after one more version was merged. A version that fails must have been accepted. */
export function remember(testSet: TestSet, rules: Rules, memory: Memory, next: ScoredVersion): Memory {
  const onGated = { ...testSet, options: { ...testSet.options, metrics: gatedMetrics(rules) } };
  const comparisons = compareWith(onGated, rules, memory, next);
  if (regresses(comparisons, rules) || isRealGain(comparisons, rules)) return memoryOf([next]);
  const versions = memory.versions.map((version) => withNewDocuments(testSet, version, next));
  const alike = versions.find((version) => areAlike(version, next));
  const isAdded = learnsNoise(rules, [next, ...versions]) && !alike && versions.length < MOST_REMEMBERED;
  return { versions: isAdded ? [...versions, next] : versions, latest: alike ?? next };
}
