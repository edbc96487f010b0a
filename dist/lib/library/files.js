import { resolve } from 'node:path';
import { recordsOf } from '../input/write.js';
import { SegEvalError } from '../model/errors.js';
import { readAlone } from '../run/load.js';
import { localHost } from '../run/local-host.js';
import { runPlan } from '../run/pipeline.js';
import { planRun } from '../run/setup/suites.js';
import { aloneOptions } from '../settings/options.js';
import { COMMAND_SHAPE, READING_SETTINGS } from '../settings/schema.js';
import { suiteSettings } from '../settings/validate.js';
import { Workspace } from '../sources/workspace.js';
import { invalid } from './pair.js';
import { layerOf } from './settings.js';
function workspaceOf({ cwd = process.cwd() }) {
    if (typeof cwd !== 'string')
        throw invalid('cwd', cwd, 'a path');
    return new Workspace(resolve(cwd));
}
async function run(options, mode) {
    const settings = layerOf(options, Object.keys(COMMAND_SHAPE), ['cwd', 'perDocument']);
    const workspace = workspaceOf(options);
    const { result } = await runPlan(localHost(workspace), await planRun(workspace, settings), {
        mode,
        perDocument: options.perDocument,
    });
    if (result.status === 'error')
        throw new SegEvalError(result.suites.flatMap(({ errors }) => errors));
    return result;
}
/** As `seg-eval score`. */
export const score = (options = {}) => run(options, 'score');
/** As `seg-eval check`. A failed gate is a result; bad input throws. */
export const check = (options = {}) => run(options, 'check');
/** Reads files in any format as plain records, which `evaluate` and `agreement` take. */
export async function readCorpus(path, options = {}) {
    const layer = layerOf(options, READING_SETTINGS, ['cwd', 'field']);
    const settings = suiteSettings({
        ...layer,
        ...layerOf({ gold: path, goldField: options.field }, ['gold', 'gold-field'], []),
    });
    if (!settings.gold)
        throw invalid('path', path, 'a file, folder or glob');
    const { gold } = await readAlone(workspaceOf(options), settings.gold, settings, aloneOptions(settings, settings['gold-field']));
    return recordsOf(gold, gold.task === 'times' ? 'times' : gold.hasTypes ? 'sets' : 'masses');
}
