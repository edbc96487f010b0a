import { messageOf, SegEvalError } from '../model/errors.js';
import { type Result, resultSchema } from '../result/result.js';
import { emptySuite, resultOf } from '../result/status.js';
import { type ActionSettings, actionSchema } from '../settings/schema.js';
import type { SourceFile } from '../sources/source.js';
import { quote } from '../support/wording.js';
import { ifForbidden, PAGE_SIZE } from './api.js';
import { postComment } from './comment.js';
import { setOutputs, writeSummary } from './deliver.js';
import { readInputs } from './inputs.js';
import type { Job } from './job.js';
import { note, warn } from './log.js';
import * as replies from './replies.js';

const MOST_BYTES = 5_000_000;

/** Each result may start a comment, and a fork decides how many results there are. */
const MOST_RESULTS = 20;

/** The file may come from a fork, so it is validated, and the comment is rendered from it here. */
function readResult(file: SourceFile, head: string): Result {
  const refusal = (fault: string): SegEvalError =>
    new SegEvalError({
      file: file.path,
      message: `${fault} Publish the \`result.json\` from the gate's \`report-dir\`.`,
    });
  if (file.size === 0 || file.size > MOST_BYTES) throw refusal('Is empty, or over the limit of 5 MB.');
  let content: unknown;
  try {
    content = JSON.parse(new TextDecoder().decode(file.read()));
  } catch {
    throw refusal('Is not JSON.');
  }
  const { data, error } = resultSchema.safeParse(content);
  if (!data)
    throw refusal(`Is not a result of seg-eval. The first fault is at ${quote(error.issues[0].path.join('.'))}.`);
  return resultOf(data.suites, { ...data.run, commit: head });
}

async function readResults({ workspace, event }: Job, pattern: string): Promise<Result[]> {
  const head = event.name === 'workflow_run' ? event.payload.workflow_run?.head_sha : undefined;
  if (head === undefined) throw new SegEvalError('`publish` works only in a workflow_run job. Leave it out here.');
  const files = await workspace.find(pattern);
  if (files.length <= MOST_RESULTS) return files.map((file) => readResult(file, head));
  throw new SegEvalError({
    file: pattern,
    message: `Names more than ${MOST_RESULTS} files. Publish them in several steps.`,
  });
}

/** Comments on the pull requests whose head is the run's commit. A result cannot choose another one. */
async function publish({ event, api }: Job, results: Result[], mode: ActionSettings['comment']): Promise<void> {
  const { head_sha: head = '', head_branch: branch, head_repository: fork } = event.payload.workflow_run ?? {};
  const owner = fork?.owner?.login ?? fork?.full_name?.split('/')[0];
  try {
    // GitHub's list of a commit's pull requests leaves out those from forks.
    const query = `state=open&per_page=${PAGE_SIZE}&head=${encodeURIComponent(`${owner}:${branch}`)}`;
    const open = await api.get(`pulls?${query}`, replies.pullRequests);
    const pulls = open.filter((pull) => pull.head.sha === head);
    if (pulls.length === 0) note(`No open pull request has ${head.slice(0, 7)} as its head, so no comment was posted.`);
    for (const { number } of pulls)
      for (const result of results) await postComment(api, result, { number, head, mode });
  } catch (error) {
    const advice = ifForbidden(error, 'Give the workflow the permission `pull-requests: write`.');
    warn(`Could not find the pull request (${messageOf(error)}).${advice}`);
  }
}

/** The step passes even for a failed result, since the gate's own run is the check. */
export async function runPublish(job: Job): Promise<boolean> {
  const settings = actionSchema.parse(readInputs());
  const results = await readResults(job, settings.publish ?? '');
  if (results.length === 0) {
    // A run leaves no artifact if it stops before the gate, or if it still waits for approval.
    note(`There is nothing to publish, since no file matches ${quote(settings.publish ?? '')}.`);
    setOutputs(resultOf([emptySuite('default')], { name: 'default' }));
    return true;
  }
  const whole = resultOf(
    results.flatMap(({ suites }) => suites),
    results[0].run,
  );
  setOutputs(whole);
  writeSummary(whole);
  await publish(job, results, settings.comment);
  return true;
}
