import { readFileSync } from 'node:fs';
import * as z from 'zod/mini';
import { SegEvalError } from '../model/errors.js';

const text = z.string();

/** One event may use another's key for null or for something else. The code that needs a part reports its absence. */
const ifValid = <T extends z.ZodMiniType>(type: T): z.ZodMiniCatch<z.ZodMiniOptional<T>> =>
  z.catch(z.optional(type), undefined);

const branchTip = z.object({ sha: text, ref: ifValid(text) });

/** The parts of GitHub's payloads that the action reads. */
const payloadSchema = z.object({
  action: ifValid(text),
  label: ifValid(z.object({ name: text })),
  pull_request: ifValid(
    z.object({
      number: z.number(),
      head: branchTip,
      base: branchTip,
      updated_at: ifValid(text),
      merged_at: ifValid(text),
      merge_commit_sha: ifValid(text),
      commits: ifValid(z.number()),
    }),
  ),
  merge_group: ifValid(z.object({ base_sha: text, base_ref: ifValid(text), head_ref: ifValid(text) })),
  before: ifValid(text),
  ref: ifValid(text),
  commits: ifValid(z.array(z.object({ id: text }))),
  repository: ifValid(z.object({ default_branch: text })),
  workflow_run: ifValid(
    z.object({
      head_sha: text,
      head_branch: ifValid(text),
      head_repository: ifValid(z.object({ owner: ifValid(z.object({ login: text })), full_name: ifValid(text) })),
    }),
  ),
});

export type Payload = z.output<typeof payloadSchema>;

export interface WorkflowEvent {
  name: string;
  payload: Payload;
  sha: string | undefined;
  /** `owner/name`. */
  repository: string;
  serverUrl: string;
}

export function readEvent(env: NodeJS.ProcessEnv): WorkflowEvent {
  const { GITHUB_EVENT_NAME: name = '', GITHUB_EVENT_PATH: path } = env;
  let content: unknown;
  try {
    content = path ? JSON.parse(readFileSync(path, 'utf8')) : {};
  } catch {
    content = undefined;
  }
  const { data: payload } = payloadSchema.safeParse(content);
  if (!payload)
    throw new SegEvalError({ file: path, message: `Is not the payload of a ${name} event. Run the job again.` });
  const serverUrl = env.GITHUB_SERVER_URL ?? 'https://github.com';
  return { name, payload, sha: env.GITHUB_SHA, repository: env.GITHUB_REPOSITORY ?? '', serverUrl };
}

export const isOnDefaultBranch = ({ payload }: WorkflowEvent): boolean =>
  payload.ref === `refs/heads/${payload.repository?.default_branch}`;

/** Two events run on the default branch. The gate would compare that branch with itself, and always pass. */
export function refuseEventWithoutChange({ name }: WorkflowEvent): void {
  if (name !== 'pull_request_target' && name !== 'workflow_run') return;
  throw new SegEvalError(
    `A ${name} job checks out the default branch, not the change, so the gate would always pass. Run the gate on pull_request. To comment on a fork's pull request, use \`publish\` in a workflow_run job.`,
  );
}
