import { quoteAll, SegEvalError } from '../core/errors.js';
import { DEFAULT_BASELINE } from '../gate/baseline-file.js';
import { judge, passesAgainst, requireSomethingToGate, weakenings } from '../gate/judge.js';
import { breaksLimit, failsComparison } from '../gate/status.js';
import { isCommitted, lookUpBaseline } from './baseline-lookup.js';
import { refuseSelfComparison } from './load.js';
import { shellWord } from './suites.js';
const baselineCommand = ({ flags, baseline }) => `\`seg-eval baseline${flags}${baseline?.length === 1 ? ` --baseline ${shellWord(baseline[0])}` : ''}\``;
/** Compares a scored suite with its baseline, and applies the gate. */
export async function checkSuite(host, suite, loaded) {
    const { evaluation } = loaded;
    refuseSelfComparison(loaded);
    requireSomethingToGate(evaluation);
    const found = await lookUpBaseline(host, suite, loaded);
    if ('absentAt' in found)
        return { result: await withoutBaseline(host, suite, evaluation.result, found) };
    const { baseline, source, kept } = found;
    const { result, compared } = 'unusable' in baseline
        ? {
            result: { ...evaluation.result, failures: [`The baseline, ${source}, cannot be used. ${baseline.unusable}`] },
        }
        : judge(evaluation, baseline, source);
    result.notices = [...found.notices, ...result.notices];
    const edit = kept?.edit;
    const followsChange = edit !== undefined && !('unusable' in edit) && passesAgainst(evaluation, edit);
    if (edit)
        result.failures.push(...editFailures(evaluation, compared, edit, followsChange));
    const failed = failsComparison(result);
    const isLabelled = failed && (await host.acceptance?.isGiven()) === true;
    const isAccepted = isLabelled && (!kept || followsChange);
    result.status = breaksLimit(result) || (failed && !isAccepted) ? 'failed' : isAccepted ? 'accepted' : 'passed';
    if (failed && !isAccepted)
        result.advice = adviceOn(host, suite, result, { ...found, isLabelled, followsChange });
    return { result, compared };
}
function editFailures(evaluation, old, edit, followsChange) {
    if ('unusable' in edit)
        return [`This change leaves no usable baseline. ${edit.unusable}`];
    const faults = old ? weakenings(evaluation, old, edit) : [];
    if (faults.length > 0)
        return [`This change lowers the baseline itself: ${faults.join(', and ')}.`];
    const isNews = !followsChange && !(old && failsComparison(old));
    return isNews ? ['This change edits the baseline to one that its own predictions fail against.'] : [];
}
function adviceOn({ acceptance }, suite, { comparison }, { baseline, kept, commit, isLabelled, followsChange }) {
    const label = `the ${quoteAll([acceptance?.label ?? ''])} label`;
    const isPredictions = 'isFile' in baseline && !baseline.isFile;
    const refresh = isPredictions
        ? `copy the predictions to ${quoteAll(suite.baseline ?? [])}`
        : `run ${baselineCommand(suite)}`;
    const worst = comparison?.worst[0];
    const baselineFlags = [
        ...(suite.baseline ?? []).map((path) => ` --baseline ${shellWord(path)}`),
        commit ? ` --baseline-ref ${commit.shortSha}` : '',
    ].join('');
    const advice = worst
        ? [`To see a whole document, run \`seg-eval explain ${shellWord(worst.id)}${suite.flags}${baselineFlags}\`.`]
        : [];
    if (isLabelled)
        return [
            ...advice,
            `For ${label} to take effect, ${refresh} and commit the file. Otherwise every later change would fail for this one's drop.`,
        ];
    if (!acceptance)
        return [
            ...advice,
            `If the change is intended, ${suite.baseline ? refresh : 'commit the predictions'} to make it the new baseline.`,
        ];
    const steps = kept && !followsChange ? `${refresh}, commit the file and add ${label}` : `add ${label}`;
    return [...advice, `If the change is intended, ${steps} to the pull request.`];
}
async function withoutBaseline(host, suite, scored, { absentAt }) {
    const isMeant = host.toleratesNoBaseline ||
        (!suite.baseline &&
            (suite.limits.length > 0 || (absentAt !== undefined && (await isCommitted(host, suite.predicted)))));
    if (isMeant)
        return { ...scored, status: breaksLimit(scored) ? 'failed' : 'no-baseline' };
    const atBase = absentAt ? `at the base commit ${absentAt.shortSha}` : '';
    if (suite.baseline) {
        const where = `${atBase && `${atBase} or `}in the workspace, apart from the predictions themselves`;
        throw new SegEvalError(`There is no baseline ${quoteAll(suite.baseline)} ${where}. Correct the path, or create it with ${baselineCommand(suite)}.`);
    }
    const cause = absentAt
        ? `the predictions are not committed ${atBase}`
        : 'no base commit applies (`baseline-ref` names one)';
    const create = host.workspace.stat(DEFAULT_BASELINE)
        ? 'To use the file that is here,'
        : `Create one with ${baselineCommand(suite)}, commit it, and`;
    throw new SegEvalError(`There is no baseline: \`baseline\` is not set, and ${cause}. ${create} set \`baseline\` to ${DEFAULT_BASELINE}.`);
}
