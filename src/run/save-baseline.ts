import { refuseNewer, writeBaseline } from '../baseline/file.js';
import { isBaselineFile } from '../baseline/marker.js';
import { hasUsablePrediction } from '../baseline/stored.js';
import { remember } from '../gate/memory.js';
import { MOST_BYTES } from '../input/open/limits.js';
import type { Run } from '../model/document.js';
import { SegEvalError } from '../model/errors.js';
import type { Segmentation } from '../model/segmentation.js';
import type { SuiteResult } from '../result/schema.js';
import type { Suite } from '../settings/schema.js';
import { splitGlob } from '../sources/names.js';
import type { Workspace } from '../sources/workspace.js';
import { quote } from '../support/wording.js';
import type { Check } from './check/check-suite.js';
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
  await workspace.write(path, writeBaseline(scored.reading.gold, scored.reading.runs, scored.result));
}

/** What the baseline file should hold from now on, and that in words. */
function updated(suite: Suite, scored: Scored, check: Check): { next?: Scored; what: string } {
  const { result, compared, candidate, facts } = check;
  if (facts.baseline.kind === 'found' && facts.baseline.hasJumpedToGold)
    return { what: 'was not updated, since every prediction equals gold. If that is right, run `seg-eval baseline`' };
  if (result.status === 'failed' || result.status === 'error')
    return { what: 'was not updated, since the gate failed' };
  const afresh = { next: scored, what: 'now holds these predictions, in the workspace' };
  if (result.status !== 'passed' || !compared) return afresh;
  const { baseline, memory } = compared;
  const { versions } = remember(candidate.testSet, candidate.rules, memory, candidate.version);
  if (versions[0] === candidate.version) return afresh;
  const isAdded = versions.includes(candidate.version);
  if (!isAdded && baseline.added + baseline.removed + baseline.edited === 0)
    return { what: 'was not updated, since there is no real gain and gold is the same' };
  const runs = versions
    .flatMap((version) => version.runs)
    .map((segmentations, at): Run => {
      const { name, predictions } = scored.reading.runs[at % scored.reading.runs.length];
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
  const what = isAdded ? `now holds ${versions.length} versions of the predictions` : "now covers today's gold";
  return { next: scoreReading({ ...scored.reading, runs }, suite), what: `${what}, in the workspace` };
}

/** Rewrites the baseline file if the check allows, and says which in the result. */
export async function updateBaseline(
  workspace: Workspace,
  path: string,
  suite: Suite,
  scored: Scored,
  check: Check,
): Promise<SuiteResult> {
  const { result } = check;
  const exists = (await workspace.find(path)).length > 0;
  const { next, what } = updated(suite, scored, exists ? check : { ...check, compared: undefined });
  if (next) await saveBaseline(workspace, path, next);
  const notices = [...result.notices, `The baseline ${quote(path)} ${what}.`];
  return { ...result, notices, advice: next ? [] : result.advice };
}
