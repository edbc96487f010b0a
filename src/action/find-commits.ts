// Questions about commits, answered by the checkout, by a fetch or by GitHub's API.
import { messageOf, SegEvalError } from '../model/errors.js';
import { UNREACHABLE_REMEDY } from '../sources/commit.js';
import type { Git } from '../sources/git.js';
import { fetchMergeBase, mergeBaseIn } from '../sources/merge-base.js';
import { isObjectId } from '../sources/object-store.js';
import type { Remote } from '../sources/scratch.js';
import { quote } from '../support/wording.js';
import { type Api, ApiError, isRateLimit, refInPath } from './api.js';
import type { WorkflowEvent } from './event.js';
import * as replies from './replies.js';

/**
 * The places to ask about commits. GitHub decides where a branch or tag points, since a runner that reuses its
 * workspace keeps the old ones that earlier jobs fetched.
 */
export interface CommitSources {
  event: WorkflowEvent;
  git: Git;
  /** The job's repository on GitHub. */
  remote: () => Remote;
  api: Api;
  /** The checked-out commit. On a machine without git, this is the event's commit. */
  checkedOut: string | undefined;
}

export function cannotFind(what: string, error: unknown, remedy = UNREACHABLE_REMEDY): never {
  // The message of a rate limit has its own remedy.
  const advice = isRateLimit(error) ? '' : ` ${remedy}`;
  throw new SegEvalError(`Cannot find ${what}, so nothing was compared (${quote(messageOf(error))}).${advice}`);
}

/** The commit at which `head` leaves a branch. `branch` may also be a commit's id. */
export async function mergeBase({ git, remote, api }: CommitSources, branch: string, head: string): Promise<string> {
  try {
    return fetchMergeBase(remote(), branch, head);
  } catch {
    // The API is only the second choice, since GitHub computes the whole diff, which times out on large files.
  }
  try {
    // Only the first page of a comparison holds the changed files.
    const path = `compare/${refInPath(branch)}...${head}?per_page=1&page=2`;
    return (await api.get(path, replies.comparison)).merge_base_commit.sha;
  } catch (error) {
    const tip = isObjectId(branch) ? branch : git.lastFetchBrought(branch) && `refs/remotes/origin/${branch}`;
    return (tip && mergeBaseIn(git, tip, head)) || cannotFind(`the merge base with ${quote(branch)}`, error);
  }
}

export async function parentsOf({ git, api }: CommitSources, commit: string): Promise<string[]> {
  const local = git.parentsOf(commit);
  if (local.length > 0) return local;
  const { parents } = await api
    .get(`git/commits/${commit}`, replies.commit)
    .catch((error: unknown) => cannotFind(`the parent of ${commit.slice(0, 7)}`, error));
  return parents.map(({ sha }) => sha);
}

/** Whether merging this pull request put the commit on its branch. */
export async function cameWithPull({ api }: CommitSources, commit: string, pull: number): Promise<boolean> {
  const remedy = 'Give the workflow the permission `pull-requests: read`.';
  const pulls = await api
    .get(`commits/${commit}/pulls`, replies.pullRequests)
    .catch((error: unknown) => cannotFind('where this merged pull request began', error, remedy));
  return pulls.some(({ number }) => number === pull);
}

/** The branch or tag that `ref` starts from, by its name on GitHub, if an earlier job may have left it here. */
function possiblyStaleRef(git: Git, ref: string): { name: string; isTag: boolean } | undefined {
  const [start] = ref.split(/[~^]/);
  const fullName = (name: string): string | undefined =>
    git.answer('rev-parse', '--verify', '--symbolic-full-name', name);
  const [, kind, name] =
    /^refs\/(tags|remotes\/origin)\/(.+)/.exec(fullName(start) ?? fullName(`origin/${start}`) ?? '') ?? [];
  // actions/checkout deletes every local branch, so a local branch that exists was fetched for this job.
  return name === undefined || git.commitOf(`refs/heads/${name}`) ? undefined : { name, isTag: kind === 'tags' };
}

/** GitHub's status for a name that it does not know. */
const NO_SUCH_REF = 422;

/** The commit that `baseline-ref` names. */
export async function commitNamed({ git, api }: CommitSources, ref: string): Promise<string> {
  if (isObjectId(ref)) return git.commitOf(ref) ?? ref;
  const local = git.commitOf(ref) ?? git.commitOf(`refs/remotes/origin/${ref}`);
  const stale = local === undefined ? undefined : possiblyStaleRef(git, ref);
  if (local && !stale) return local;
  // The API would take HEAD for the default branch.
  const refOnGitHub = ref
    .replace(/^HEAD(?=[~^]|$)/, (name) => git.commitOf(name) ?? name)
    .replace(/^(refs\/remotes\/)?origin\//, '');
  try {
    return await api.commitId(refOnGitHub);
  } catch (error) {
    const isUnknown = error instanceof ApiError && error.status === NO_SUCH_REF;
    // A tag that GitHub does not know was made by this job.
    if (local && stale && (isUnknown ? stale.isTag : git.lastFetchBrought(stale.name))) return local;
    const remedy = 'Correct it. In a workflow, put quotation marks around a name such as 1.10.';
    return cannotFind(`\`baseline-ref\` ${quote(ref)}`, error, isUnknown ? remedy : undefined);
  }
}
