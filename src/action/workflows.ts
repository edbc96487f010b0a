import { resolve } from 'node:path';
import { isObject } from '../input/open/cell-values.js';
import type { Workflows } from '../run/host.js';
import { ACTION_SHAPE } from '../settings/schema.js';
import type { Layer } from '../settings/validate.js';
import type { Commit } from '../sources/commit.js';
import { pathFrom } from '../sources/names.js';
import type { Job } from './job.js';

const FOLDER = '.github/workflows';

/** A step that runs the gate. */
interface GateStep {
  file: string;
  job: string;
  inputs: Record<string, string>;
}

const entriesOf = (map: unknown): [string, unknown][] => (isObject(map) ? Object.entries(map) : []);

function usesThisAction(uses: unknown): boolean {
  const repository = process.env.GITHUB_ACTION_REPOSITORY;
  return typeof uses === 'string' && (/seg-eval/i.test(uses) || uses.startsWith(`${repository}@`));
}

async function jobsIn(workflow: Uint8Array): Promise<[string, unknown][]> {
  const { parse } = await import('yaml');
  try {
    return entriesOf(
      (parse(new TextDecoder().decode(workflow), { logLevel: 'error' }) as { jobs?: unknown } | null)?.jobs,
    );
  } catch {
    // GitHub does not run a damaged workflow either.
    return [];
  }
}

async function stepsIn(commit: Commit, paths: string[]): Promise<GateStep[]> {
  const workflows = paths.filter((path) => /\.ya?ml$/.test(path));
  const steps: GateStep[] = [];
  for (const { path: file, read } of await commit.pick(commit.fromHere(FOLDER), workflows)) {
    for (const [job, body] of await jobsIn(read())) {
      for (const step of isObject(body) && Array.isArray(body.steps) ? (body.steps as unknown[]) : []) {
        if (!isObject(step) || !usesThisAction(step.uses)) continue;
        const texts = entriesOf(step.with).map(([name, value]) => [
          name.toLowerCase(),
          String((value as string | null) ?? '').trim(),
        ]);
        const inputs = Object.fromEntries(
          texts.filter(([name, text]) => text !== '' && name in ACTION_SHAPE && name !== 'github-token'),
        );
        if (!('publish' in inputs)) steps.push({ file, job, inputs });
      }
    }
  }
  return steps;
}

const isExpression = (value: string | undefined): boolean => value?.includes('${{') === true;

const differences = (one: Layer, other: Layer): string[] =>
  Object.keys({ ...one, ...other }).filter((name) => one[name] !== other[name]);

/** How unlike two steps are. A step that was edited is matched with the most similar one that is gone. */
const distance = (one: GateStep, other: GateStep): number =>
  2 * differences(one.inputs, other.inputs).length + Number(one.job !== other.job) + Number(one.file !== other.file);

const nearest = (steps: GateStep[], to: GateStep): GateStep | undefined =>
  steps.toSorted((a, b) => distance(a, to) - distance(b, to))[0];

const except = (steps: GateStep[], others: GateStep[]): GateStep[] =>
  steps.filter((step) => others.every((other) => distance(step, other) > 0));

/** These inputs tell the jobs of a matrix apart. Their value from before the matrix fits at most one of its jobs. */
const MATRIX_INPUTS = ['name', 'config', 'working-directory', 'gold', 'predicted', 'baseline', 'text'];

/** A step's inputs before the change. Where one was invalid or a `${{ }}` expression, today's value is used. */
function earlierInputs(then: GateStep, now: GateStep, given: Layer): Layer {
  const valueOf = (name: string): unknown => {
    const value = then.inputs[name];
    const isUnknown = isExpression(value) || (MATRIX_INPUTS.includes(name) && now.inputs[name]?.includes('matrix.'));
    return isUnknown || !ACTION_SHAPE[name].safeParse(value).success ? given[name] : value;
  };
  const entries = Object.keys({ ...then.inputs, ...now.inputs }).map((name) => [name, valueOf(name)]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** `given` are this step's inputs, and `headOf` gives the commit under test. */
export function workflowsOf(
  { top, workspace }: Job,
  given: Layer,
  headOf: () => Promise<Commit | undefined>,
): Workflows {
  const { 'github-token': _, ...own } = given;
  const isRunning = ({ job, inputs }: GateStep): boolean =>
    job === (process.env.GITHUB_JOB ?? job) && differences(inputs, own).every((name) => isExpression(inputs[name]));

  async function inputsAt(commit: Commit): Promise<Layer | undefined> {
    const head = (await headOf()) ?? commit;
    const [before, after] = [await commit.blobs(FOLDER), await head.blobs(FOLDER)];
    const edited = [...before.keys(), ...after.keys()].filter((path) => before.get(path) !== after.get(path));
    const [earlier, later] = [await stepsIn(commit, edited), await stepsIn(head, edited)];
    const [gone, added] = [except(earlier, later), except(later, earlier)];
    const step = added.find(isRunning);
    if (!step) return own;
    const then = nearest(
      gone.filter((each) => nearest(added, each) === step),
      step,
    );
    // If one step was split into several, each new step runs only the suite that its `name` picks.
    return (
      then && {
        ...earlierInputs(then, step, own),
        ...(added.length > gone.length && own.name !== undefined && { name: own.name }),
      }
    );
  }

  return {
    async inputsAt(commit) {
      const inputs = await inputsAt(commit);
      const folder = inputs?.['working-directory'];
      const absolute = resolve(top, typeof folder === 'string' ? folder : '.');
      return inputs && { ...inputs, 'working-directory': pathFrom(workspace.root, absolute) };
    },
    useActionAt: async (commit) => (await stepsIn(commit, [...(await commit.blobs(FOLDER)).keys()])).length > 0,
  };
}
