import { sameContent } from '../../sources/same-content.js';
import { isCommitted } from '../host.js';
import { findAll, shareAFile } from '../load.js';
import { baselinePathsOf } from '../setup/suites.js';
import { originOf } from './baseline.js';
import { openOrExplain } from './open-baseline.js';
/** Committed predictions become the next baseline by being merged. */
export const followsByItself = ({ origin, needsUpdating }) => origin === 'committed-predictions' && !needsUpdating;
/** Where a step writes over the committed predictions, those are as much a file to keep up as a baseline file is. */
async function committedPredictions(host, suite, loaded, source) {
    const place = { origin: 'committed-predictions', paths: suite.predicted };
    const head = host.review && (await host.headCommit(suite.predicted[0]));
    const committed = head ? await findAll(head, suite.predicted) : [];
    if (committed.length === 0 || sameContent(committed, await findAll(host.workspace, suite.predicted)))
        return { ...place, needsUpdating: false };
    const edit = sameContent(committed, source.files) ? undefined : await openOrExplain(committed, suite, loaded, head);
    return { ...place, needsUpdating: true, edit };
}
export async function nextBaselineOf(host, suite, loaded, source) {
    const { origin, commit } = source;
    if (!commit)
        return {
            origin,
            paths: source.paths,
            needsUpdating: host.review !== undefined && (await isCommitted(host, source.paths)),
        };
    const paths = baselinePathsOf(suite);
    const files = await findAll(host.workspace, paths);
    // Where the base has both, its file was taken because the committed predictions are only a sample.
    const isSample = origin === 'baseline-file' &&
        !source.reader.baseline &&
        files.length > 0 &&
        (await commit.has(source.reader.predicted[0]));
    const arePredictions = suite.baseline
        ? shareAFile(files, loaded.files.predicted)
        : (!isSample && (await isCommitted(host, suite.predicted))) || (!host.review && origin === 'committed-predictions');
    if (arePredictions)
        return committedPredictions(host, suite, loaded, source);
    if (files.length === 0) {
        // Limits alone are a gate, so a change may be accepted that keeps only those.
        const needsUpdating = suite.baseline !== undefined || suite.limits.length === 0;
        return { origin: 'baseline-file', paths, needsUpdating, edit: { unusable: 'It is deleted.' } };
    }
    const edit = sameContent(files, source.files) ? undefined : await openOrExplain(files, suite, loaded);
    return { origin: originOf(edit ?? source.baseline), paths, needsUpdating: true, edit };
}
