// Puts a decision together with the scores, and with an account of what changed.

import { diagnose } from '../../analysis/diagnose.js';
import type { Baseline } from '../../baseline/align.js';
import type { Comparison } from '../../compare/changes.js';
import type { Decision } from '../../gate/decide.js';
import type { Memory } from '../../gate/memory.js';
import type { SuiteResult } from '../../result/result.js';
import { counted } from '../../support/wording.js';
import type { Scored } from '../score.js';

/** The baseline that a decision was about. */
export interface ComparedBaseline {
  /** Its paths and its commit, in words. */
  source: string;
  baseline: Baseline;
  memory: Memory;
  /** Against the latest version, which the causes and the drawings tell of. */
  comparison: Comparison;
  notices: string[];
}

function goldNotices(baseline: Baseline): string[] {
  const changes = (['added', 'removed', 'edited'] as const).filter((change) => baseline[change] > 0);
  if (changes.length === 0) return [];
  const counts = changes.map((change) => `${counted(baseline[change], 'document')} ${change}`).join(', ');
  return [`Gold differs from the baseline's: ${counts}. Both sides are scored against today's gold.`];
}

function versionsNotices({ status, isAgainstEarlierVersions }: Decision, { versions }: Memory): string[] {
  if (!isAgainstEarlierVersions || status === 'passed') return [];
  const since = versions[0].commit === undefined ? '' : ` since ${versions[0].commit}`;
  const held =
    versions.length > 1
      ? `the mean of ${versions.length} versions of the predictions`
      : 'an earlier version of the predictions';
  return [
    `The scores are compared with ${held}, so the change includes all small drops${since}. The causes and the documents below show only what changed since the latest version.`,
  ];
}

export function suiteResult(scored: Scored, decision: Decision, compared: ComparedBaseline | undefined): SuiteResult {
  const { isAgainstEarlierVersions, ...decided } = decision;
  const result = { ...scored.result, ...decided };
  if (!compared) return result;
  const { source, baseline, memory, comparison } = compared;
  const { added, removed, edited } = baseline;
  const { evaluation, showText } = scored;
  return {
    ...result,
    notices: [...versionsNotices(decision, memory), ...compared.notices, ...goldNotices(baseline), ...result.notices],
    comparison: {
      source,
      ...(isAgainstEarlierVersions && {
        versions: { count: memory.versions.length, since: memory.versions[0].commit },
      }),
      compared: comparison.rows.length,
      gold: { added, removed, edited },
      ...diagnose({ evaluation, baseline: memory.latest.runs, comparison, verdicts: decision, showText }),
    },
  };
}
