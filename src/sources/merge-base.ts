import type { Git } from './git.js';
import { isObjectId } from './object-store.js';
import { type Remote, ScratchRepository } from './scratch.js';

/** The merge base of two commits, if the repository has enough of their history to be sure of it. */
export function mergeBaseIn(git: Git, one: string, other: string): string | undefined {
  const isShallow = git.answer('rev-parse', '--is-shallow-repository') !== 'false';
  // Git shows a commit at the edge of a shallow history without parents. The real merge base may lie behind it.
  if (isShallow && git.answer('rev-list', '--max-parents=0', `${one}...${other}`) !== '') return undefined;
  return git.answer('merge-base', one, other);
}

/** Most branches are short, and a whole history may be very long. Git takes the last number for no limit. */
const DEPTHS = [100, 10_000, 2 ** 31 - 1];

/** Fetches commits without their files until the merge base is certain. `branch` may also be a commit's id. */
export function fetchMergeBase(remote: Remote, branch: string, head: string): string {
  const scratch = new ScratchRepository(remote, head);
  const source = isObjectId(branch) ? branch : `refs/heads/${branch}`;
  for (const depth of DEPTHS) {
    scratch.fetch('tree:0', [`--depth=${depth}`, `+${source}:refs/target`, head]);
    const base = mergeBaseIn(scratch.git, 'refs/target', head);
    if (base) return base;
  }
  throw new Error('the two have no commit in common');
}
