import { refuseNewer, writeBaseline } from '../baseline/file.js';
import { isBaselineFile } from '../baseline/marker.js';
import { hasUsablePrediction } from '../baseline/stored.js';
import { areAlike, learnsNoise, type Memory, memoryOf, remember } from '../gate/memory.js';
import { MOST_BYTES } from '../input/open/limits.js';
import type { Run } from '../model/document.js';
import { SegEvalError, unlessBadInput } from '../model/errors.js';
import type { Segmentation } from '../model/segmentation.js';
import type { SuiteResult } from '../result/result.js';
import type { Suite } from '../settings/schema.js';
import { splitGlob } from '../sources/names.js';
import type { Workspace } from '../sources/workspace.js';
import { quote } from '../support/wording.js';
import type { CheckedSuite } from './check/check-suite.js';
import { candidateOf, memoryIn } from './check/measure.js';
import type { LoadedSuite } from './load.js';
import { openBaseline } from './lookup/open-baseline.js';
import { type Scored, scoreReading } from './score.js';
import { baselinePathsOf, type Plan } from './setup/suites.js';

/** Where each suite's baseline is to be written. */
export function baselinePaths(workspace: Workspace, plan: Plan): string[] {
  const owners = new Map<string, string>();
  return plan.suites.map((suite) => {
    const [path, ...more] = baselinePathsOf(suite);
    if (more.length > 0 || splitGlob(path) || /\.gz$/i.test(path)) {
      throw new SegEvalError(
        `A baseline is written to one plain JSON file. Set \`baseline\` to a path such as ${suite.defaultBaseline}.`,
      );
    }
    const owner = owners.get(workspace.absolute(path));
    if (owner !== undefined) {
      throw new SegEvalError({
        file: path,
        message: `Is the baseline of both ${quote(owner)} and ${quote(suite.name)}. Give each suite its own.`,
      });
    }
    owners.set(workspace.absolute(path), suite.name);
    return path;
  });
}

/** Writes only to a new path or over a baseline file, so that no data is lost to a mistyped path. */
export async function saveBaseline(workspace: Workspace, path: string, scored: Scored, latest?: Run): Promise<void> {
  if (!hasUsablePrediction(scored.reading.runs.map(({ predictions }) => predictions)))
    throw new SegEvalError({
      file: path,
      message:
        'Was not written, since every prediction is missing or unusable, and any model would pass against that. To see why, leave out `on-invalid`.',
    });
  const stats = workspace.stat(path);
  if (stats) {
    const [file] = stats.isFile() && stats.size <= MOST_BYTES ? await workspace.find(path) : [];
    const text = file ? new TextDecoder().decode(file.read()) : undefined;
    if (text === undefined || (text.trim() !== '' && !isBaselineFile(text))) {
      throw new SegEvalError({
        file: path,
        message: 'Is not a baseline file, so it was left as it is. Set `baseline` to a new path.',
      });
    }
    refuseNewer(text, path);
  }
  await workspace.write(path, writeBaseline(scored.reading.gold, scored.reading.runs, scored.result, latest));
}

/** Writes the versions that the gate remembers, and the latest one, which a later change is compared with too. */
async function saveMemory(
  workspace: Workspace,
  path: string,
  suite: Suite,
  scored: Scored,
  memory: Memory,
): Promise<void> {
  const asRun = (segmentations: (Segmentation | undefined)[], at: number): Run => {
    const { name, predictions } = scored.reading.runs[at % scored.reading.runs.length];
    return {
      name,
      hasTypes: segmentations.some((each) => each?.types),
      predictions: predictions.map(({ file, line }, row) => ({ ...(segmentations[row] as Segmentation), file, line })),
    };
  };
  const { versions, latest } = memory;
  const runs = versions.flatMap((version) => version.runs).map(asRun);
  const keepsLatest = latest !== versions.at(-1) && learnsNoise(scored.rules, [latest, ...versions]);
  const kept = scoreReading({ ...scored.reading, runs }, suite);
  await saveBaseline(workspace, path, kept, keepsLatest ? asRun(latest.runs[0], 0) : undefined);
}

/**
 * Makes today's predictions the baseline. If the file already ends with these predictions, the model has not changed,
 * so the earlier versions in it stay and only take in the new documents.
 */
export async function rewriteBaseline(
  workspace: Workspace,
  path: string,
  suite: Suite,
  loaded: LoadedSuite,
): Promise<void> {
  const files = await workspace.find(path);
  const old = files.length === 1 ? await unlessBadInput(openBaseline(files, suite, loaded)) : undefined;
  if (old?.isFile && old.runs.length > 1 && old.held.compared > 0) {
    const candidate = candidateOf(loaded, suite);
    const memory = memoryIn(candidate, old);
    if (memory.versions.length > 1 && areAlike(memory.latest, candidate.version))
      return saveMemory(
        workspace,
        path,
        suite,
        loaded,
        remember(candidate.testSet, candidate.rules, memory, candidate.version),
      );
  }
  return saveBaseline(workspace, path, loaded);
}

/** Rewrites the baseline file if the check allows, and says what it did in the result. */
export async function updateBaseline(
  workspace: Workspace,
  path: string,
  suite: Suite,
  scored: Scored,
  { result, compared, candidate, facts }: CheckedSuite,
): Promise<SuiteResult> {
  const noting = (what: string, advice = result.advice): SuiteResult => ({
    ...result,
    notices: [...result.notices, `The baseline ${quote(path)} ${what}.`],
    advice,
  });
  if (facts.baseline.kind === 'found' && facts.baseline.hasJumpedToGold)
    return noting('was not updated, since every prediction equals gold. If that is right, run `seg-eval baseline`');
  if (result.status === 'failed' || result.status === 'error') return noting('was not updated, since the gate failed');
  const { testSet, rules, version } = candidate;
  const continues = result.status === 'passed' && compared && (await workspace.find(path)).length > 0;
  const memory = continues ? remember(testSet, rules, compared.memory, version) : memoryOf([version]);
  if (!continues || memory.versions[0] === version) {
    await saveBaseline(workspace, path, scored);
    return noting('now holds these predictions, in the workspace', []);
  }
  const { added, removed, edited } = compared.baseline;
  const isNewVersion = learnsNoise(rules, [version, ...memory.versions]) && !areAlike(compared.memory.latest, version);
  if (!isNewVersion && added + removed + edited === 0)
    return noting('was not updated, since there is no real gain and gold is the same');
  await saveMemory(workspace, path, suite, scored, memory);
  return noting(
    `now ${isNewVersion ? 'holds these predictions beside the earlier ones' : "covers today's gold"}, in the workspace`,
    [],
  );
}
