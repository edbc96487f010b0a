import { join } from 'node:path';
import { stringify } from 'yaml';
import { problemsOf, SegEvalError } from '../model/errors.js';
import { outline } from '../report/outline.js';
import { resultOf } from '../result/status.js';
import { requireSomethingToGate } from '../run/check/something-to-gate.js';
import { type LoadedSuite, loadSuite, refuseSelfComparison } from '../run/load.js';
import { baselinePaths, saveBaseline } from '../run/save-baseline.js';
import { planRun } from '../run/setup/suites.js';
import { pinnedSettings } from '../settings/pinned.js';
import { CONFIG_NAMES, DEFAULT_BASELINE, DEFAULT_CONFIG } from '../settings/schema.js';
import { type Layer, suiteSettings } from '../settings/validate.js';
import type { Git } from '../sources/git.js';
import { pathFrom } from '../sources/names.js';
import type { Workspace } from '../sources/workspace.js';
import { shellWord } from '../support/shell.js';
import { quoteAll } from '../support/wording.js';
import type { Invocation } from './arguments.js';
import { printBlocks, progressOnStderr } from './output.js';
import { jobName, workflowText } from './workflow.js';

const SCHEMA_LINE =
  '# yaml-language-server: $schema=https://raw.githubusercontent.com/org/seg-eval-action/v1/dist/config.schema.json';

function defaultBranchOf(git: Git): string {
  const remote = git.answer('symbolic-ref', '--short', 'refs/remotes/origin/HEAD')?.replace(/^origin\//, '');
  const usual = ['main', 'master'].find((branch) => git.commitOf(`refs/heads/${branch}`));
  return remote ?? usual ?? git.answer('symbolic-ref', '--short', 'HEAD') ?? 'main';
}

function refuseExisting(workspace: Workspace, paths: string[]): void {
  const existing = paths.filter((path) => workspace.stat(path));
  if (existing.length === 0) return;
  throw new SegEvalError(
    `Nothing was written, since init overwrites nothing and found ${quoteAll(existing)}. Edit what is there, or move it away.`,
  );
}

/** The config with all that was inferred, as far as settings can say it and still read the files alike. */
async function withPlan(workspace: Workspace, config: Layer, { reading, result }: LoadedSuite): Promise<Layer> {
  const all = Object.entries(pinnedSettings(reading));
  for (const pinned of [all, all.filter(([name]) => name !== 'id-field')]) {
    const candidate = { ...config, ...Object.fromEntries(pinned.filter(([name]) => config[name] === undefined)) };
    const again = await loadSuite(workspace, (await planRun(workspace, candidate)).suites[0]).catch(problemsOf);
    if ('result' in again && JSON.stringify(again.result.metrics) === JSON.stringify(result.metrics)) return candidate;
  }
  return config;
}

export async function init({ workspace, settings }: Invocation): Promise<number> {
  const { root } = workspace;
  const { git } = workspace.checkout('.');
  const top = git.directory;
  const directory = top === root ? '' : pathFrom(top, root);
  const workflow = pathFrom(root, join(top, '.github', 'workflows', `${jobName(directory)}.yml`));
  refuseExisting(workspace, [...CONFIG_NAMES, workflow]);

  // An absolute path would not exist on the runner.
  const portable = (path: string): string => pathFrom(root, workspace.absolute(path));
  const given = suiteSettings(settings);
  const paths = Object.fromEntries(
    (['gold', 'predicted', 'text', 'vocabulary', 'baseline'] as const).map((key) => [
      key,
      given[key]?.map(portable).join('\n'),
    ]),
  );
  const config = { ...settings, ...paths, baseline: paths.baseline ?? DEFAULT_BASELINE };
  const plan = await planRun(workspace, config);
  const [baseline] = baselinePaths(workspace, plan);
  refuseExisting(workspace, [baseline]);
  const loaded = await loadSuite(workspace, plan.suites[0], progressOnStderr());
  refuseSelfComparison(loaded);
  requireSomethingToGate(loaded);

  const needsPredictionStep = git.ignores(workspace.absolute(loaded.files.predicted[0].path));
  await saveBaseline(workspace, baseline, loaded);
  await workspace.write(DEFAULT_CONFIG, `${SCHEMA_LINE}\n${stringify(await withPlan(workspace, config, loaded))}`);
  await workspace.write(
    workflow,
    workflowText({ defaultBranch: defaultBranchOf(git), directory, needsPredictionStep }),
  );
  const written = [DEFAULT_CONFIG, baseline, workflow];
  const predictions = needsPredictionStep
    ? `Git ignores the predictions, so fill in the step that makes them in ${workflow}.`
    : 'Commit gold and the predictions too, or add a step to the workflow that makes them.';
  await printBlocks([
    ...outline(resultOf([loaded.result], { name: plan.name }), { scoresOnly: true }),
    { kind: 'paragraph', text: `Wrote ${quoteAll(written)}. Next:` },
    {
      kind: 'list',
      items: [
        `Run \`git add ${written.map(shellWord).join(' ')}\`, commit, and open a pull request.`,
        predictions,
        `To block merges, require the status check \`${jobName(directory)}\`.`,
        'After any change to the predictions, `seg-eval check` gives the verdict here.',
      ],
    },
  ]);
  return 0;
}
