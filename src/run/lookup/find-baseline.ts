import { isDeepStrictEqual } from 'node:util';
import type { BaselineOrigin } from '../../gate/facts.js';
import { unlessBadInput } from '../../model/errors.js';
import { readOptions } from '../../settings/to-options.js';
import type { Commit } from '../../sources/commit.js';
import { sameContent } from '../../sources/same-content.js';
import type { SourceFile } from '../../sources/source.js';
import { type Host, isCommitted } from '../host.js';
import { findAll, findDocuments, findRequired, type LoadedSuite, separateSides, shareAFile } from '../load.js';
import { setupAt } from '../setup/at-commit.js';
import { underRulesOf } from '../setup/rule-settings.js';
import { baselinePathsOf, type PlannedSuite } from '../setup/suites.js';
import { type BaselineOrFault, openBaseline, openOrExplain } from './open-baseline.js';
import { removedBaseline } from './removed-files.js';

export interface BaselineSource {
  origin: BaselineOrigin;
  baseline: BaselineOrFault;
  paths: string[];
  /** Empty where it was found among the files that the change removed. */
  files: SourceFile[];
  /** The settings with which these files are read: the paths and formats of their commit, and today's rules. */
  reader: PlannedSuite;
  /** Absent if it came from the workspace. */
  commit?: Commit | undefined;
  /** The base commit, if that has no baseline and so this one is the workspace's. */
  newSince?: Commit | undefined;
}

export interface NoBaseline {
  /** The commit that was searched for a baseline, if the run has a base commit. */
  absentAt: Commit | undefined;
  /** That commit is the one under test, and the predictions are as committed there. */
  nothingCanDiffer?: boolean;
}

export const originOf = (baseline: BaselineOrFault): BaselineOrigin =>
  'isFile' in baseline && !baseline.isFile ? 'other-predictions' : 'baseline-file';

/** The commit from which a suite's baseline is read. */
export const baselineCommit = async (host: Host, suite: PlannedSuite): Promise<Commit | undefined> =>
  suite['baseline-ref'] === 'workspace'
    ? undefined
    : host.baseCommit((suite.baseline ?? suite.predicted)[0], suite['baseline-ref']);

const comparableIn = ({ baseline }: BaselineSource): number => ('unusable' in baseline ? 0 : baseline.held.compared);

/** The baseline that a suite's own paths name at a commit. */
async function namedAt(commit: Commit, reader: PlannedSuite, loaded: LoadedSuite): Promise<BaselineSource | undefined> {
  const open = async (paths: string[], known?: BaselineOrigin): Promise<BaselineSource | undefined> => {
    const files = await findAll(commit, paths);
    if (files.length === 0) return undefined;
    const baseline = await openOrExplain(files, reader, loaded, commit);
    return { origin: known ?? originOf(baseline), baseline, paths, files, reader, commit };
  };
  if (reader.baseline && !isDeepStrictEqual(reader.baseline, reader.predicted)) return open(reader.baseline);
  // The file that `seg-eval baseline` writes comes second, or a change could add one to replace the committed predictions.
  const predictions = await open(reader.predicted, 'committed-predictions');
  const lacksDocuments = !predictions || ('added' in predictions.baseline && predictions.baseline.added > 0);
  const file = lacksDocuments && !reader.baseline ? await open([reader.defaultBaseline]) : undefined;
  // A committed sample of the predictions must not hide a file that holds them all.
  return file && (!predictions || comparableIn(file) > comparableIn(predictions)) ? file : predictions;
}

/** A suite's settings as a commit had them. */
export async function settingsAt(host: Host, suite: PlannedSuite, commit: Commit): Promise<PlannedSuite> {
  return (await setupAt(host, commit, suite.overrides)).counterparts.get(suite.name) ?? suite;
}

/** A suite's paths and formats at a commit, under its rules of today. Only today's gold is sliced. */
export async function readerAt(host: Host, suite: PlannedSuite, commit: Commit): Promise<PlannedSuite> {
  return { ...underRulesOf(await settingsAt(host, suite, commit), suite), name: suite.name, 'group-by': 'none' };
}

