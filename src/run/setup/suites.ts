import { basename } from 'node:path';
import { readText } from '../../input/open/bytes.js';
import { SegEvalError } from '../../model/errors.js';
import type { Config } from '../../settings/config.js';
import {
  CONFIG_NAMES,
  DEFAULT_BASELINE,
  DEFAULT_CONFIG,
  type RunSettings,
  runSchema,
  type Suite,
  type SuiteSettings,
  suiteSchema,
} from '../../settings/schema.js';
import { linesOf } from '../../settings/syntax.js';
import { type Layer, suiteSettings } from '../../settings/validate.js';
import type { Commit } from '../../sources/commit.js';
import { withSlashes } from '../../sources/names.js';
import type { Source, SourceFile } from '../../sources/source.js';
import type { Workspace } from '../../sources/workspace.js';
import { shellWord } from '../../support/shell.js';
import { quote, quoteAll } from '../../support/wording.js';

export interface LayeredSuite extends SuiteSettings {
  name: string;
  /** The baseline file's path, where `baseline` names none. */
  defaultBaseline: string;
  /** False where `name` picks another suite. */
  isPicked: boolean;
}

export interface PlannedSuite extends Suite, Pick<LayeredSuite, 'defaultBaseline'> {
  /** What to add to a `seg-eval` command for it to read this suite. */
  flags: string;
  /** The inputs or flags that lie over the config file. */
  overrides: Layer;
}

export interface Plan<S = PlannedSuite> extends RunSettings {
  /** The config file's top level beneath the inputs or flags, for the settings that a door has to itself. */
  given: Layer;
  configFile: string | undefined;
  suites: S[];
  /** Whether the config file has several suites, of which `name` may have picked one. */
  isOneOfMany: boolean;
}

/** How the gate was set up at another commit, with its paths taken from today's working directory. */
export interface Setup {
  commit: Commit;
  hasConfig: boolean;
  /** Its workflows lack the step that is running. */
  lacksStep: boolean;
  /** Its config file's top level beneath its inputs. */
  given: Layer;
  suites: PlannedSuite[];
  /** What each of today's suites was then, by today's name. */
  counterparts: Map<string, PlannedSuite>;
  /** The suites that ran then, and no longer do. */
  dropped: PlannedSuite[];
}

interface ConfigFile extends Config {
  file?: string;
}

export const configPaths = (overrides: Layer): string[] => {
  const { config } = runSchema.parse(overrides);
  return config === undefined ? CONFIG_NAMES : [config];
};

/** The first of these paths that is a file. */
export async function findConfig(source: Source, paths: string[]): Promise<SourceFile | undefined> {
  for (const path of paths) {
    const [file] = await source.find(path);
    if (file?.name === basename(withSlashes(path))) return file;
  }
  return undefined;
}

export async function readConfig(file: SourceFile | undefined): Promise<ConfigFile> {
  if (!file) return { top: {}, suites: [] };
  const { parseConfig } = await import('../../settings/config.js');
  return { ...parseConfig(await readText(file, 'utf-8'), file.path), file: file.path };
}

export async function loadConfig(workspace: Workspace, overrides: Layer): Promise<ConfigFile> {
  const paths = configPaths(overrides);
  const file = await findConfig(workspace, paths);
  if (file || overrides.config === undefined) return readConfig(file);
  throw new SegEvalError({ file: paths[0], message: 'Does not exist as a file. Correct `config`, or leave it out.' });
}

/** A suite's default baseline file. A long name is shortened, since file systems take names of up to 255 bytes. */
function defaultBaselineOf(suite: string): string {
  const name = suite.replace(/[^\w-]/gu, (odd) => `+${odd.codePointAt(0)?.toString(16)}`);
  const digest = (): string =>
    process.getBuiltinModule('node:crypto').createHash('sha256').update(suite).digest('hex').slice(0, 16);
  return `seg-eval.${name.length > 200 ? `${name.slice(0, 180)}+${digest()}` : name}.baseline.json`;
}

