import { problemsOf } from '../core/errors.js';
import { documentScores } from '../gate/document-scores.js';
import { emptySuite, resultOf } from '../gate/status.js';
import { loadSuite } from './load.js';
async function runSuite(host, suite, mode) {
    let loaded;
    try {
        loaded = await loadSuite(host.workspace, suite, host.progress);
        if (mode === 'score')
            return { suite, loaded, result: loaded.evaluation.result };
        host.progress?.('Comparing with the baseline', 0);
        const { checkSuite } = await import('./check.js');
        return { suite, loaded, ...(await checkSuite(host, suite, loaded)) };
    }
    catch (error) {
        const scored = loaded?.evaluation.result ?? emptySuite(suite.name);
        return { suite, loaded, result: { ...scored, status: 'error', errors: problemsOf(error) } };
    }
}
/** The one pipeline behind every door. One suite's bad input does not stop the others. */
export async function runPlan(host, plan, { mode, perDocument, provenance }) {
    const outcomes = [];
    for (const suite of plan.suites)
        outcomes.push(await runSuite(host, suite, mode));
    const suites = outcomes.map(({ result, loaded, compared }) => perDocument && loaded ? { ...result, documents: documentScores(loaded.evaluation, compared) } : result);
    const run = { plan, outcomes, result: resultOf(suites, { name: plan.name, ...provenance }) };
    const folder = plan['report-dir'];
    if (folder !== undefined)
        await (await import('./report-folder.js')).writeReports(host.workspace, folder, run);
    return run;
}
