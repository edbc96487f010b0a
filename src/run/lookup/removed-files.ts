// Looks for the baseline among the files that a change removed, when no setting names it at the base commit.

import { posix } from 'node:path';
import type { Commit } from '../../sources/commit.js';
import { isStray } from '../../sources/names.js';
import { groupBy } from '../../support/lists.js';
import type { LoadedSuite } from '../load.js';
import { baselinePathsOf, type PlannedSuite } from '../setup/suites.js';
import { type OpenBaseline, openOrExplain } from './open-baseline.js';

/** Each file that is tried may cost a download. */
const MOST_TRIED = 12;

const DATA = /\.(jsonl?|csv|tsv|txt|parquet|gz)$/i;

const wordsOf = (path: string): Set<string> => new Set(path.toLowerCase().match(/[\p{L}\p{N}]+/gu));

/** The share of their words that two paths have in common, with the last part counting twice. */
function likeness(path: string, others: string[]): number {
  const shared = (one: string, other: string): number => {
    const [a, b] = [wordsOf(one), wordsOf(other)];
    return [...a].filter((word) => b.has(word)).length / (new Set([...a, ...b]).size || 1);
  };
  return Math.max(...others.map((other) => shared(path, other) + shared(posix.basename(path), posix.basename(other))));
}

const foldersAbove = (path: string): string[] => {
  const folder = posix.dirname(path);
  return /(^|\/)\.\.?$/.test(folder) ? [] : [folder, ...foldersAbove(folder)];
};

const blobsIn = async (commit: Commit, patterns: string[]): Promise<Set<string>> =>
  new Set((await Promise.all(patterns.map((pattern) => commit.blobsOf(pattern)))).flat());

/** If a change moves gold and corrects it, the old gold is among the removed files. It must not become the baseline. */
function isNearlyGold({ runs: [run], held }: OpenBaseline, { reading }: LoadedSuite): boolean {
  const same = reading.gold.documents.filter(
    ({ references }, row) => String(references[0].ends) === String(run[row]?.ends),
  );
  return same.length >= 0.9 * held.compared;
}

/** Files and folders that may have been the baseline, each with its files, the likeliest first. */
async function likelyBaselines(
  base: Commit,
  head: Commit,
  suite: PlannedSuite,
  loaded: LoadedSuite,
): Promise<[string, string[]][]> {
  const [before, now] = [await base.blobs(), await head.blobs()];
  const own = [...suite.predicted, ...baselinePathsOf(suite)];
  const [ownBlobs, goldBlobs] = [await blobsIn(head, own), await blobsIn(base, suite.gold)];
  const movedBlobs = new Set([...now].filter(([path]) => !before.has(path)).map(([, blob]) => blob));
  const extension = posix.extname(loaded.files.predicted[0].name);
  const isOurs = (path: string): boolean => ownBlobs.has(before.get(path) as string);
  const isOthers = (path: string): boolean =>
    goldBlobs.has(before.get(path) as string) || (!isOurs(path) && movedBlobs.has(before.get(path) as string));
  const removed = [...before.keys()].filter(
    (path) =>
      !now.has(path) && !isStray(posix.basename(path)) && (DATA.test(path) || posix.extname(path) === extension),
  );
  const places = removed.flatMap((path) =>
    isOthers(path) ? [] : [path, ...foldersAbove(path)].map((place) => ({ place, path })),
  );
  const rank = ([place, paths]: [string, string[]]): number =>
    likeness(place, own) +
    Number(paths.some(isOurs)) +
    4 * Number(paths.length > 1 === loaded.files.predicted.length > 1);
  return Array.from(
    groupBy(places, ({ place }) => place),
    ([place, each]): [string, string[]] => [place, each.map(({ path }) => path)],
  )
    .filter(([place, paths]) => paths.length > 1 || place === paths[0])
    .map((candidate) => ({ candidate, rank: rank(candidate) }))
    .sort((a, b) => b.rank - a.rank)
    .slice(0, MOST_TRIED)
    .map(({ candidate }) => candidate);
}

interface RemovedBaseline {
  path: string;
  baseline: OpenBaseline;
}

/** A baseline file or predictions that the change removed, and that cover most of today's gold. `suite` has the base's gold. */
export async function removedBaseline(
  base: Commit,
  head: Commit,
  suite: PlannedSuite,
  loaded: LoadedSuite,
): Promise<RemovedBaseline | undefined> {
  const hasGoldMoved = !(await base.has(suite.gold[0]));
  let best: RemovedBaseline | undefined;
  for (const [path, paths] of await likelyBaselines(base, head, suite, loaded)) {
    const baseline = await openOrExplain(await base.pick(path, paths), suite, loaded, base);
    if (
      'unusable' in baseline ||
      baseline.held.compared <= Math.max(baseline.added + baseline.edited, best?.baseline.held.compared ?? 0)
    )
      continue;
    if (hasGoldMoved && !baseline.isFile && isNearlyGold(baseline, loaded)) continue;
    best = { path, baseline };
    if (baseline.added === 0) break;
  }
  return best;
}
