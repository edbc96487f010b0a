import { isAbsolute, posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { unlessBadInput } from '../../model/errors.js';
import type { Layer } from '../../settings/validate.js';
import type { Commit } from '../../sources/commit.js';
import { withSlashes } from '../../sources/names.js';
import type { SourceFile } from '../../sources/source.js';
import { type Host, isCommitted } from '../host.js';
import {
  allSuites,
  configPaths,
  findConfig,
  type LayeredSuite,
  loadConfig,
  type PlannedSuite,
  readConfig,
  type Setup,
} from './suites.js';

/** Where a config file is at a commit, and the folder from which its paths were read. */
interface ConfigPlace {
  file: SourceFile | undefined;
  folder: string;
  /** A step writes or downloads it, and presumably did then too. */
  isUncommitted?: boolean;
}

/** A config file of the same name that has been removed since, as when its project's folder moved. */
async function movedConfig(host: Host, commit: Commit, path: string): Promise<ConfigPlace | undefined> {
  const head = await host.headCommit(path);
  if (!head) return undefined;
  const [before, now] = [await commit.blobs(), await head.blobs()];
  const removed = [...before.keys()].filter((each) => !now.has(each) && posix.basename(each) === posix.basename(path));
  const same = removed.length > 1 ? removed.filter((each) => before.get(each) === now.get(path)) : removed;
  if (same.length !== 1) return undefined;
  const folder = same[0].endsWith(`/${path}`) ? same[0].slice(0, -path.length) : '.';
  return { file: await findConfig(commit, same), folder };
}

const within = (folder: string, path: string): string =>
  folder === '.' || isAbsolute(path) ? path : posix.join(folder, withSlashes(path));

async function configAt(host: Host, commit: Commit, inputs: Layer, today: string | undefined): Promise<ConfigPlace> {
  const folder = typeof inputs['working-directory'] === 'string' ? inputs['working-directory'] : '.';
  const file = await findConfig(
    commit,
    configPaths(inputs).map((path) => within(folder, path)),
  );
  if (file || today === undefined) return { file, folder };
  if (!(await isCommitted(host, [today])))
    return { file: await findConfig(host.workspace, [today]), folder, isUncommitted: true };
  return (await movedConfig(host, commit, today)) ?? { file, folder };
}

function planned(suite: LayeredSuite, folder: string, overrides: Layer): PlannedSuite[] {
  const moved = (paths: string[] | undefined): string[] | undefined => paths?.map((path) => within(folder, path));
  const [gold, predicted] = [moved(suite.gold), moved(suite.predicted)];
  if (!gold || !predicted) return [];
  const paths = { text: moved(suite.text), baseline: moved(suite.baseline), vocabulary: moved(suite.vocabulary) };
  const defaultBaseline = within(folder, suite.defaultBaseline);
  return [{ ...suite, ...paths, gold, predicted, defaultBaseline, overrides, flags: '' }];
}

/** A change may rename a suite or move its files. Equal values for these keys show that it is the same suite, surest first. */
const MATCHING_KEYS: (keyof LayeredSuite)[][] = [
  ['name', 'predicted'],
  ['gold', 'predicted', 'predicted-field'],
  ['name'],
  ['predicted'],
  ['gold'],
];

/** Pairs each of today's suites with the earlier one that it continues. */
function pairUp(earlier: LayeredSuite[], today: LayeredSuite[]): Map<LayeredSuite, LayeredSuite> {
  const pairs = new Map<LayeredSuite, LayeredSuite>();
  for (const keys of MATCHING_KEYS) {
    for (const then of earlier) {
      const now = today.find(
        (each) => !pairs.has(each) && keys.every((key) => isDeepStrictEqual(each[key], then[key])),
      );
      if (now && ![...pairs.values()].includes(then)) pairs.set(now, then);
    }
  }
  return pairs;
}

async function readSetup(host: Host, commit: Commit, overrides: Layer): Promise<Setup> {
  const ownConfig = await loadConfig(host.workspace, overrides);
  const ownInputs: Layer = { ...overrides, 'working-directory': '.' };
  const inputs = host.workflows ? await host.workflows.inputsAt(commit) : ownInputs;
  const { file, folder, isUncommitted } = await configAt(host, commit, inputs ?? ownInputs, ownConfig.file);
  const facts = { commit, hasConfig: file !== undefined && !isUncommitted, lacksStep: inputs === undefined };
  const config = await unlessBadInput(readConfig(file));
  // A damaged config judged nothing, and must not block its repair.
  if (!config || (!file && !inputs)) return { ...facts, given: {}, suites: [], counterparts: new Map(), dropped: [] };
  const earlier = allSuites(config, inputs ?? overrides);
  const pairs = [...pairUp(earlier, allSuites(ownConfig, overrides))];
  const plan = (suite: LayeredSuite): PlannedSuite[] => planned(suite, folder, overrides);
  // With the same `name`, a suite that this job leaves out is another job's.
  const isNarrowed = inputs !== undefined && inputs.name !== overrides.name;
  const stillRuns = (suite: LayeredSuite): boolean =>
    pairs.some(([now, then]) => then === suite && (!isNarrowed || now.isPicked || !then.isPicked));
  return {
    ...facts,
    given: { ...config.top, ...(inputs ?? overrides) },
    suites: earlier.flatMap(plan),
    counterparts: new Map(pairs.flatMap(([now, then]) => plan(then).map((suite) => [now.name, suite] as const))),
    dropped: earlier.filter((suite) => !stillRuns(suite)).flatMap(plan),
  };
}

const setups = new WeakMap<Commit, Promise<Setup>>();

/** `overrides` are today's inputs or flags. */
export function setupAt(host: Host, commit: Commit, overrides: Layer): Promise<Setup> {
  const setup = setups.get(commit) ?? readSetup(host, commit, overrides);
  setups.set(commit, setup);
  return setup;
}
