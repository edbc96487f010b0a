import { createHash } from 'node:crypto';
import { messageOf } from '../model/errors.js';
import { renderMarkdown } from '../report/markdown.js';
import type { Result } from '../result/result.js';
import { metricsOf } from '../result/status.js';
import type { ActionSettings } from '../settings/schema.js';
import { type Api, ApiError, ifForbidden } from './api.js';
import { note, warn } from './log.js';
import * as replies from './replies.js';

const MOST_POSTS = 3;

/** The hidden first line by which a job finds its comment. The name is hashed, so it cannot end the HTML comment. */
const markerOf = ({ run }: Result): string =>
  `<!-- seg-eval:${createHash('sha256')
    .update(run.key ?? run.name)
    .digest('hex')
    .slice(0, 16)} -->`;

function deservesComment({ status, suites }: Result, mode: ActionSettings['comment']): boolean {
  if (mode === 'always' || status === 'failed' || status === 'error') return true;
  const hasMoved = suites.some((suite) =>
    metricsOf(suite).some(([, { verdict }]) => verdict !== null && verdict !== 'unchanged'),
  );
  return mode === 'on-change' && (status !== 'passed' || hasMoved || suites.some(({ remarks }) => remarks.length > 0));
}

async function findOwnComments(api: Api, number: number, marker: string): Promise<replies.IssueComment[]> {
  const comments = await api.getAll(`issues/${number}/comments`, replies.comments);
  const marked = comments.filter(({ body }) => body?.startsWith(marker));
  if (marked.length === 0) return [];
  // Anyone can copy the marker, so the author must match too. GraphQL may leave `[bot]` off an app's login.
  const login = await api.login().catch(() => undefined);
  return marked.filter(({ user }) =>
    login === undefined ? user?.type === 'Bot' : user?.login === login || user?.login === `${login}[bot]`,
  );
}

async function updateOrCreate(
  api: Api,
  number: number,
  marker: string,
  body: string,
  mayCreate: boolean,
): Promise<void> {
  for (let posts = 0; ; posts++) {
    const [ours, ...copies] = await findOwnComments(api, number, marker);
    if (ours) {
      if (ours.body !== body) await api.send('PATCH', `issues/comments/${ours.id}`, { body });
      for (const { id, user } of copies)
        if (user?.login === ours.user?.login) await api.send('DELETE', `issues/comments/${id}`);
      return;
    }
    if (!mayCreate) return;
    try {
      await api.send('POST', `issues/${number}/comments`, { body });
      // An earlier POST that seemed to fail may have arrived late, so look for a second copy once more.
      if (posts === 0) return;
      mayCreate = false;
    } catch (error) {
      const mayRetry = error instanceof ApiError && error.mayHaveTakenEffect && posts < MOST_POSTS - 1;
      if (!mayRetry || !(await api.waitToRetry(1000))) throw error;
    }
  }
}

interface CommentTarget {
  /** The pull request's number. */
  number: number;
  /** The head commit that the result is about. */
  head: string;
  mode: ActionSettings['comment'];
}

/** Keeps one comment up to date. A failure is a warning, and never changes the verdict. */
export async function postComment(api: Api, result: Result, { number, head, mode }: CommentTarget): Promise<void> {
  if (mode === 'never') return;
  if (!api.hasToken) return note('No comment was posted, since there is no `github-token`.');
  try {
    // If only this request fails, the comment is still posted, since a newer head is unlikely.
    const pull = await api.get(`pulls/${number}`, replies.pullRequest).catch(() => undefined);
    if (pull && pull.head.sha !== head)
      return note('No comment was posted, since the pull request has a newer commit.');
    const marker = markerOf(result);
    await updateOrCreate(api, number, marker, `${marker}\n${renderMarkdown(result)}`, deservesComment(result, mode));
  } catch (error) {
    const permission =
      'Give the workflow the permission `pull-requests: write`. A run from a fork never gets it, so post its comment with `publish`.';
    warn(`Could not comment (${messageOf(error)}); the report is in the job summary.${ifForbidden(error, permission)}`);
  }
}
