import { problemsOf } from '../model/errors.js';
import type { Result, SuiteResult } from '../result/result.js';
import { emptySuite, resultOf } from '../result/status.js';
import { perDocument } from './document-scores.js';
import type { Host } from './host.js';
import { loadSuite } from './load.js';
import type { Outcome, PlanOutcome } from './outcome.js';
import { publishable } from './publishable.js';
import { withScoreIntervals } from './score.js';
import type { Plan, PlannedSuite } from './setup/suites.js';

const bareOutcome = (suite: PlannedSuite, result: SuiteResult): Outcome => ({ suite, result, history: async () => [] });

/** Runs the next step. If that step meets bad input, the outcome so far is still reported, with the error. */
const orReportError = (outcome: Outcome, next: () => Promise<Outcome>): Promise<Outcome> =>
  next().catch((error: unknown) => ({
    ...outcome,
    result: { ...outcome.result, status: 'error', errors: problemsOf(error) },
  }));

function runSuite(host: Host, suite: PlannedSuite, mode: RunRequest['mode'], updatedPath?: string): Promise<Outcome> {
  return orReportError(bareOutcome(suite, emptySuite(suite.name)), async () => {
    const loaded = await loadSuite(host.workspace, suite, host.progress);
    const scored = { ...bareOutcome(suite, loaded.result), loaded };
    if (mode === 'score') return { ...scored, result: withScoreIntervals(loaded) };
    host.progress?.('Comparing with the baseline', 0);
    return orReportError(scored, async () => {
      const check = await (await import('./check/check-suite.js')).checkSuite(host, suite, loaded);
      const checked = { suite, loaded, result: check.result, compared: check.compared, history: check.history };
      if (updatedPath === undefined) return checked;
      return orReportError(checked, async () => ({
        ...checked,
        result: await (await import('./save-baseline.js')).updateBaseline(
          host.workspace,
          updatedPath,
          suite,
          loaded,
          check,
        ),
      }));
    });
  });
}

async function droppedSuites(host: Host): Promise<Outcome[]> {
  // Every other suite reports a failure to read the base.
  const setup = await host.review?.baseSetup().catch(() => undefined);
  if (!setup) return [];
  const outcomes: Outcome[] = [];
  for (const suite of setup.dropped) {
    const result = await (await import('./check/check-suite.js')).checkDropped(host, suite, setup);
    if (result) outcomes.push(bareOutcome(suite, result));
  }
  return outcomes;
}

interface RunRequest {
  mode: 'score' | 'check';
  perDocument?: boolean | undefined;
  /** What the door knows of where it runs. */
  provenance?: Omit<Result['run'], 'release'>;
}

/** The one pipeline behind every door. One suite's bad input does not stop the others. */
export async function runPlan(host: Host, plan: Plan, request: RunRequest): Promise<PlanOutcome> {
  const { mode, provenance = { name: plan.name } } = request;
  const updatedPaths = host.updatesBaseline
    ? (await import('./save-baseline.js')).baselinePaths(host.workspace, plan)
    : [];
  const outcomes: Outcome[] = [];
  for (const [index, suite] of plan.suites.entries())
    outcomes.push(await runSuite(host, suite, mode, updatedPaths[index]));
  outcomes.push(...(await droppedSuites(host)));
  const suites = outcomes.map(({ suite, result, loaded, compared }) => ({
    ...publishable(result, suite['show-text']),
    ...(request.perDocument && loaded && { documents: perDocument(loaded.evaluation, compared?.comparison) }),
  }));
  const run = { plan, outcomes, result: resultOf(suites, provenance) };
  const folder = plan['report-dir'];
  if (folder !== undefined)
    await (await import('./report-folder.js')).writeReports(host.workspace, folder, run, mode === 'score');
  return run;
}
