import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative, resolve } from 'node:path';
import * as core from '@actions/core';
import { messageOf, quote, SegEvalError } from '../core/errors.js';
import type { Result } from '../gate/result.js';
import { emptySuite, resultOf } from '../gate/status.js';
import { writeReports } from '../pipeline/report-folder.js';
import { runPlan } from '../pipeline/run.js';
import { defaultBaselinePath } from '../pipeline/save-baseline.js';
import { planRun } from '../pipeline/suites.js';
import { type ActionSettings, actionSchema } from '../settings/schema.js';
import { withSlashes } from '../sources/names.js';
import { Workspace } from '../sources/workspace.js';
import { Api } from './api.js';
import { postComment } from './comment.js';
import { annotate, setOutputs, writeSummary } from './deliver.js';
import { readEvent, refuseBlindEvent } from './event.js';
import { actionHost, type Job } from './host.js';
import { readInputs } from './inputs.js';
import { publish, readResult } from './publish.js';
import { updateBaselines } from './update.js';

/** What is known so far, so that an error at any stage still reaches the right comment and folder. */
interface State {
  job?: Job;
  settings: Pick<ActionSettings, 'comment' | 'fail-on-regression'>;
  run: Omit<Result['run'], 'release'>;
  reportDir?: string;
}

function startJob(env: NodeJS.ProcessEnv): Job {
  const event = readEvent(env);
  const token = core.getInput('github-token') || undefined;
  const top = resolve(env.GITHUB_WORKSPACE ?? process.cwd());
  const workspace = new Workspace(resolve(top, core.getInput('working-directory')));
  return {
    event,
    token,
    api: new Api(token, event.repository),
    top,
    workspace,
    temporary: env.RUNNER_TEMP ?? tmpdir(),
  };
}

async function gate(job: Job, state: State): Promise<Result> {
  const { event, workspace, top } = job;
  const directory = workspace.root === top ? undefined : withSlashes(relative(top, workspace.root));
  state.run = { ...state.run, directory, commit: event.payload.pull_request?.head.sha ?? event.sha };
  const temporaryFolder = (): string => mkdtempSync(join(job.temporary, 'seg-eval-'));
  state.reportDir = workspace.absolute(core.getInput('report-dir') || temporaryFolder());
  const inputs = readInputs();
  refuseBlindEvent(event);
  if (!workspace.stat('.'))
    throw new SegEvalError(
      `\`working-directory\` ${quote(directory ?? '.')} does not exist. Check out the repository first, or correct it.`,
    );
  const plan = await planRun(workspace, inputs);
  const settings = actionSchema.parse(plan.given);
  state.settings = settings;
  state.run.name = plan.name;
  state.reportDir = workspace.absolute(plan['report-dir'] ?? state.reportDir);
  // The file that is rewritten must also be the one that is compared with.
  if (settings['update-baseline'])
    for (const suite of plan.suites) suite.baseline ??= [defaultBaselinePath(plan, suite)];
  const run = await runPlan(
    actionHost(job, settings),
    { ...plan, 'report-dir': state.reportDir },
    { mode: 'check', provenance: state.run },
  );
  if (settings['update-baseline']) await updateBaselines(workspace, run);
  return run.result;
}

async function errorResult(error: unknown, { job, run, reportDir }: State): Promise<Result> {
  const problems =
    error instanceof SegEvalError
      ? error.problems
      : [{ message: `seg-eval itself failed; please report it: ${quote(messageOf(error))}` }];
  const result = resultOf([emptySuite(run.name, problems)], run);
  // The folder may be what failed, and the error reaches the summary and the comment regardless.
  if (job && reportDir) await writeReports(job.workspace, reportDir, { result, outcomes: [] }).catch(() => undefined);
  return result;
}

async function main(): Promise<number> {
  const comment = actionSchema.shape.comment.safeParse(core.getInput('comment') || undefined).data ?? 'always';
  const state: State = {
    settings: { comment, 'fail-on-regression': true },
    run: { name: core.getInput('name') || 'default' },
  };
  const published = core.getInput('publish');
  let result: Result;
  let isOwn = true;
  try {
    state.job = startJob(process.env);
    if (published) readInputs();
    result = await (published ? readResult(state.job, published) : gate(state.job, state));
    isOwn = !published;
  } catch (error) {
    result = await errorResult(error, state);
  }
  const { job, settings } = state;
  const fails = isOwn && (result.status === 'error' || (result.status === 'failed' && settings['fail-on-regression']));
  setOutputs(result, state.reportDir);
  writeSummary(result);
  if (isOwn) annotate(job, result, fails);
  const pull = job?.event.payload.pull_request;
  if (job && !isOwn) await publish(job, result, settings.comment);
  else if (job && pull)
    await postComment(job.api, result, { number: pull.number, head: pull.head.sha, mode: settings.comment });
  return fails ? 1 : 0;
}

// Until a verdict is reached the check fails, whatever stops the run.
process.exitCode = 1;
void main().then((status) => {
  process.exitCode = status;
});
