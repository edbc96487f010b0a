import { failsComparison } from '../../result/status.js';
import { quoteAll } from '../../support/wording.js';
import { replay } from '../history/drift.js';
import { openVersions, versionsOfPredictions } from '../history/versions.js';
import { isCommitted } from '../host.js';
import { bytesOf, findAll } from '../load.js';
import { adoptionFailures } from '../lookup/adoption.js';
import { sourceNotices, sourceText } from '../lookup/baseline.js';
import { followsByItself, nextBaselineOf } from '../lookup/next-baseline.js';
import { firstRunAdvice, ITSELF, noBaselineError } from './advice.js';
import { applyRules, judge, judgeEdit } from './judge.js';
import { outgrownFailures } from './uncompared.js';
/** Passes only where that is plainly meant, and says what would give later runs a baseline. */
async function withoutBaseline(host, suite, loaded, absence) {
    const { result } = loaded;
    const { absentAt: since, isItself } = absence;
    if (isItself)
        return { ...result, notices: [ITSELF, ...result.notices] };
    if (since && !suite.baseline && (await isCommitted(host, suite.predicted))) {
        const failures = await adoptionFailures(host, suite, loaded, { paths: suite.predicted, since });
        return { ...result, failures, advice: [firstRunAdvice(suite, true)] };
    }
    if (host.toleratesNoBaseline || (!suite.baseline && suite.limits.length > 0))
        return { ...result, advice: [firstRunAdvice(suite, false)] };
    throw noBaselineError(suite, absence, (await findAll(host.workspace, suite.baseline ?? [])).length > 0);
}
export async function checkAgainst(host, suite, loaded, source) {
    if ('absentAt' in source)
        return { result: await withoutBaseline(host, suite, loaded, source), isNextBaselineReady: true };
    const { result, judgement } = judge(loaded, source.baseline, sourceText(source));
    const nextBaseline = await nextBaselineOf(host, suite, loaded, source);
    const edit = nextBaseline.edit && judgeEdit(loaded, judgement, nextBaseline.edit);
    const { paths, newSince: since } = source;
    const adoption = since && (await isCommitted(host, paths)) ? await adoptionFailures(host, suite, loaded, { paths, since }) : [];
    const kept = nextBaseline.edit ?? source.baseline;
    const outgrown = 'unusable' in kept || followsByItself(nextBaseline) || host.updatesBaseline ? [] : outgrownFailures(kept);
    const failures = [...result.failures, ...(edit?.failures ?? []), ...adoption];
    return {
        result: {
            ...result,
            notices: [...sourceNotices(source), ...result.notices],
            failures: [...failures, ...outgrown],
        },
        judgement,
        source,
        nextBaseline,
        isNextBaselineReady: !nextBaseline.needsUpdating ||
            (outgrown.length === 0 && (edit ? edit.admitsPredictions : !failsComparison(result))),
        isOnlyOutgrown: outgrown.length > 0 && !failsComparison({ ...result, failures }),
    };
}
const noting = (check, notice) => ({
    ...check,
    result: { ...check.result, notices: [notice, ...check.result.notices] },
});
const hasLoss = ({ comparison }) => [...comparison.movements.values()].some(({ worse }) => worse.length > 0);
/** A baseline that follows the change would let small drops add up, so its last real move is a baseline too. */
export async function withDrift(host, loaded, check) {
    const { source, judgement, nextBaseline } = check;
    if (!source?.commit || (source.origin !== 'committed-predictions' && !nextBaseline?.edit))
        return check;
    if (!judgement || !hasLoss(judgement) || failsComparison(check.result))
        return check;
    const versions = await versionsOfPredictions(host, source.reader, {
        tip: source.commit,
        bytes: bytesOf(loaded.files),
        mayFetch: true,
        paths: source.paths,
    });
    if (!versions)
        return noting(check, `Git could not fetch earlier versions of ${quoteAll(source.paths)}, so only the base commit's was compared.`);
    const opened = versions.length > 1 ? await openVersions(versions, loaded) : [];
    if (opened.length < 2)
        return check;
    const { version, baseline } = replay(loaded, opened);
    const held = {
        ...source,
        baseline: { ...judgement.baseline, runs: baseline.runs, isFile: baseline.isFile },
        paths: version.reader.predicted,
        commit: version.files,
        tip: source.commit,
    };
    if (!failsComparison(applyRules(loaded, held.baseline)))
        return check;
    return noting({
        ...judge(loaded, held.baseline, sourceText(held)),
        source: held,
        nextBaseline,
        isNextBaselineReady: !nextBaseline?.needsUpdating || (nextBaseline.edit !== undefined && check.isNextBaselineReady),
    }, `This change passes against ${source.commit.shortSha}, but small drops have added up since ${version.files.shortSha}, which is the baseline here.`);
}
