// Finds which of a run's pull requests carry the accept label, and which commit each label was applied to.
import { messageOf } from '../model/errors.js';
import { quote } from '../support/wording.js';
import { type Api, ApiError, ifForbidden, PAGE_SIZE } from './api.js';
import { isOnDefaultBranch, type WorkflowEvent } from './event.js';
import {
  isLabel,
  isStartedByLabel,
  type LabelledHead,
  type LabelRecords,
  labelledHead,
  timeOfLabel,
} from './labelled-head.js';
import { warn } from './log.js';
import { pullRequestsInGroup } from './merge-queue.js';
import type { PullRequest, Push } from './replies.js';
import * as replies from './replies.js';

/** A merge queue pushes several pull requests at once, and each commit costs a request. */
const MOST_PUSHED_COMMITS = 10;
const MOST_PAGES_OF_EVENTS = 10;

interface PullsOfRun {
  pulls: PullRequest[];
  /** Every commit that the run judges came from one of these pull requests. */
  isComplete: boolean;
}

async function pullsOfPush(event: WorkflowEvent, api: Api, sha: string): Promise<PullsOfRun> {
  const isMerged = isOnDefaultBranch(event);
  const pushed = isMerged ? (event.payload.commits ?? []).map(({ id }) => id).reverse() : [];
  const belongs = (pull: PullRequest): boolean => (isMerged ? Boolean(pull.merged_at) : pull.head.sha === sha);
  const lists: PullRequest[][] = [];
  for (const commit of [...new Set([sha, ...pushed])].slice(0, MOST_PUSHED_COMMITS)) {
    const pulls = await api.askUntil(
      () => api.get(`commits/${commit}/pulls`, replies.pullRequests),
      (found) => found.some(belongs),
    );
    lists.push(pulls.filter(belongs));
  }
  const pulls = [...new Map(lists.flat().map((pull) => [pull.number, pull])).values()];
  return { pulls, isComplete: lists.every(({ length }) => length > 0) };
}

/** Labels come from the API, since a re-run replays the old payload and a merge group's payload has none. */
async function pullsOfRun(event: WorkflowEvent, api: Api): Promise<PullsOfRun> {
  const { name, payload, sha } = event;
  if (name === 'push' && sha) return pullsOfPush(event, api, sha);
  const numbers = payload.pull_request ? [payload.pull_request.number] : await pullRequestsInGroup(event, api);
  const pulls: PullRequest[] = [];
  for (const number of numbers) pulls.push(await api.get(`pulls/${number}`, replies.pullRequest));
  return { pulls, isComplete: true };
}

/** The pushes to the pull request's branch, newest first. */
async function pushesTo(api: Api, { head: { sha, ref, repo } }: PullRequest): Promise<Push[]> {
  if (!repo) return [];
  try {
    const path = `activity?per_page=${PAGE_SIZE}&ref=${encodeURIComponent(`refs/heads/${ref}`)}`;
    return await api.askUntil(
      () => api.get(path, replies.activity, repo.full_name),
      (found) => found.some(({ after }) => after === sha),
    );
  } catch (error) {
    // The token may not read a private fork.
    if (error instanceof ApiError && error.isForbidden) return [];
    throw error;
  }
}

async function recordsOf(
  { payload }: WorkflowEvent,
  api: Api,
  pull: PullRequest,
  label: string,
): Promise<LabelRecords> {
  const head = pull.head.sha;
  if (isStartedByLabel(payload, label)) return { payload, head, events: [], pushes: [] };
  const events = await api.askUntil(
    () => api.getAll(`issues/${pull.number}/events`, replies.issueEvents, MOST_PAGES_OF_EVENTS),
    (found) => timeOfLabel(found, label) !== undefined,
  );
  return { payload, head, events, pushes: await pushesTo(api, pull) };
}

/** A `LabelledChange`, with commits given by their ids. */
interface LabelledPull extends LabelledHead {
  head: string;
  isAlone: boolean;
  isOwn: boolean;
}

/** Those of the run's pull requests that carry the label. If GitHub does not answer, the label has no effect. */
export async function labelledPulls(event: WorkflowEvent, api: Api, label: string): Promise<LabelledPull[]> {
  try {
    const { pulls, isComplete } = await pullsOfRun(event, api);
    const labelled: LabelledPull[] = [];
    for (const pull of pulls.filter(({ labels }) => labels.some((each) => isLabel(each, label)))) {
      labelled.push({
        ...labelledHead(label, await recordsOf(event, api, pull, label)),
        head: (event.payload.pull_request ?? pull).head.sha,
        isAlone: isComplete && pulls.length === 1,
        isOwn: pull === pulls[0],
      });
    }
    return labelled;
  } catch (error) {
    const advice = ifForbidden(error, 'Give the workflow the permission `pull-requests: read`.');
    if (api.hasToken) warn(`Could not read labels, so ${quote(label)} has no effect (${messageOf(error)}).${advice}`);
    return [];
  }
}
