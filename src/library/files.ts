import { resolve } from 'node:path';
import { recordsOf } from '../input/write.js';
import { allProblemsOf, SegEvalError } from '../model/errors.js';
import type { Result } from '../result/result.js';
import { errorResult } from '../result/status.js';
import { readAlone } from '../run/load.js';
import { localHost } from '../run/local-host.js';
import { runPlan } from '../run/pipeline.js';
import { planRun } from '../run/setup/suites.js';
import { COMMAND_SHAPE, READING_SETTINGS } from '../settings/schema.js';
import { aloneOptions } from '../settings/to-options.js';
import { suiteSettings } from '../settings/validate.js';
import { Workspace } from '../sources/workspace.js';
import { invalid } from './pair.js';
import { layerOf, type Settings } from './settings.js';

interface InFolder {
  /** The folder from which paths are read. Default: the current one. */
  cwd?: string;
}

export interface RunOptions extends Settings, InFolder {
  perDocument?: boolean;
}

function workspaceOf(options: InFolder | null): Workspace {
  const { cwd = process.cwd() } = options ?? {};
  if (typeof cwd !== 'string') throw invalid('cwd', cwd, 'a path');
  return new Workspace(resolve(cwd));
}

async function resultIn(workspace: Workspace, options: RunOptions, mode: 'score' | 'check'): Promise<Result> {
  try {
    const settings = layerOf(options, Object.keys(COMMAND_SHAPE), ['cwd', 'perDocument']);
    const plan = await planRun(workspace, settings);
    return (await runPlan(localHost(workspace), plan, { mode, perDocument: options.perDocument })).result;
  } catch (error) {
    const { replaceReports } = await import('../run/report-folder.js');
    await replaceReports(workspace, options, errorResult(allProblemsOf(error), { name: 'default' }));
    throw error;
  }
}

async function run(options: RunOptions, mode: 'score' | 'check'): Promise<Result> {
  const result = await resultIn(workspaceOf(options), options, mode);
  if (result.status === 'error') throw new SegEvalError(result.suites.flatMap(({ errors }) => errors));
  return result;
}

/** As `seg-eval score`. */
export const score = (options: RunOptions = {}): Promise<Result> => run(options, 'score');

/** As `seg-eval check`. A failed gate is a result; bad input throws. */
export const check = (options: RunOptions = {}): Promise<Result> => run(options, 'check');

export interface CorpusDocument {
  /** Absent where the files have no ids. */
  id?: string;
  annotator?: string;
  masses?: number[];
  /** In place of `masses`, in a corpus that has boundary types. */
  sets?: number[][];
  /** In place of `masses`, in seconds. */
  times?: number[];
  duration?: number;
}

export interface ReadCorpusOptions
  extends Pick<Settings, 'format' | 'preset' | 'idField' | 'unit' | 'charset' | 'separator' | 'threshold' | 'text'>,
    InFolder {
  /** The key, column or annotator to read. */
  field?: string;
}

/** Reads files in any format as plain records, which `evaluate` and `agreement` take. */
export async function readCorpus(
  path: string | readonly string[],
  options: ReadCorpusOptions = {},
): Promise<CorpusDocument[]> {
  const layer = layerOf(options, READING_SETTINGS, ['cwd', 'field']);
  const settings = suiteSettings({
    ...layer,
    ...layerOf({ gold: path, goldField: options.field }, ['gold', 'gold-field'], []),
  });
  if (!settings.gold) throw invalid('path', path, 'a file, folder or glob');
  const { gold } = await readAlone(
    workspaceOf(options),
    settings.gold,
    settings,
    aloneOptions(settings, settings['gold-field']),
  );
  return recordsOf(gold, gold.task === 'times' ? 'times' : gold.hasTypes ? 'sets' : 'masses');
}
