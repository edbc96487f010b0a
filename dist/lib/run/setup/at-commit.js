import { isAbsolute, posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { unlessBadInput } from '../../model/errors.js';
import { withSlashes } from '../../sources/names.js';
import { isCommitted } from '../host.js';
import { allSuites, configPaths, findConfig, loadConfig, readConfig, } from './suites.js';
/** A config file of the same name that has been removed since, as when its project's folder moved. */
async function movedConfig(host, commit, path) {
    const head = await host.headCommit(path);
    if (!head)
        return undefined;
    const [before, now] = [await commit.blobs(), await head.blobs()];
    const removed = [...before.keys()].filter((each) => !now.has(each) && posix.basename(each) === posix.basename(path));
    const same = removed.length > 1 ? removed.filter((each) => before.get(each) === now.get(path)) : removed;
    if (same.length !== 1)
        return undefined;
    const folder = same[0].endsWith(`/${path}`) ? same[0].slice(0, -path.length) : '.';
    return { file: await findConfig(commit, same), folder };
}
const within = (folder, path) => folder === '.' || isAbsolute(path) ? path : posix.join(folder, withSlashes(path));
async function configAt(host, commit, inputs, today) {
    const folder = typeof inputs['working-directory'] === 'string' ? inputs['working-directory'] : '.';
    const file = await findConfig(commit, configPaths(inputs).map((path) => within(folder, path)));
    if (file || today === undefined)
        return { file, folder };
    if (!(await isCommitted(host, [today])))
        return { file: await findConfig(host.workspace, [today]), folder, isUncommitted: true };
    return (await movedConfig(host, commit, today)) ?? { file, folder };
}
function planned(suite, folder, overrides) {
    const moved = (paths) => paths?.map((path) => within(folder, path));
    const [gold, predicted] = [moved(suite.gold), moved(suite.predicted)];
    if (!gold || !predicted)
        return [];
    const paths = { text: moved(suite.text), baseline: moved(suite.baseline), vocabulary: moved(suite.vocabulary) };
    const defaultBaseline = within(folder, suite.defaultBaseline);
    return [{ ...suite, ...paths, gold, predicted, defaultBaseline, overrides, flags: '' }];
}
/** The surest sign first that two suites are one, since a change may rename a suite or move its files. */
const SIGNS = [
    ['name', 'predicted'],
    ['gold', 'predicted', 'predicted-field'],
    ['name'],
    ['predicted'],
    ['gold'],
];
/** Pairs each of today's suites with the earlier one that it continues. */
function pairUp(earlier, today) {
    const pairs = new Map();
    for (const keys of SIGNS) {
        for (const then of earlier) {
            const now = today.find((each) => !pairs.has(each) && keys.every((key) => isDeepStrictEqual(each[key], then[key])));
            if (now && ![...pairs.values()].includes(then))
                pairs.set(now, then);
        }
    }
    return pairs;
}
async function readSetup(host, commit, overrides) {
    const ownConfig = await loadConfig(host.workspace, overrides);
    const ownInputs = { ...overrides, 'working-directory': '.' };
    const inputs = host.workflows ? await host.workflows.inputsAt(commit) : ownInputs;
    const { file, folder, isUncommitted } = await configAt(host, commit, inputs ?? ownInputs, ownConfig.file);
    const facts = { commit, hasConfig: file !== undefined && !isUncommitted, lacksStep: inputs === undefined };
    const config = await unlessBadInput(readConfig(file));
    // A damaged config judged nothing, and must not block its repair.
    if (!config || (!file && !inputs))
        return { ...facts, given: {}, suites: [], counterparts: new Map(), dropped: [] };
    const earlier = allSuites(config, inputs ?? overrides);
    const pairs = [...pairUp(earlier, allSuites(ownConfig, overrides))];
    const plan = (suite) => planned(suite, folder, overrides);
    // With the same `name`, a suite that this job leaves out is another job's.
    const isNarrowed = inputs !== undefined && inputs.name !== overrides.name;
    const stillRuns = (suite) => pairs.some(([now, then]) => then === suite && (!isNarrowed || now.isPicked || !then.isPicked));
    return {
        ...facts,
        given: { ...config.top, ...(inputs ?? overrides) },
        suites: earlier.flatMap(plan),
        counterparts: new Map(pairs.flatMap(([now, then]) => plan(then).map((suite) => [now.name, suite]))),
        dropped: earlier.filter((suite) => !stillRuns(suite)).flatMap(plan),
    };
}
const setups = new WeakMap();
/** `overrides` are today's inputs or flags. */
export function setupAt(host, commit, overrides) {
    const setup = setups.get(commit) ?? readSetup(host, commit, overrides);
    setups.set(commit, setup);
    return setup;
}
