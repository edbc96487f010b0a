import { type Gold, groupGold } from '../core/corpus.js';
import { located, problemsOf, quoteAll } from '../core/errors.js';
import type { SourceFile } from '../core/source.js';
import { readText } from '../formats/bytes.js';
import { readFiles } from '../formats/read.js';
import { alignBaseline, type Baseline, baselineFromPredictions } from '../gate/baseline.js';
import { isBaselineFile, readBaseline, refuseOnlyScores } from '../gate/baseline-file.js';
import { readOptions } from '../settings/options.js';
import type { Suite } from '../settings/schema.js';
import type { Commit } from '../sources/commit.js';
import type { Host } from './host.js';
import { findAll, findRequired, type Loaded, shareAFile } from './load.js';

/** A baseline, or why the files that should be one are not. */
export type Usable = Baseline | { unusable: string };

export interface Found {
  baseline: Usable;
  source: string;
  commit?: Commit;
  notices: string[];
  /**
   * The baseline is kept in the repository apart from the predictions, so it must follow an accepted change.
   * `edit` is what this change made of it.
   */
  kept?: { edit: Usable | undefined } | undefined;
}

export interface Absent {
  /** The commit at which it is proven absent, if one applies. */
  absentAt: Commit | undefined;
}

const sameFiles = (one: SourceFile[], other: SourceFile[]): boolean =>
  one.length === other.length &&
  one.every(
    (file, at) =>
      file.name === other[at].name &&
      file.size === other[at].size &&
      Buffer.compare(file.read(), other[at].read()) === 0,
  );

async function goldAt(commit: Commit, suite: Suite, loaded: Loaded): Promise<Gold | undefined> {
  // Gold from a submodule or from LFS cannot be had at another commit, which costs only the count of its edits.
  try {
    const files = await findAll(commit, suite.gold);
    if (files.length === 0) return undefined;
    return sameFiles(files, loaded.goldFiles)
      ? loaded.evaluation.gold
      : groupGold(await readFiles(files, loaded.goldOptions));
  } catch (error) {
    problemsOf(error);
    return undefined;
  }
}

async function open(files: SourceFile[], suite: Suite, loaded: Loaded, commit?: Commit): Promise<Baseline> {
  const { gold } = loaded.evaluation;
  const [{ path }] = files;
  // A baseline file is UTF-8 whatever the charset of the data.
  const text =
    files.length === 1
      ? await readText(files[0], 'utf-8').catch((error) => (suite.charset === 'utf-8' ? Promise.reject(error) : ''))
      : '';
  if (isBaselineFile(text)) return alignBaseline(readBaseline(text, path), gold, path);
  refuseOnlyScores(text, path);
  const corpus = await readFiles(
    files,
    readOptions(suite, 'predicted'),
    suite.charset === 'utf-8' ? text || undefined : undefined,
  );
  const goldThen = commit && (await goldAt(commit, suite, loaded));
  return baselineFromPredictions(
    { corpus, goldThen, alwaysOutside: loaded.outside, onInvalid: suite['on-invalid'] },
    gold,
  );
}

const orUnusable = (opening: Promise<Baseline>): Promise<Usable> =>
  opening.catch((error: unknown) => ({ unusable: located(problemsOf(error)[0]) }));

export async function isCommitted(host: Host, patterns: string[]): Promise<boolean> {
  const head = await host.headCommit(patterns[0]);
  for (const pattern of patterns) if (await head?.has(pattern)) return true;
  return false;
}

/** Finds the baseline where a change cannot have lowered it: at the base commit first. */
export async function lookUpBaseline(host: Host, suite: Suite, loaded: Loaded): Promise<Found | Absent> {
  const patterns = suite.baseline ?? suite.predicted;
  const ref = suite['baseline-ref'];
  const commit = ref === 'workspace' ? undefined : await host.baseCommit(patterns[0], ref);
  const here = suite.baseline ? await findAll(host.workspace, suite.baseline) : loaded.predictedFiles;
  const isApart = !shareAFile(here, loaded.predictedFiles);
  const atBase = commit ? await findAll(commit, patterns) : [];
  if (commit && atBase.length > 0) {
    const baseline = await orUnusable(open(atBase, suite, loaded, commit));
    const editOf = async (): Promise<Usable | undefined> => {
      if (here.length === 0) return { unusable: 'It is deleted.' };
      return sameFiles(atBase, here) ? undefined : orUnusable(open(here, suite, loaded));
    };
    const kept = isApart ? { edit: await editOf() } : undefined;
    return { baseline, source: `${quoteAll(patterns)} at ${commit.shortSha}`, commit, notices: [], kept };
  }
  if (!isApart || here.length === 0) return { absentAt: commit };
  const files = patterns.length > 1 ? await findRequired(host.workspace, patterns, '`baseline`') : here;
  return {
    baseline: await open(files, suite, loaded),
    source: `${quoteAll(patterns)} in the workspace`,
    notices: commit
      ? [`The base commit ${commit.shortSha} has no ${quoteAll(patterns)}, so the baseline is the workspace's.`]
      : [],
    kept: host.acceptance && (await isCommitted(host, patterns)) ? { edit: undefined } : undefined,
  };
}