function flagsOf(overrides: Layer): string {
  const isRepeated = (key: string): boolean =>
    key === 'config' || (key in suiteSchema.shape && !key.startsWith('baseline'));
  return Object.entries(overrides)
    .filter(([key]) => isRepeated(key))
    .flatMap(([key, value]) =>
      linesOf([value].flat().map(String)).map((each) =>
        /^(true|false)$/i.test(each) ? ` --${key}=${each}` : ` --${key} ${shellWord(each)}`,
      ),
    )
    .join('');
}

/** These settings say which data a suite is about, so one value for several suites would make them the same. */
const OWN_TO_A_SUITE = ['gold', 'predicted', 'baseline', 'gold-field', 'predicted-field'];

function refuseMergingSuites(suites: Config['suites'], overrides: Layer, file: string | undefined): void {
  const key = OWN_TO_A_SUITE.find((each) => each in overrides && suites.some(([, own]) => each in own));
  if (key === undefined) return;
  throw new SegEvalError({
    file,
    message: `Gives its suites their own \`${key}\`, but the input or flag \`${key}\` would replace it in all of them. Remove the input or flag, or choose one suite with \`name\`.`,
  });
}

/** Every suite of a config file beneath the inputs or flags, whichever of them `name` picks. */
export function allSuites(config: Config, overrides: Layer): LayeredSuite[] {
  const { name: only } = runSchema.parse({ ...config.top, ...overrides });
  const isPicking = config.suites.some(([name]) => name === overrides.name);
  return (config.suites.length > 0 ? config.suites : [[only, {}] as const]).map(([name, own]) => {
    const isPicked = !isPicking || name === overrides.name;
    return {
      ...suiteSettings({ ...config.top, ...own, ...(isPicked && overrides) }),
      name,
      defaultBaseline: config.suites.length > 1 ? defaultBaselineOf(name) : DEFAULT_BASELINE,
      isPicked,
    };
  });
}

/** Lays valid inputs or flags over the config file. A suite may still lack `gold` or `predicted`. */
export async function layerSettings(workspace: Workspace, overrides: Layer): Promise<Plan<LayeredSuite>> {
  const config = await loadConfig(workspace, overrides);
  const given = { ...config.top, ...overrides };
  const suites = allSuites(config, overrides).filter(({ isPicked }) => isPicked);
  if (suites.length > 1) refuseMergingSuites(config.suites, overrides, config.file);
  return { ...runSchema.parse(given), given, configFile: config.file, suites, isOneOfMany: config.suites.length > 1 };
}

export function notSet(setting: string, suite?: string): SegEvalError {
  const where = suite === undefined ? '' : ` for suite ${quote(suite)}`;
  return new SegEvalError(`\`${setting}\` is not set${where}. Give it as an input or a flag, or in ${DEFAULT_CONFIG}.`);
}

export async function planRun(workspace: Workspace, overrides: Layer): Promise<Plan> {
  const plan = await layerSettings(workspace, overrides);
  const suites = plan.suites.map((suite): PlannedSuite => {
    const { gold, predicted, name } = suite;
    if (!gold || !predicted) throw notSet(gold ? 'predicted' : 'gold', plan.isOneOfMany ? name : undefined);
    return {
      ...suite,
      gold,
      predicted,
      overrides,
      flags: flagsOf(overrides) + (plan.isOneOfMany ? ` --name ${shellWord(name)}` : ''),
    };
  });
  return { ...plan, suites };
}

export function onlySuite<S extends { name: string }>({ suites }: Plan<S>): S {
  if (suites.length === 1) return suites[0];
  throw new SegEvalError(
    `The config file has several suites: ${quoteAll(suites.map(({ name }) => name))}. Choose one with \`--name\`.`,
  );
}

/** Where a baseline that is kept apart from the predictions is, or would be. */
export const baselinePathsOf = ({
  baseline,
  defaultBaseline,
}: Pick<PlannedSuite, 'baseline' | 'defaultBaseline'>): string[] => baseline ?? [defaultBaseline];
