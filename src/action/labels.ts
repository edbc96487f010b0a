// Finds which of a run's pull requests carry the accept label, and which commit each label was applied to.
import { messageOf } from '../model/errors.js';
import { quote } from '../support/wording.js';
import { type Api, ApiError, ifForbidden, PAGE_SIZE } from './api.js';
import { isOnDefaultBranch, type WorkflowEvent } from './event.js';
import { warn } from './log.js';
import { pullRequestsInGroup } from './merge-queue.js';
import type { PullRequest } from './replies.js';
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

const isNamed = (label: { name: string } | null | undefined, name: string): boolean =>
  label?.name.toLowerCase() === name.toLowerCase();

/** When the label was last applied, in milliseconds. It is 0 if GitHub lists no such event. */
async function timeOfLabel(api: Api, number: number, label: string): Promise<number> {
  const events = await api.getAll(`issues/${number}/events`, replies.issueEvents, MOST_PAGES_OF_EVENTS);
  const applications = events.filter((each) => each.event === 'labeled' && isNamed(each.label, label));
  return Math.max(0, ...applications.map(({ created_at }) => Date.parse(created_at)));
}

/** The branch's head at a time, by GitHub's record of pushes. A commit's own date is whatever its author chose. */
async function headAt(api: Api, { head }: PullRequest, time: number): Promise<string | undefined> {
  const { sha, ref, repo } = head;
  if (!repo) return undefined;
  try {
    const path = `activity?per_page=${PAGE_SIZE}&ref=${encodeURIComponent(`refs/heads/${ref}`)}`;
    const pushes = await api.askUntil(
      () => api.get(path, replies.activity, repo.full_name),
      (found) => found.some(({ after }) => after === sha),
    );
    return pushes.find(({ timestamp, after }) => Date.parse(timestamp) < time && !/^0+$/.test(after))?.after;
  } catch (error) {
    // The token may not read a private fork.
    if (error instanceof ApiError && error.isForbidden) return undefined;
    throw error;
  }
}

/** The pull request's head when the label was last applied, or nothing if GitHub's records do not tell. */
async function headWhenLabelled(
  { payload }: WorkflowEvent,
  api: Api,
  pull: PullRequest,
  label: string,
): Promise<string | undefined> {
  const own = payload.pull_request;
  if (own && payload.action === 'labeled' && isNamed(payload.label, label)) return own.head.sha;
  const time = await api.askUntil(
    () => timeOfLabel(api, pull.number, label),
    (found) => found > 0,
  );
  const recorded = await headAt(api, pull, time);
  if (recorded !== undefined) return recorded;
  const wasAppliedAfterThisEvent = own?.head.sha === pull.head.sha && time > Date.parse(own.updated_at ?? '');
  // A merge queue admits only a head whose own check has passed.
  return wasAppliedAfterThisEvent || payload.merge_group ? pull.head.sha : undefined;
}

/** An `Approval`, with commits given by their ids. */
export interface LabelledPull {
  labelled: string | undefined;
  head: string;
  isAlone: boolean;
  isOwn: boolean;
}

/** Those of the run's pull requests that carry the label. If GitHub does not answer, the label has no effect. */
export async function labelledPulls(event: WorkflowEvent, api: Api, label: string): Promise<LabelledPull[]> {
  try {
    const { pulls, isComplete } = await pullsOfRun(event, api);
    const labelled: LabelledPull[] = [];
    for (const pull of pulls.filter(({ labels }) => labels.some((each) => isNamed(each, label)))) {
      labelled.push({
        labelled: await headWhenLabelled(event, api, pull, label),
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
