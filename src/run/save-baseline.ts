import { refuseNewer, writeBaseline } from '../baseline/file.js';
import { isBaselineFile } from '../baseline/marker.js';
import { MOST_BYTES } from '../input/open/limits.js';
import { SegEvalError } from '../model/errors.js';
import type { Segmentation } from '../model/segmentation.js';
import type { SuiteResult } from '../result/schema.js';
import type { Suite } from '../settings/schema.js';
import { splitGlob } from '../sources/names.js';
import type { Workspace } from '../sources/workspace.js';
import { quote } from '../support/wording.js';
import type { Check } from './check/against.js';
import { asBaseline, isRealGain, withNewGold } from './history/drift.js';
import { type Scored, scoreReading } from './score.js';
import type { Plan } from './setup/suites.js';
import { baselinePathsOf } from './setup/suites.js';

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
export async function saveBaseline(workspace: Workspace, path: string, scored: Scored): Promise<void> {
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
  await workspace.write(path, writeBaseline(scored.reading.gold, scored.reading.runs, scored.result));
}

/** The predictions that the baseline should hold from now on. Nothing if it should stay as it is. */
function advancedBaseline(suite: Suite, scored: Scored, { result, judgement }: Check): Scored | undefined {
  if (result.status === 'no-baseline' || result.status === 'accepted') return scored;
  if (result.status !== 'passed' || !judgement) return undefined;
  const { baseline: old } = judgement;
  const { runs } = scored.reading;
  const today = asBaseline(scored);
  if (isRealGain(scored, old, today)) return scored;
  if (old.added + old.removed + old.edited === 0) return undefined;
  const kept = withNewGold(old, today).runs.map((segmentations, at) => {
    const { name, predictions } = runs[at % runs.length];
    return {
      name,
      hasTypes: segmentations.some((each) => each?.types),
      predictions: predictions.map(({ file, line }, row) => ({
        ...(segmentations[row] as Segmentation),
        file,
        line,
      })),
    };
  });
  return scoreReading({ ...scored.reading, runs: kept }, suite);
}

/** Rewrites the baseline if the check allows, and says which in the result. */
export async function updateBaseline(
  workspace: Workspace,
  path: string,
  suite: Suite,
  scored: Scored,
  check: Check,
): Promise<SuiteResult> {
  const { result } = check;
  const noting = (what: string): SuiteResult => ({
    ...result,
    notices: [...result.notices, `The baseline ${quote(path)} ${what}.`],
  });
  const isMissing = result.status === 'passed' && (await workspace.find(path)).length === 0;
  const next = advancedBaseline(suite, scored, check) ?? (isMissing ? scored : undefined);
  if (!next)
    return noting(
      `was not updated, since ${result.status === 'passed' ? 'there is no real gain and gold is the same' : 'the gate failed'}`,
    );
  await saveBaseline(workspace, path, next);
  return {
    ...noting(`now ${next === scored ? 'holds these predictions' : "covers today's gold"}, in the workspace`),
    advice: [],
  };
}
