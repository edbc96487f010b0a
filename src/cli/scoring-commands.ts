import { jsonText, logLine, withoutCommands } from '../report/log-text.js';
import { COMMENT_BYTES, renderMarkdown } from '../report/markdown.js';
import { outline } from '../report/outline.js';
import type { Block } from '../report/outline-blocks.js';
import { labelOf } from '../report/scores.js';
import { valueText } from '../result/numbers.js';
import type { SuiteResult } from '../result/result.js';
import { metricsOf } from '../result/status.js';
import { refuseSelfComparison } from '../run/load.js';
import { localHost } from '../run/local-host.js';
import type { PlanOutcome } from '../run/outcome.js';
import { runPlan } from '../run/pipeline.js';
import { planRun } from '../run/setup/suites.js';
import { counted, quote } from '../support/wording.js';
import type { Invocation } from './arguments.js';
import { print, printBlocks, progressOnStderr, tell, tellError, write } from './output.js';

async function run({ workspace, settings, flags }: Invocation, mode: 'score' | 'check'): Promise<PlanOutcome> {
  const host = { ...localHost(workspace), progress: progressOnStderr() };
  return runPlan(host, await planRun(workspace, settings), { mode, perDocument: flags['per-document'] === true });
}

function documentsTable(suite: SuiteResult): Block[] {
  const ids = metricsOf(suite).map(([id]) => id);
  const rows = suite.documents?.map(({ id, scores }) => [
    id,
    ...ids.map((metric) => valueText(metric, scores[metric] ?? null)),
  ]);
  if (!rows) return [];
  const table: Block = {
    kind: 'table',
    header: ['Document', ...ids.map(labelOf)],
    rows,
    numeric: ids.map((_, at) => at + 1),
  };
  return [{ kind: 'heading', text: `Documents of ${quote(suite.name)}` }, table];
}

async function deliver({ flags }: Invocation, { result, outcomes }: PlanOutcome, scoresOnly: boolean): Promise<number> {
  const isLoneError = result.status === 'error' && result.suites.length === 1;
  if (flags.json) print(jsonText(result, 2));
  else if (flags.markdown) write(withoutCommands(renderMarkdown(result, COMMENT_BYTES, scoresOnly)));
  else if (result.suites.some(({ documentCount }) => documentCount > 0) || !isLoneError) {
    // A lone suite's errors go to stderr alone.
    const blocks = outline(result, { scoresOnly }).filter(
      ({ kind }) => !isLoneError || (kind !== 'verdict' && kind !== 'list'),
    );
    await printBlocks([...blocks, ...result.suites.flatMap(documentsTable)]);
  }
  for (const { name, errors } of outcomes.map((outcome) => outcome.result))
    for (const error of errors) tellError(error, isLoneError ? 'Error' : `Error in suite ${quote(name)}`);
  return result.status === 'error' ? 2 : result.status === 'failed' ? 1 : 0;
}

export const score = async (invocation: Invocation): Promise<number> =>
  deliver(invocation, await run(invocation, 'score'), true);

export const check = async (invocation: Invocation): Promise<number> =>
  deliver(invocation, await run(invocation, 'check'), false);

export async function baseline(invocation: Invocation): Promise<number> {
  const { workspace } = invocation;
  const { baselinePaths, rewriteBaseline } = await import('../run/save-baseline.js');
  const scored = await run(invocation, 'score');
  const { plan, outcomes } = scored;
  const paths = baselinePaths(workspace, plan);
  for (const [index, { suite, loaded }] of outcomes.entries()) {
    if (!loaded) continue;
    refuseSelfComparison(loaded);
    await rewriteBaseline(workspace, paths[index], suite, loaded);
    tell(logLine(`Wrote ${counted(loaded.result.documentCount, 'document')} to ${quote(paths[index])}.`));
  }
  return deliver(invocation, scored, true);
}
