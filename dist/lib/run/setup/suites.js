import { basename } from 'node:path';
import { readText } from '../../input/open/bytes.js';
import { SegEvalError } from '../../model/errors.js';
import { CONFIG_NAMES, DEFAULT_BASELINE, DEFAULT_CONFIG, runSchema, suiteSchema, } from '../../settings/schema.js';
import { linesOf } from '../../settings/syntax.js';
import { suiteSettings } from '../../settings/validate.js';
import { withSlashes } from '../../sources/names.js';
import { quote, quoteAll } from '../../support/wording.js';
export const configPaths = (overrides) => {
    const { config } = runSchema.parse(overrides);
    return config === undefined ? CONFIG_NAMES : [config];
};
/** The first of these paths that is a file. */
export async function findConfig(source, paths) {
    for (const path of paths) {
        const [file] = await source.find(path);
        if (file?.name === basename(withSlashes(path)))
            return file;
    }
    return undefined;
}
export async function readConfig(file) {
    if (!file)
        return { top: {}, suites: [] };
    const { parseConfig } = await import('../../settings/config.js');
    return { ...parseConfig(await readText(file, 'utf-8'), file.path), file: file.path };
}
export async function loadConfig(workspace, overrides) {
    const paths = configPaths(overrides);
    const file = await findConfig(workspace, paths);
    if (file || overrides.config === undefined)
        return readConfig(file);
    throw new SegEvalError({ file: paths[0], message: 'Does not exist as a file. Correct `config`, or leave it out.' });
}
/** File systems take names of up to 255 bytes. */
function baselineOf(suite) {
    const name = suite.replace(/[^\w-]/gu, (odd) => `+${odd.codePointAt(0)?.toString(16)}`);
    const digest = () => process.getBuiltinModule('node:crypto').createHash('sha256').update(suite).digest('hex').slice(0, 16);
    return `seg-eval.${name.length > 200 ? `${name.slice(0, 180)}+${digest()}` : name}.baseline.json`;
}
export const shellWord = (word) => /^[\w./@%+=:,][\w./@%+=:,-]*$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
function flagsOf(overrides) {
    const isRepeated = (key) => key === 'config' || (key in suiteSchema.shape && !key.startsWith('baseline'));
    return Object.entries(overrides)
        .filter(([key]) => isRepeated(key))
        .flatMap(([key, value]) => linesOf([value].flat().map(String)).map((each) => /^(true|false)$/i.test(each) ? ` --${key}=${each}` : ` --${key} ${shellWord(each)}`))
        .join('');
}
/** These say which data a suite is about. */
const OWN_TO_A_SUITE = ['gold', 'predicted', 'baseline', 'gold-field', 'predicted-field'];
function refuseMergingSuites(suites, overrides, file) {
    const key = OWN_TO_A_SUITE.find((each) => each in overrides && suites.some(([, own]) => each in own));
    if (key === undefined)
        return;
    throw new SegEvalError({
        file,
        message: `Gives its suites their own \`${key}\`, which the input or flag \`${key}\` would replace in all of them. Leave that out, or choose one suite with \`name\`.`,
    });
}
/** Every suite of a config file beneath the inputs or flags, whichever of them `name` picks. */
export function allSuites(config, overrides) {
    const { name: only } = runSchema.parse({ ...config.top, ...overrides });
    const isPicking = config.suites.some(([name]) => name === overrides.name);
    return (config.suites.length > 0 ? config.suites : [[only, {}]]).map(([name, own]) => {
        const isPicked = !isPicking || name === overrides.name;
        return {
            ...suiteSettings({ ...config.top, ...own, ...(isPicked && overrides) }),
            name,
            defaultBaseline: config.suites.length > 1 ? baselineOf(name) : DEFAULT_BASELINE,
            isPicked,
        };
    });
}
/** Lays valid inputs or flags over the config file. A suite may still lack `gold` or `predicted`. */
export async function layerSettings(workspace, overrides) {
    const config = await loadConfig(workspace, overrides);
    const given = { ...config.top, ...overrides };
    const suites = allSuites(config, overrides).filter(({ isPicked }) => isPicked);
    if (suites.length > 1)
        refuseMergingSuites(config.suites, overrides, config.file);
    return { ...runSchema.parse(given), given, configFile: config.file, suites, isOneOfMany: config.suites.length > 1 };
}
export function notSet(setting, suite) {
    const where = suite === undefined ? '' : ` for suite ${quote(suite)}`;
    return new SegEvalError(`\`${setting}\` is not set${where}. Give it as an input or a flag, or in ${DEFAULT_CONFIG}.`);
}
export async function planRun(workspace, overrides) {
    const plan = await layerSettings(workspace, overrides);
    const suites = plan.suites.map((suite) => {
        const { gold, predicted, name } = suite;
        if (!gold || !predicted)
            throw notSet(gold ? 'predicted' : 'gold', plan.isOneOfMany ? name : undefined);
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
export function onlySuite({ suites }) {
    if (suites.length === 1)
        return suites[0];
    throw new SegEvalError(`The config file has several suites: ${quoteAll(suites.map(({ name }) => name))}. Choose one with \`--name\`.`);
}
/** Where a baseline that is kept apart from the predictions is, or would be. */
export const baselinePathsOf = ({ baseline, defaultBaseline, }) => baseline ?? [defaultBaseline];
