import { quote, SegEvalError } from '../core/errors.js';
import { DEFAULT_BASELINE, isBaselineFile, refuseNewer, writeBaseline } from '../gate/baseline-file.js';
import { splitGlob } from '../sources/names.js';
export const defaultBaselinePath = ({ isOneOfMany }, { name }) => isOneOfMany
    ? `seg-eval.${name.replace(/[^\w-]/gu, (odd) => `+${odd.codePointAt(0)?.toString(16)}`)}.baseline.json`
    : DEFAULT_BASELINE;
/** Where each suite's baseline is to be written. */
export function baselinePaths(workspace, plan) {
    const owners = new Map();
    return plan.suites.map((suite) => {
        const [path, ...more] = suite.baseline ?? [defaultBaselinePath(plan, suite)];
        if (more.length > 0 || splitGlob(path) || /\.gz$/i.test(path)) {
            throw new SegEvalError(`A baseline is written to one plain JSON file. Set \`baseline\` to a path such as ${DEFAULT_BASELINE}.`);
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
export async function saveBaseline(workspace, path, evaluation) {
    const stats = workspace.stat(path);
    if (stats) {
        const [file] = stats.isFile() && stats.size < 500e6 ? await workspace.find(path) : [];
        const text = file ? new TextDecoder().decode(file.read()) : undefined;
        if (text === undefined || (text.trim() !== '' && !isBaselineFile(text))) {
            throw new SegEvalError({
                file: path,
                message: 'Is not a baseline file, so it was left as it is. Set `baseline` to a new path.',
            });
        }
        refuseNewer(text, path);
    }
    await workspace.write(path, writeBaseline(evaluation));
}
