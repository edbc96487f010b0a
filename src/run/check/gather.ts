// Gathers the facts about one suite, under one set of rules, against one commit.

import { compare } from '../../compare/changes.js';
import type { EditedBaseline, Facts, MissingBaseline, NextBaseline } from '../../gate/facts.js';
import { areAlike, compareWith, type Memory, needsEarlierVersions } from '../../gate/memory.js';
import type { HistoryPoint } from '../../report/history-tables.js';
import { shellWord } from '../../support/shell.js';
import { quoteAll } from '../../support/wording.js';
import { readHistory } from '../history/baseline-file.js';
import { lookBack } from '../history/look-back.js';
import { type Host, isCommitted } from '../host.js';
import { findAll, type LoadedSuite } from '../load.js';
import { type BaselineSource, type NoBaseline, settingsAt } from '../lookup/find-baseline.js';
import { nextBaselineOf } from '../lookup/next-baseline.js';
import type { OpenBaseline } from '../lookup/open-baseline.js';
import { replacementBy } from '../lookup/replacement.js';
import { baselinePathsOf, type PlannedSuite } from '../setup/suites.js';
import { editedGold, withBaseGold } from './base-gold.js';
import { type Candidate, candidateOf, measure, memoryIn } from './measure.js';
import type { ComparedBaseline } from './suite-result.js';

/** The facts for the gate, and the data behind them for the reports. */
export interface Gathered {
  facts: Facts;
  candidate: Candidate;
  source?: BaselineSource;
  compared?: ComparedBaseline;
  /** The baseline's scores over time, oldest first. */
  history: () => Promise<HistoryPoint[]>;
}

const MOST_POINTS = 50;

const noHistory = async (): Promise<HistoryPoint[]> => [];

export const baselineFlags = ({ baseline = [] }: PlannedSuite): string =>
  baseline.map((path) => ` --baseline ${shellWord(path)}`).join('');

const baselineCommand = (suite: PlannedSuite): string => `seg-eval baseline${suite.flags}${baselineFlags(suite)}`;

async function whyMissing(host: Host, suite: PlannedSuite, absence: NoBaseline): Promise<MissingBaseline['cause']> {
  if (absence.nothingCanDiffer) return 'nothing-can-differ';
  if (!suite.baseline)
    return absence.absentAt && (await isCommitted(host, suite.predicted)) ? 'first-commit' : 'not-found';
  return (await findAll(host.workspace, suite.baseline)).length > 0 ? 'is-the-predictions' : 'not-found';
}

async function withoutBaseline(
  host: Host,
  suite: PlannedSuite,
  loaded: LoadedSuite,
  absence: NoBaseline,
): Promise<Pick<Facts, 'baseline' | 'next' | 'replacement'>> {
  const cause = await whyMissing(host, suite, absence);
  const commit = absence.absentAt;
  const isFirstCommit = cause === 'first-commit';
  return {
    baseline: {
      kind: 'missing',
      cause,
      isOptional: host.toleratesNoBaseline === true,
      commit: commit?.shortSha,
      named: suite.baseline,
    },
    next: {
      origin: isFirstCommit ? 'committed-predictions' : 'baseline-file',
      paths: isFirstCommit ? suite.predicted : baselinePathsOf(suite),
      command: baselineCommand(cause === 'is-the-predictions' ? { ...suite, baseline: undefined } : suite),
      updatesItself: isFirstCommit,
      mustBeCommitted: false,
    },
    replacement:
      isFirstCommit && commit ? await replacementBy(host, suite, loaded, suite.predicted, commit) : undefined,
  };
}

function measureEdit(candidate: Candidate, edited: OpenBaseline, old: Memory | undefined): EditedBaseline {
  const own = memoryIn(candidate, edited);
  const predictions = measure(candidate, edited, own);
  if (!old) return { predictions, newVersions: [], droppedDocuments: 0 };
  const known = [old.latest, ...old.versions];
  return {
    predictions,
    newVersions: own.versions
      .filter((version) => !known.some((earlier) => areAlike(earlier, version)))
      .map((version) => compareWith(candidate.testSet, candidate.rules, old, version)),
    droppedDocuments: old.latest.runs[0].filter((held, row) => held && !edited.runs[0][row]).length,
  };
}

/** `looksBack` is off where `source` is not a commit of the default branch, and so has no history that counts. */
export async function gather(
  host: Host,
  suite: PlannedSuite,
  loaded: LoadedSuite,
  source: BaselineSource | NoBaseline,
  looksBack: boolean,
): Promise<Gathered> {
  const candidate = candidateOf(loaded, suite);
  const { testSet, rules, version } = candidate;
  const today = { rules, scores: loaded.result };
  if ('absentAt' in source)
    return {
      candidate,
      facts: { ...today, ...(await withoutBaseline(host, suite, loaded, source)) },
      history: noHistory,
    };

  const { baseline, paths, commit, newSince, origin } = source;
  const { edit, ...place } = await nextBaselineOf(host, suite, loaded, source);
  const nextWith = (old: Memory | undefined): NextBaseline => ({
    ...place,
    command: baselineCommand(suite),
    edit: edit && ('unusable' in edit ? edit : measureEdit(candidate, edit, old)),
  });
  const isAdded = newSince !== undefined && (await isCommitted(host, paths));
  const replacement = isAdded ? await replacementBy(host, suite, loaded, paths, newSince) : undefined;
  const sourceText = `${quoteAll(paths)} ${commit ? `at ${commit.shortSha}` : 'in the workspace'}`;
  if ('unusable' in baseline) {
    const unusable = { kind: 'unusable', source: sourceText, reason: baseline.unusable } as const;
    const facts = { ...today, baseline: unusable, next: nextWith(undefined), replacement };
    return { candidate, facts, source, history: noHistory };
  }

  const stored = memoryIn(candidate, baseline);
  const base = compare(testSet, stored.latest, version);
  // A baseline file that stays as it is holds all that the gate remembers.
  const movesWithChange = origin === 'committed-predictions' || edit !== undefined;
  const earlier =
    looksBack && commit && movesWithChange ? lookBack(host, source, commit, loaded, candidate, stored) : undefined;
  const needsHistory = earlier !== undefined && needsEarlierVersions(base, rules);
  const remembered = needsHistory ? await earlier() : undefined;
  const memory = remembered?.memory ?? stored;
  const notices = [
    newSince &&
      `The base commit ${newSince.shortSha} has no ${quoteAll(paths)}, so the baseline was read from the workspace.`,
    needsHistory &&
      !remembered &&
      `Git could not fetch earlier versions of ${quoteAll(paths)}, so only the version at the base commit was compared.`,
  ].filter((notice) => typeof notice === 'string');

  const measured = measure(candidate, baseline, memory, base);
  const gold = commit && (await editedGold(host.workspace, commit, await settingsAt(host, suite, commit), loaded));
  const found = commit && gold ? withBaseGold(measured, { gold, commit }, loaded, candidate, memory) : measured;
  const history = async (): Promise<HistoryPoint[]> => {
    if (origin === 'baseline-file') return readHistory(host.workspace, baselinePathsOf(suite)[0], MOST_POINTS);
    // The history is only for a chart. So it is not fetched for unchanged predictions, and a failed fetch is ignored.
    const looked = areAlike(stored.latest, version) ? undefined : await earlier?.().catch(() => undefined);
    return looked?.points.slice(-MOST_POINTS) ?? [];
  };
  return {
    candidate,
    facts: { ...today, baseline: found, next: nextWith(memory), replacement },
    source,
    compared: { source: sourceText, baseline, memory, comparison: base, notices },
    history,
  };
}
