import { fingerprint } from '../../baseline/stored.js';
import type { Facts } from '../../gate/facts.js';
import { unlessBadInput } from '../../model/errors.js';
import { readOptions } from '../../settings/to-options.js';
import type { Commit } from '../../sources/commit.js';
import { holdsForMost } from '../../support/lists.js';
import type { Host } from '../host.js';
import { type LoadedSuite, readAlone } from '../load.js';
import { setupAt } from '../setup/at-commit.js';
import type { PlannedSuite, Setup } from '../setup/suites.js';

/** Most of today's documents were in a suite's gold at that commit. */
async function overlaps(commit: Commit, earlier: PlannedSuite, { reading }: LoadedSuite): Promise<boolean> {
  const options = { ...readOptions(earlier, 'gold'), groupBy: 'none' };
  const then = await unlessBadInput(readAlone(commit, earlier.gold, earlier, options));
  // If that gold exists but cannot be read, it may well be the same as today's.
  if (!then) return commit.has(earlier.gold[0]);
  const known = new Set(then.gold.documents.map(({ references }) => fingerprint(references)));
  return holdsForMost(reading.gold.documents, ({ references }) => known.has(fingerprint(references)));
}

async function isNewGold(
  host: Host,
  suite: PlannedSuite,
  loaded: LoadedSuite,
  { commit, suites }: Setup,
): Promise<boolean> {
  const head = await host.headCommit(suite.gold[0]);
  const blobs = (await Promise.all(suite.gold.map(async (pattern) => head?.blobsOf(pattern) ?? []))).flat();
  // Gold that a workflow step downloads is in no commit, so only its path can be compared.
  if (blobs.length === 0) return suites.length > 0 && suites.every(({ gold }) => String(gold) !== String(suite.gold));
  const known = new Set((await commit.blobs()).values());
  if (2 * blobs.filter((blob) => known.has(blob)).length > blobs.length) return false;
  for (const earlier of [suite, ...suites]) if (await overlaps(commit, earlier, loaded)) return false;
  return true;
}

/**
 * A change commits `paths`, and its base commit has no baseline at all. That is expected when the gate or the gold is
 * new. Otherwise the change may have replaced an earlier baseline that cannot be found.
 */
export async function replacementBy(
  host: Host,
  suite: PlannedSuite,
  loaded: LoadedSuite,
  paths: string[],
  base: Commit,
): Promise<Facts['replacement']> {
  const setup = await setupAt(host, base, suite.overrides);
  const wasGated = setup.hasConfig || (!setup.lacksStep && (await host.workflows?.useActionAt(base)));
  return wasGated && !(await isNewGold(host, suite, loaded, setup)) ? { paths, commit: base.shortSha } : undefined;
}
