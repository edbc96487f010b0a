import { emptySuite, failsComparison, withStatus } from '../../result/status.js';
import { withSlashes } from '../../sources/names.js';
import { sameContent } from '../../sources/same-content.js';
import { asBaseline, regresses } from '../history/drift.js';
import { findAll, refuseSelfComparison } from '../load.js';
import { baselineAt, baselineCommit, predictionsAt } from '../lookup/baseline.js';
import { setupAt } from '../setup/at-commit.js';
import { labelState } from './acceptance.js';
import { acceptAdvice, explainAdvice, outgrownAdvice, refreshAdvice } from './advice.js';
import { checkAgainst, withDrift } from './against.js';
import { causeOfFailing, failuresByEarlierRules } from './earlier-rules.js';
import { requireSomethingToGate } from './judge.js';
/** Against the baseline at `commit`, which by default is the base. */
const againstBaseline = (host, commit) => async (suite, loaded) => {
    const source = await baselineAt(host, suite, loaded, commit ?? (await baselineCommit(host, suite)));
    return withDrift(host, loaded, await checkAgainst(host, suite, loaded, source));
};
/** By today's rules, and by those of `setup` where they differ. */
async function byBothRules(host, suite, loaded, setup, checker) {
    const check = await checker(suite, loaded);
    const failures = [...check.result.failures, ...(await failuresByEarlierRules(host, suite, setup, checker))];
    return { ...check, result: { ...check.result, failures } };
}
/** Against what a commit predicted, if predictions are committed, and else against its baseline. */
async function againstCommit(host, suite, loaded, commit) {
    const head = await host.headCommit(suite.predicted[0]);
    const areCommitted = head && sameContent(await findAll(head, suite.predicted), await findAll(host.workspace, suite.predicted));
    const checker = async (each, scored) => {
        const predictions = areCommitted && (await predictionsAt(host, each, scored, commit));
        return checkAgainst(host, each, scored, predictions || (await baselineAt(host, each, scored, commit)));
    };
    return byBothRules(host, suite, loaded, await setupAt(host, commit, suite.overrides), checker);
}
/** Which files the label lets a later commit change: the baseline, to one that is as good as these predictions. */
function updatableBy({ nextBaseline }, loaded) {
    const { edit, origin, paths = [] } = nextBaseline ?? {};
    if (edit && ('unusable' in edit || edit.added > 0 || regresses(loaded, asBaseline(loaded), edit)))
        return () => false;
    const own = origin === 'committed-predictions' ? [] : paths.map(withSlashes);
    const data = new Set([...loaded.files.gold, ...loaded.files.predicted].map(({ path }) => withSlashes(path)));
    // Another suite's baseline is for that suite to judge.
    return (path) => own.includes(path) || (/(^|[./])baseline\.json$/.test(path) && !data.has(path));
}
async function pendingChecks(host, suite, loaded) {
    const { review } = host;
    const [path] = suite.baseline ?? suite.predicted;
    const approvals = async () => (await review?.approvals(path)) ?? [];
    const whole = await byBothRules(host, suite, loaded, await review?.baseSetup(), againstBaseline(host));
    const ahead = suite['baseline-ref'] === undefined && whole.source?.commit ? review?.entryAhead(path) : undefined;
    if (!ahead || ahead.sha === (await baselineCommit(host, suite))?.sha)
        return [{ check: whole, approvals }];
    // The gain of an entry ahead must not pay for this one's drop.
    const againstAhead = againstBaseline(host, ahead);
    const own = async () => (await approvals()).filter(({ isOwn }) => isOwn).map((approval) => ({ ...approval, isAlone: true }));
    return [
        { check: whole, approvals },
        {
            check: await byBothRules(host, suite, loaded, await setupAt(host, ahead, suite.overrides), againstAhead),
            approvals: own,
        },
    ];
}
async function conclude(host, suite, loaded, { check, approvals }) {
    const { result, source, nextBaseline, isNextBaselineReady } = check;
    const concluded = (advice, isAccepted = false) => ({
        ...check,
        result: withStatus({ ...result, advice }, isAccepted),
    });
    if (!failsComparison(result))
        return concluded(nextBaseline ? refreshAdvice(suite, result, nextBaseline) : result.advice);
    const state = await labelState(await approvals(), {
        async holdsUpAgainst(commit) {
            const later = await againstCommit(host, suite, loaded, commit);
            return later.judgement !== undefined && !failsComparison(later.result);
        },
        mayUpdate: updatableBy(check, loaded),
    });
    if (state === 'covers' && isNextBaselineReady)
        return concluded([], true);
    if (check.isOnlyOutgrown && nextBaseline)
        return concluded([outgrownAdvice(suite, nextBaseline)]);
    const accepting = acceptAdvice(suite, { label: host.review?.label, state, nextBaseline, isNextBaselineReady });
    return concluded([...explainAdvice(suite, result, source?.commit), accepting]);
}
/** Compares a scored suite with its baseline, and applies the gate. */
export async function checkSuite(host, suite, loaded) {
    refuseSelfComparison(loaded);
    requireSomethingToGate(loaded);
    const checks = [];
    for (const pending of await pendingChecks(host, suite, loaded))
        checks.push(await conclude(host, suite, loaded, pending));
    const withThe = (status) => checks.find(({ result }) => result.status === status);
    return withThe('failed') ?? withThe('accepted') ?? checks[0];
}
/** Judges a suite that the change drops as if it had stayed. Nothing if it passes, since no verdict then changes. */
export async function checkDropped(host, suite, { commit }) {
    const cause = await causeOfFailing(host, suite, againstBaseline(host));
    if (cause === undefined)
        return undefined;
    const state = await labelState((await host.review?.approvals(suite.predicted[0])) ?? [], {
        holdsUpAgainst: async (labelled) => (await setupAt(host, labelled, suite.overrides)).dropped.every(({ name }) => name !== suite.name),
        mayUpdate: () => false,
    });
    const failures = [`This change drops the suite, which fails by the rules at ${commit.shortSha}: ${cause}`];
    const advice = state === 'covers' ? [] : [acceptAdvice(suite, { label: host.review?.label, state, isNextBaselineReady: true })];
    return withStatus({ ...emptySuite(suite.name), failures, advice }, state === 'covers');
}
