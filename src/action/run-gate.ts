import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import * as core from '@actions/core';
import { allProblemsOf, SegEvalError } from '../model/errors.js';
import type { Result } from '../result/result.js';
import { errorResult } from '../result/status.js';
import { runPlan } from '../run/pipeline.js';
import { replaceReports } from '../run/report-folder.js';
import { planRun } from '../run/setup/suites.js';
import type { ActionSettings } from '../settings/schema.js';
import { pathFrom } from '../sources/names.js';
import { showCorpusText } from '../support/corpus-text.js';
import { quote } from '../support/wording.js';
import { actionHost } from './action-host.js';
import { postComment } from './comment.js';
import { annotatePlaces, annotateVerdict, setOutputs, writeSummary } from './deliver.js';
import { refuseEventWithoutChange } from './event.js';
import { readInputs, settingsDespiteErrors, showsTextByInput } from './inputs.js';
import type { Job } from './job.js';

interface FinishedRun {
  result: Result;
  settings: ActionSettings;
  reportDir: string;
}

/** This reads only the inputs, so that an error in the config file still reaches the job's usual comment. */
function describeRun({ event, workspace, top }: Job): Omit<Result['run'], 'release'> {
  const directory = workspace.root === top ? undefined : pathFrom(top, workspace.root);
  const name = core.getInput('name') || 'default';
  const key = JSON.stringify([name, directory, core.getInput('config')]);
  return { name, directory, key, commit: event.payload.pull_request?.head.sha ?? event.sha };
}

const reportFolder = ({ workspace, temporary }: Job, given: string | undefined): string =>
  workspace.absolute(given || mkdtempSync(join(temporary, 'seg-eval-')));

async function gate(job: Job): Promise<FinishedRun> {
  const inputs = readInputs();
  refuseEventWithoutChange(job.event);
  const provenance = describeRun(job);
  if (!job.workspace.stat('.')) {
    throw new SegEvalError(
      `\`working-directory\` ${quote(provenance.directory ?? '.')} does not exist. Check out the repository first, or correct it.`,
    );
  }
  const plan = await planRun(job.workspace, inputs);
  const reportDir = reportFolder(job, plan['report-dir']);
  const { host, settings } = await actionHost(job, plan, inputs);
  const { result } = await runPlan(
    host,
    { ...plan, 'report-dir': reportDir },
    { mode: 'check', provenance: { ...provenance, name: plan.name } },
  );
  return { result, settings, reportDir };
}

async function afterError(job: Job, error: unknown): Promise<FinishedRun> {
  const problems = allProblemsOf(error);
  const settings = settingsDespiteErrors();
  const result = errorResult(showsTextByInput() ? showCorpusText(problems) : problems, describeRun(job));
  const given = { reportDir: core.getInput('report-dir'), config: core.getInput('config') };
  const named = await replaceReports(job.workspace, given, result);
  const reportDir = reportFolder(job, named);
  if (named === undefined) await replaceReports(job.workspace, { reportDir }, result);
  return { result, settings, reportDir };
}

/** Runs the gate, and resolves to whether the step passes. The comment comes last, since it may be slow or fail. */
export async function runGate(job: Job): Promise<boolean> {
  const { result, settings, reportDir } = await gate(job).catch((error: unknown) => afterError(job, error));
  const fails = result.status === 'error' || (result.status === 'failed' && settings['fail-on-regression']);
  setOutputs(result, reportDir);
  writeSummary(result);
  annotateVerdict(result, fails);
  annotatePlaces(job, result);
  const pull = job.event.payload.pull_request;
  // The comment on a merged pull request records its verdict. A later run that compared nothing must not replace it.
  if (pull && !(pull.merged_at && result.status === 'error'))
    await postComment(job.api, result, { number: pull.number, head: pull.head.sha, mode: settings.comment });
  return !fails;
}
