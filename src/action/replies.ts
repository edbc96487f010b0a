// The parts of GitHub's replies that the action reads. A reply that does not fit counts as a failed request.
import * as z from 'zod/mini';
import { isObjectId } from '../sources/object-store.js';

const text = z.string();
const label = z.object({ name: text });

export const objectId = text.check(z.refine(isObjectId));

export const pullRequest = z.object({
  number: z.number(),
  merged_at: z.nullish(text),
  /** A deleted fork leaves no `repo`. */
  head: z.object({ sha: objectId, ref: text, repo: z.nullish(z.object({ full_name: text })) }),
  labels: z.array(label),
});

export const pullRequests = z.array(pullRequest);

export const issueEvents = z.array(z.object({ event: text, created_at: text, label: z.nullish(label) }));

/** The pushes to a branch, newest first. `after` is all zeros where the branch was deleted. */
export const activity = z.array(z.object({ timestamp: text, after: objectId }));

export const comments = z.array(
  z.object({ id: z.number(), body: z.nullish(text), user: z.nullable(z.object({ login: text, type: text })) }),
);

export const refs = z.array(z.object({ ref: text, object: z.object({ sha: objectId }) }));

export const commit = z.object({ parents: z.array(z.object({ sha: objectId })) });

export const comparison = z.object({ merge_base_commit: z.object({ sha: objectId }) });

export const tree = z.object({
  truncated: z.boolean(),
  tree: z.array(z.object({ mode: text, sha: objectId, path: text })),
});

export const viewer = z.object({ viewer: z.object({ login: text }) });

export type PullRequest = z.output<typeof pullRequest>;
export type IssueEvent = z.output<typeof issueEvents>[number];
export type Push = z.output<typeof activity>[number];
export type IssueComment = z.output<typeof comments>[number];
