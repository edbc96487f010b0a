import { type Api, PAGE_SIZE, refInPath } from './api.js';
import type { WorkflowEvent } from './event.js';
import * as replies from './replies.js';

/** An entry's branch is named after its pull request and the commit that it was built on. */
const ENTRY = /^(?:refs\/heads\/)?(gh-readonly-queue\/.+\/)pr-(\d+)-(\w+)$/;

/** The numbers of the pull requests that a merge group holds: its own first, then those still ahead of it. */
export async function pullRequestsInGroup({ payload }: WorkflowEvent, api: Api): Promise<number[]> {
  const own = ENTRY.exec(payload.merge_group?.head_ref ?? '');
  if (!own) return [];
  const branches = await api.get(`git/matching-refs/heads/${refInPath(own[1])}?per_page=${PAGE_SIZE}`, replies.refs);
  const entryAt = new Map(branches.map(({ ref, object }) => [object.sha, ENTRY.exec(ref)]));
  const entries = [own];
  // The loop also visits the entries that it appends.
  for (const [, , , parent] of entries) {
    const ahead = entryAt.get(parent);
    if (ahead && !entries.includes(ahead)) entries.push(ahead);
  }
  return entries.map(([, , number]) => Number(number));
}
