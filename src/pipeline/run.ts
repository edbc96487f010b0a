import { problemsOf } from '../core/errors.js';
import type { Compared } from '../gate/compare.js';
import { documentScores } from '../gate/document-scores.js';
import type { Result, SuiteResult } from '../gate/result.js';
import { emptySuite, resultOf } from '../gate/status.js';
import type { Host } from './host.js';
import { type Loaded, loadSuite } from './load.js';
import type { Plan, PlannedSuite } from './suites.js';

/** A suite's result, with the data behind it for the reports that draw documents. */
export interface Outcome {
  suite: PlannedSuite;
  result: SuiteResult;
  loaded?: Loaded | undefined;
  compared?: Compared | undefined;
}

async function runSuite(host: Host, suite: PlannedSuite, mode: RunRequest['mode']): Promise<Outcome> {
  let loaded: Loaded | undefined;
  try {
    loaded = await loadSuite(host.workspace, suite, host.progress);
    if (mode === 'score') return { suite, loaded, result: loaded.evaluation.result };
    host.progress?.('Comparing with the baseline', 0);
    const { checkSuite } = await import('./check.js');
    return { suite, loaded, ...(await checkSuite(host, suite, loaded)) };
  } catch (error) {
    const scored = loaded?.evaluation.result ?? emptySuite(suite.name);
    return { suite, loaded, result: { ...scored, status: 'error', errors: problemsOf(error) } };
  }
}

export interface Run {
  plan: Plan;
  outcomes: Outcome[];
  result: Result;
}

export interface RunRequest {
  mode: 'score' | 'check';
  perDocument?: boolean | undefined;
  /** What the door knows of where it runs. */
  provenance?: Pick<Result['run'], 'commit' | 'directory'>;
}

/** The one pipeline behind every door. One suite's bad input does not stop the others. */
export async function runPlan(host: Host, plan: Plan, { mode, perDocument, provenance }: RunRequest): Promise<Run> {
  const outcomes: Outcome[] = [];
  for (const suite of plan.suites) outcomes.push(await runSuite(host, suite, mode));
  const suites = outcomes.map(({ result, loaded, compared }) =>
    perDocument && loaded ? { ...result, documents: documentScores(loaded.evaluation, compared) } : result,
  );
  const run = { plan, outcomes, result: resultOf(suites, { name: plan.name, ...provenance }) };
  const folder = plan['report-dir'];
  if (folder !== undefined) await (await import('./report-folder.js')).writeReports(host.workspace, folder, run);
  return run;
}
