// Finds the commit that an event's change is compared with. docs/github.md has the table of events.
import { SegEvalError } from '../model/errors.js';
import { isOnDefaultBranch, type Payload } from './event.js';
import { type CommitSources, cameWithPull, cannotFind, commitNamed, mergeBase, parentsOf } from './find-commits.js';

/** The base of a repository's first push, in which every file is absent. */
export const EMPTY_BASE = 'empty base';

type PullInPayload = NonNullable<Payload['pull_request']>;

const short = (commit: string): string => commit.slice(0, 7);

/** Whether GitHub lists the commit under this pull request, which it does only some seconds after the merge. */
const isListedUnder = (sources: CommitSources, pull: PullInPayload, commit: string): Promise<boolean> =>
  sources.api.askUntil(() => cameWithPull(sources, commit, pull.number), Boolean);

/** The commit that a pull request was squashed or rebased onto. A rebase puts several commits between the two. */
async function commitMergedOnto(sources: CommitSources, pull: PullInPayload, merge: string): Promise<string> {
  let parents = await parentsOf(sources, merge);
  if (pull.commits === 1 || parents.length > 1) return parents[0];
  // While the list lags, every rebased commit would look like another's, and only the last would be judged.
  if (!(await isListedUnder(sources, pull, merge)))
    cannotFind('where this merged pull request began', 'GitHub does not list its commits yet', 'Run the job again.');
  for (let left = (pull.commits ?? Number.POSITIVE_INFINITY) - 1; left > 0 && parents.length === 1; left--) {
    if (!(await cameWithPull(sources, parents[0], pull.number))) break;
    parents = await parentsOf(sources, parents[0]);
  }
  return parents[0];
}

/** Whether the commit is the last one that merging the pull request put on its branch. */
async function isMergeOf(sources: CommitSources, pull: PullInPayload, commit: string): Promise<boolean> {
  if (!pull.merged_at) return false;
  return pull.merge_commit_sha ? pull.merge_commit_sha === commit : isListedUnder(sources, pull, commit);
}

/** Once a pull request is merged, GitHub starts its jobs on the target branch's newest commit. */
const laterMergesError = (commit: string): SegEvalError =>
  new SegEvalError(
    `This pull request is already merged, and the checkout ${short(commit)} also holds later changes, so nothing was compared. You can ignore this run. To judge the pull request again, check out its \`merge_commit_sha\`.`,
  );

/** GitHub sometimes starts a job before it has made the test merge of the new head (actions/checkout#237). */
const staleMergeError = (commit: string, head: string): SegEvalError =>
  new SegEvalError(
    `GitHub gave this job the test merge ${short(commit)}, which does not hold the pull request's head ${short(head)}, so nothing was compared. Run the check again: push a commit, or close and reopen the pull request. A re-run of this job gets the same merge.`,
  );

/** The payload's `base.sha` is not used, since it can lag. Others' merges would then count against this one. */
async function pullRequestBase(sources: CommitSources, pull: PullInPayload): Promise<string> {
  const { head, base } = pull;
  const { git, event, checkedOut = head.sha } = sources;
  // A step before the gate may have made commits on top of the one that it checked out.
  const checkoutHolds = (commit: string): boolean =>
    commit === checkedOut || git.answer('merge-base', '--is-ancestor', commit, 'HEAD') !== undefined;
  const judged = event.sha && event.sha !== head.sha && checkoutHolds(event.sha) ? event.sha : checkedOut;
  if (judged !== head.sha) {
    const parents = judged === event.sha ? await parentsOf(sources, judged) : git.parentsOf(judged);
    if (parents[1] === head.sha) return parents[0];
    if (await isMergeOf(sources, pull, judged)) return commitMergedOnto(sources, pull, judged);
    if (judged === event.sha) throw pull.merged_at ? laterMergesError(judged) : staleMergeError(judged, head.sha);
  }
  if (!checkoutHolds(head.sha)) {
    throw new SegEvalError(
      `The checkout, ${short(checkedOut)}, is neither this pull request's head nor its test merge, so the gate would judge other code. Check out one of those.`,
    );
  }
  const found = await mergeBase(sources, base.ref ?? base.sha, head.sha);
  // After the merge, the target branch holds the head, which is then its own merge base.
  return found === head.sha ? mergeBase(sources, base.sha, head.sha) : found;
}

/** `base_sha` may be an entry ahead in the queue. That is judged too, since one check may merge all entries. */
async function mergeGroupBase(
  sources: CommitSources,
  { base_ref, base_sha }: NonNullable<Payload['merge_group']>,
): Promise<string> {
  return mergeBase(sources, base_ref?.replace(/^refs\/heads\//, '') ?? base_sha, base_sha);
}

/** The commit that the event's change starts from, or nothing if the event is not a change. */
async function eventBase(sources: CommitSources): Promise<string | undefined> {
  const { name, payload, sha } = sources.event;
  if (payload.pull_request) return pullRequestBase(sources, payload.pull_request);
  if (payload.merge_group) return mergeGroupBase(sources, payload.merge_group);
  if (name === 'push' && payload.before && payload.ref && sha) {
    const defaultBranch = payload.repository?.default_branch;
    if (defaultBranch && !isOnDefaultBranch(sources.event)) return mergeBase(sources, defaultBranch, sha);
    return /^0+$/.test(payload.before) ? EMPTY_BASE : payload.before;
  }
  if (!['pull_request', 'merge_group', 'push'].includes(name)) return undefined;
  throw new SegEvalError(
    `The payload of this ${name} event names no base commit, so nothing was compared. Name one with \`baseline-ref\`.`,
  );
}

/** The commit that `ref` names. Without a `ref`, or if it names the checked-out commit, this is the event's base. */
export async function findBaseCommit(sources: CommitSources, ref: string | undefined): Promise<string | undefined> {
  const { event, checkedOut } = sources;
  const named = ref === undefined ? undefined : await commitNamed(sources, ref);
  if (named !== undefined && named !== checkedOut) return named;
  const base = await eventBase(sources);
  if (base !== undefined && base === checkedOut && base !== event.sha) {
    throw new SegEvalError(
      `The checkout is the base commit ${short(base)} itself, so the gate would always pass. Check out the change.`,
    );
  }
  return base ?? named;
}
