import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { stringify } from 'yaml';
import { problemsOf, SegEvalError } from '../model/errors.js';
import { outline } from '../report/outline.js';
import { resultOf } from '../result/status.js';
import { requireSomethingToGate } from '../run/check/something-to-gate.js';
import { findAll, type LoadedSuite, loadSuite, refuseSelfComparison } from '../run/load.js';
import { openBaseline } from '../run/lookup/open-baseline.js';
import { baselinePaths, saveBaseline } from '../run/save-baseline.js';
import { baselinePathsOf, layerSettings, type Plan, planRun } from '../run/setup/suites.js';
import { pinnedSettings } from '../settings/pinned.js';
import { DEFAULT_CONFIG, type SuiteSettings } from '../settings/schema.js';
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

/** The config with all that was inferred, as far as settings can say it and still read the files alike. */
async function withPlan(workspace: Workspace, config: Layer, { reading, result }: LoadedSuite): Promise<Layer> {
  const all = Object.entries(pinnedSettings(reading, (await planRun(workspace, config)).suites[0]));
  for (const pinned of [all, all.filter(([name]) => name !== 'id-field')]) {
    const candidate = { ...config, ...Object.fromEntries(pinned.filter(([name]) => config[name] === undefined)) };
    const again = await loadSuite(workspace, (await planRun(workspace, candidate)).suites[0]).catch(problemsOf);
    if ('result' in again && JSON.stringify(again.result.metrics) === JSON.stringify(result.metrics)) return candidate;
  }
  return config;
}

/** An absolute path would not exist on the runner. */
function withPortablePaths(workspace: Workspace, settings: Layer): Layer {
  const given = suiteSettings(settings);
  const portable = (path: string): string => pathFrom(workspace.root, workspace.absolute(path));
  const paths = (['gold', 'predicted', 'text', 'vocabulary', 'baseline'] as const).flatMap((key) =>
    given[key] ? [[key, given[key].map(portable).join('\n')]] : [],
  );
  return { ...settings, ...Object.fromEntries(paths) };
}

/** The workflow reads only the config file, so a flag that the file does not repeat would be lost. */
async function refuseFlagsBesideConfig(
  workspace: Workspace,
  { configFile, suites }: Plan,
  flags: Layer,
): Promise<void> {
  if (configFile === undefined) return;
  const alone = (await layerSettings(workspace, {})).suites;
  const differs = (key: keyof SuiteSettings): boolean =>
    suites.some((suite, at) => !isDeepStrictEqual(suite[key], alone[at][key]));
  const lost = (Object.keys(flags) as (keyof SuiteSettings)[]).find(differs);
  if (lost === undefined) return;
  throw new SegEvalError({
    file: configFile,
    message: `Has a different \`${lost}\` from the flag, and \`init\` never changes an existing file. Put the setting in this file, and leave the flag out.`,
  });
}

/** A workflow of any name already runs the action in this folder. */
async function hasWorkflow(workspace: Workspace, folder: string, directory: string): Promise<boolean> {
  const texts = (await workspace.find(folder)).map(({ read }) => new TextDecoder().decode(read()));
  const directoryIn = (text: string): string => /working-directory: *["']?([^"'\s]+)/.exec(text)?.[1] ?? '';
  return texts.some(
    (text) => /uses: *\S*seg-eval-action@/.test(text) && !/publish:/.test(text) && directoryIn(text) === directory,
  );
}

function nextSteps(
  written: string[],
  predictions: 'tracked' | 'ignored' | 'new',
  workflow: string,
  directory: string,
): string[] {
  const steps = {
    tracked:
      'Git tracks the predictions, so each pull request is compared with those of its base commit. No baseline file is needed.',
    ignored: `Git ignores the predictions, so ${workflow} needs a step that makes them.`,
    new: 'Commit gold and the predictions too, or add a step to the workflow that makes them.',
  };
  const check = predictions === 'tracked' ? 'seg-eval check --baseline-ref HEAD' : 'seg-eval check';
  return [
    ...(written.length > 0
      ? [`Run \`git add ${written.map(shellWord).join(' ')}\`, commit, and open a pull request.`]
      : []),
    steps[predictions],
    `To block merges, require the status check \`${jobName(directory)}\`.`,
    `After any change to the predictions, \`${check}\` gives the verdict on your own machine.`,
  ];
}

/** Writes whichever of the config file, the baseline files and the workflow are missing. */
export async function init({ workspace, settings }: Invocation): Promise<number> {
  const { git } = workspace.checkout('.');
  const directory = git.directory === workspace.root ? '' : pathFrom(git.directory, workspace.root);
  const workflows = pathFrom(workspace.root, join(git.directory, '.github', 'workflows'));
  const workflow = `${workflows}/${jobName(directory)}.yml`;
  const config = withPortablePaths(workspace, settings);
  const plan = await planRun(workspace, config);
  await refuseFlagsBesideConfig(workspace, plan, config);

  // Nothing is written until every suite has been read.
  const suites: LoadedSuite[] = [];
  const baselines = new Map<string, LoadedSuite>();
  const firstPrediction = ({ files }: LoadedSuite): string => workspace.absolute(files.predicted[0].path);
  for (const suite of plan.suites) {
    const loaded = await loadSuite(workspace, suite, progressOnStderr());
    refuseSelfComparison(loaded);
    requireSomethingToGate(loaded);
    suites.push(loaded);
    if (!suite.baseline && git.tracks(firstPrediction(loaded))) continue;
    const existing = await findAll(workspace, baselinePathsOf(suite));
    if (existing.length > 0) await openBaseline(existing, suite, loaded);
    else baselines.set(baselinePaths(workspace, { ...plan, suites: [suite] })[0], loaded);
  }

  const written = plan.configFile === undefined ? [DEFAULT_CONFIG] : [];
  for (const [path, loaded] of baselines) await saveBaseline(workspace, path, loaded);
  if (plan.configFile === undefined)
    await workspace.write(DEFAULT_CONFIG, `${SCHEMA_LINE}\n${stringify(await withPlan(workspace, config, suites[0]))}`);
  written.push(...baselines.keys());
  const needsPredictionStep = suites.some((loaded) => git.ignores(firstPrediction(loaded)));
  if (!workspace.stat(workflow) && !(await hasWorkflow(workspace, workflows, directory))) {
    await workspace.write(
      workflow,
      workflowText({ defaultBranch: defaultBranchOf(git), directory, needsPredictionStep }),
    );
    written.push(workflow);
  }

  const areTracked = suites.every((loaded, at) => !plan.suites[at].baseline && git.tracks(firstPrediction(loaded)));
  const predictions = needsPredictionStep ? 'ignored' : areTracked ? 'tracked' : 'new';
  await printBlocks([
    ...outline(
      resultOf(
        suites.map(({ result }) => result),
        { name: plan.name },
      ),
      { scoresOnly: true },
    ),
    {
      kind: 'paragraph',
      text: written.length > 0 ? `Wrote ${quoteAll(written)}. Next:` : 'Nothing was missing, so nothing was written.',
    },
    { kind: 'list', items: nextSteps(written, predictions, workflow, directory) },
  ]);
  return 0;
}
