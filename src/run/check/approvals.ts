// What has happened to each labelled pull request since its label was applied.

import type { Approval, Facts } from '../../gate/facts.js';
import { unlessBadInput } from '../../model/errors.js';
import type { Commit } from '../../sources/commit.js';
import { withSlashes } from '../../sources/names.js';
import type { LabelledChange } from '../host.js';
import type { LoadedSuite } from '../load.js';

/** A commit that changes only these files has the same model as the one before it. */
export function baselineFilesOf({ next }: Facts, { files }: LoadedSuite): (path: string) => boolean {
  const own = next && next.origin !== 'committed-predictions' ? next.paths.map(withSlashes) : [];
  const data = new Set([...files.gold, ...files.predicted].map(({ path }) => withSlashes(path)));
  // Another suite's baseline is for that suite to judge.
  return (path) => own.includes(path) || (/(^|[./])baseline\.json$/.test(path) && !data.has(path));
}

async function differOnlyIn(one: Commit, other: Commit, isIgnored: (path: string) => boolean): Promise<boolean> {
  if (one.sha === other.sha) return true;
  const [before, after] = [await one.blobs(), await other.blobs()];
  return [...before.keys(), ...after.keys()].every((path) => before.get(path) === after.get(path) || isIgnored(path));
}

/** The label also covers the pushes right after it that only commit the baseline, as an accepted change must. */
async function lastCovered(
  labelled: Commit,
  { pushedSince, head }: LabelledChange,
  isBaselineFile: (path: string) => boolean,
): Promise<Commit> {
  if (await differOnlyIn(labelled, head, isBaselineFile)) return head;
  let covered = labelled;
  for (const pushed of pushedSince) {
    if (!(await differOnlyIn(labelled, pushed, isBaselineFile))) break;
    covered = pushed;
  }
  return covered;
}

export async function approvalOf(
  change: LabelledChange,
  isBaselineFile: (path: string) => boolean,
  factsAgainst: (commit: Commit) => Promise<Facts>,
): Promise<Approval> {
  const { labelled, head, isAlone, isOwn } = change;
  const since = async (start: Commit): Promise<Approval> => {
    const covered = await lastCovered(start, change, isBaselineFile);
    return {
      isOwn,
      hasOnlyUpdatedBaseline: covered.sha === head.sha && head.sha !== start.sha,
      sinceLabel: covered.sha === head.sha && isAlone ? 'same' : await factsAgainst(covered),
    };
  };
  // A force push may have lost the labelled commit. Applying the label again then helps.
  const known = labelled && (await unlessBadInput(since(labelled)));
  return known ?? { isOwn, hasOnlyUpdatedBaseline: false, sinceLabel: 'unknown' };
}
