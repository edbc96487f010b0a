import { SegEvalError } from '../../model/errors.js';
import { isGain, isGated, metricsOf } from '../../result/status.js';
import { quote, quoteAll } from '../../support/wording.js';
import { followsByItself } from '../lookup/next-baseline.js';
import { shellWord } from '../setup/suites.js';
const baselineFlags = ({ baseline = [] }) => baseline.map((path) => ` --baseline ${shellWord(path)}`).join('');
const baselineCommand = (suite) => `\`seg-eval baseline${suite.flags}${baselineFlags(suite)}\``;
export function explainAdvice(suite, { comparison }, commit) {
    // Other ids could not be pasted from a report into a shell.
    const worst = comparison?.worst.find(({ id }) => !/^-|[`\p{Cc}]/u.test(id));
    const flags = suite.flags + baselineFlags(suite) + (commit ? ` --baseline-ref ${commit.shortSha}` : '');
    return worst ? [`To see a whole document, run \`seg-eval explain ${shellWord(worst.id)}${flags}\`.`] : [];
}
function refreshStep(suite, { origin, paths }) {
    if (origin === 'baseline-file')
        return `run ${baselineCommand(suite)}`;
    return origin === 'other-predictions'
        ? `copy the predictions to ${quoteAll(paths)}`
        : `make ${quoteAll(paths)} again`;
}
/** A baseline apart from the predictions guards only what it holds. */
export function refreshAdvice(suite, result, nextBaseline) {
    const gated = metricsOf(result).flatMap(([, metric]) => (isGated(metric) ? metric : []));
    const hasGain = gated.some(isGain);
    const unguarded = [
        ...(hasGain && gated.every(({ verdict }) => verdict !== 'tolerated') ? ['this gain'] : []),
        ...((result.comparison?.compared ?? 0) < result.documentCount ? ['the documents that were not compared'] : []),
    ];
    if (unguarded.length === 0 || followsByItself(nextBaseline) || nextBaseline.edit)
        return [];
    return [`To guard ${unguarded.join(' and ')} from now on, ${refreshStep(suite, nextBaseline)} and commit the file.`];
}
export const outgrownAdvice = (suite, nextBaseline) => `To take in the new documents, ${refreshStep(suite, nextBaseline)} and commit the file.`;
export function acceptAdvice(suite, { label, state, nextBaseline, isNextBaselineReady }) {
    const refresh = nextBaseline && refreshStep(suite, nextBaseline);
    if (label === undefined) {
        const step = nextBaseline?.origin === 'committed-predictions' ? undefined : refresh;
        return `If the change is intended, ${step ?? 'commit the predictions'} to make it the new baseline.`;
    }
    if (state === 'covers') {
        return `For the ${quote(label)} label to take effect, ${refresh} and commit the file. Otherwise every later change would fail for this one's drop.`;
    }
    const first = `If the change is intended, ${isNextBaselineReady ? '' : `${refresh}, commit the file and `}`;
    return state === 'absent'
        ? `${first}add the ${quote(label)} label to the pull request.`
        : `The ${quote(label)} label covers only the commit that it was applied to, and those shown to be no worse. ${first}remove the label and add it again.`;
}
export const ITSELF = 'The base is the checked-out commit and the predictions are as committed there, so nothing can differ. Name an earlier commit with `baseline-ref`.';
export const firstRunAdvice = (suite, isFirstCommit) => isFirstCommit
    ? `This change first commits ${quoteAll(suite.predicted)}. Later changes will be compared with it.`
    : `To compare later changes with these predictions, commit the file that ${baselineCommand(suite)} writes.`;
export function noBaselineError(suite, { absentAt }, exists) {
    const create = baselineCommand({ ...suite, baseline: exists ? undefined : suite.baseline });
    if (exists)
        return new SegEvalError(`The predictions cannot be their own baseline. Leave \`baseline\` out, and create one with ${create}.`);
    if (suite.baseline) {
        const atBase = absentAt ? ` or at the base commit ${absentAt.shortSha}` : '';
        return new SegEvalError(`There is no baseline ${quoteAll(suite.baseline)} in the workspace${atBase}. Correct the path, or create it with ${create}.`);
    }
    const cause = absentAt
        ? `the predictions are not at the base commit ${absentAt.shortSha}`
        : 'no base commit applies (`baseline-ref` names one)';
    return new SegEvalError(`There is no baseline: ${cause}, and there is no ${quote(suite.defaultBaseline)}. Create that file with ${create}, and commit it.`);
}
