import { join } from 'node:path';
import { writeBaseline } from '../baseline/file.js';
import { hasUsablePrediction } from '../baseline/stored.js';
import { readText } from '../input/open/bytes.js';
import { renderHtml, type SuiteDetail } from '../report/html.js';
import { renderMarkdown, SUMMARY_BYTES } from '../report/markdown.js';
import type { Result } from '../result/result.js';
import { CONFIG_NAMES } from '../settings/schema.js';
import type { Workspace } from '../sources/workspace.js';
import type { Outcome, PlanOutcome } from './outcome.js';
import { findConfig } from './setup/suites.js';

/** Writes `result.json`, `report.md`, `report.html` and each suite's candidate baseline. */
export async function writeReports(
  workspace: Workspace,
  folder: string,
  { result, outcomes }: Omit<PlanOutcome, 'plan'>,
  scoresOnly: boolean,
): Promise<void> {
  await workspace.write(join(folder, 'result.json'), `${JSON.stringify(result, null, 2)}\n`);
  await workspace.write(join(folder, 'report.md'), renderMarkdown(result, SUMMARY_BYTES, scoresOnly));
  const details: SuiteDetail[] = [];
  for (const at of result.suites.keys()) {
    // A run that stopped early has a suite for its error, but no outcome.
    const outcome: Partial<Outcome> = outcomes.at(at) ?? {};
    const { suite, loaded, compared } = outcome;
    details.push({
      evaluation: loaded?.evaluation,
      baseline: compared?.memory.latest.runs,
      comparison: compared?.comparison,
      showText: suite?.['show-text'] ?? false,
      history: (await outcome.history?.()) ?? [],
    });
  }
  await workspace.write(join(folder, 'report.html'), renderHtml(result, details, scoresOnly));
  // An earlier run's candidate must not pass for that of a suite which now has none.
  if (result.status === 'error') workspace.remove(folder, /^candidate(\.[\w+-]+)?\.baseline\.json$/);
  for (const { suite, loaded } of outcomes) {
    // Named apart from any real baseline, which `report-dir: .` would otherwise overwrite unjudged.
    const name = suite.defaultBaseline.replace(/^seg-eval/, 'candidate');
    if (
      loaded &&
      !loaded.isSelfComparison &&
      hasUsablePrediction(loaded.reading.runs.map(({ predictions }) => predictions))
    )
      await workspace.write(join(folder, name), writeBaseline(loaded.reading.gold, loaded.reading.runs, loaded.result));
  }
}

/** The `report-dir` and `config` that a run was given, before any of its settings is validated. */
interface GivenPaths {
  reportDir?: unknown;
  config?: unknown;
}

const pathIn = (value: unknown): string | undefined => (typeof value === 'string' && value !== '' ? value : undefined);

/** The run's `report-dir`, even if its other settings are invalid or its config file is damaged. */
async function reportFolderDespiteErrors(workspace: Workspace, given: GivenPaths | null): Promise<string | undefined> {
  const [reportDir, config] = [given?.reportDir, given?.config].map(pathIn);
  if (reportDir !== undefined) return reportDir;
  try {
    const file = await findConfig(workspace, config === undefined ? CONFIG_NAMES : [config]);
    const { parseDocument } = await import('yaml');
    return file && pathIn(parseDocument(await readText(file, 'utf-8'), { schema: 'failsafe' }).get('report-dir'));
  } catch {
    return undefined;
  }
}

/**
 * Writes the report of a run that stopped on an error, so that an earlier run's verdict cannot be taken for its own.
 * Returns the folder, if the run has one. It never throws, since the first error must still reach the user.
 */
export async function replaceReports(
  workspace: Workspace,
  given: GivenPaths | null,
  result: Result,
): Promise<string | undefined> {
  const folder = await reportFolderDespiteErrors(workspace, given);
  if (folder !== undefined)
    await writeReports(workspace, folder, { result, outcomes: [] }, false).catch(() => undefined);
  return folder;
}