/** The predictions that a commit holds, whatever its baseline was. */
export async function predictionsAt(
  host: Host,
  suite: PlannedSuite,
  loaded: LoadedSuite,
  commit: Commit,
): Promise<BaselineSource | undefined> {
  const reader = await readerAt(host, suite, commit);
  return namedAt(commit, { ...reader, baseline: reader.predicted }, loaded);
}

/** Tries the old paths, today's paths and then the removed files, so that moving a file cannot get rid of the baseline. */
async function atCommit(
  host: Host,
  suite: PlannedSuite,
  loaded: LoadedSuite,
  commit: Commit,
): Promise<BaselineSource | undefined> {
  const reader = await readerAt(host, suite, commit);
  const named = await namedAt(commit, reader, loaded);
  if (named) return named;
  const { gold, predicted, baseline, defaultBaseline } = suite;
  const withTodaysPaths = { ...reader, gold, predicted, baseline, defaultBaseline };
  const byToday = await namedAt(commit, withTodaysPaths, loaded);
  if (byToday) return byToday;
  // A baseline that a workflow step downloads is in no commit, so there is nothing more to look for.
  if (baseline && !(await isCommitted(host, baseline))) return undefined;
  const byDefault = baseline && (await namedAt(commit, { ...reader, baseline: undefined }, loaded));
  if (byDefault) return byDefault;
  const head = await host.headCommit(predicted[0]);
  const removed = head && (await removedBaseline(commit, head, { ...withTodaysPaths, gold: reader.gold }, loaded));
  return (
    removed && {
      origin: originOf(removed.baseline),
      baseline: removed.baseline,
      paths: [removed.path],
      files: [],
      reader,
      commit,
    }
  );
}

async function inWorkspace(host: Host, suite: PlannedSuite, loaded: LoadedSuite): Promise<BaselineSource | undefined> {
  const paths = baselinePathsOf(suite);
  const some = await findAll(host.workspace, paths);
  if (some.length === 0 || shareAFile(some, loaded.files.predicted)) return undefined;
  const files = paths.length > 1 ? await findRequired(host.workspace, paths, '`baseline`') : some;
  const baseline = await openBaseline(files, suite, loaded);
  return { origin: originOf(baseline), baseline, paths, files, reader: suite };
}

/** Gold's files at a commit, if it has them and they differ from today's. */
export async function otherGoldAt(
  commit: Commit,
  reader: PlannedSuite,
  { files }: LoadedSuite,
): Promise<SourceFile[] | undefined> {
  const found = await unlessBadInput(findDocuments(commit, reader.gold));
  if (!found?.length) return undefined;
  const predicted = (await unlessBadInput(findAll(commit, reader.predicted))) ?? [];
  const { gold } = separateSides({ gold: found, predicted, text: [] });
  return sameContent(gold, files.gold) ? undefined : gold;
}

/** Finds the baseline where a change cannot have lowered it: at `commit` first. */
export async function baselineAt(
  host: Host,
  suite: PlannedSuite,
  loaded: LoadedSuite,
  commit: Commit | undefined,
): Promise<BaselineSource | NoBaseline> {
  const source = commit && (await atCommit(host, suite, loaded, commit));
  if (!source) {
    const own = await inWorkspace(host, suite, loaded);
    return own ? { ...own, newSince: commit } : { absentAt: commit };
  }
  const nothingCanDiffer =
    source.origin === 'committed-predictions' &&
    (await host.headCommit(source.paths[0]))?.sha === commit.sha &&
    isDeepStrictEqual(readOptions(source.reader, 'predicted'), {
      ...readOptions(suite, 'predicted'),
      groupBy: 'none',
    }) &&
    sameContent(source.files, await findAll(host.workspace, suite.predicted)) &&
    !(await otherGoldAt(commit, source.reader, loaded));
  return nothingCanDiffer ? { absentAt: commit, nothingCanDiffer } : source;
}
