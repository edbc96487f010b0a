import { groupGold } from '../core/corpus.js';
import { located, problemsOf, quoteAll } from '../core/errors.js';
import { readText } from '../formats/bytes.js';
import { readFiles } from '../formats/read.js';
import { alignBaseline, baselineFromPredictions } from '../gate/baseline.js';
import { isBaselineFile, readBaseline, refuseOnlyScores } from '../gate/baseline-file.js';
import { readOptions } from '../settings/options.js';
import { findAll, findRequired, shareAFile } from './load.js';
const sameFiles = (one, other) => one.length === other.length &&
    one.every((file, at) => file.name === other[at].name &&
        file.size === other[at].size &&
        Buffer.compare(file.read(), other[at].read()) === 0);
async function goldAt(commit, suite, loaded) {
    // Gold from a submodule or from LFS cannot be had at another commit, which costs only the count of its edits.
    try {
        const files = await findAll(commit, suite.gold);
        if (files.length === 0)
            return undefined;
        return sameFiles(files, loaded.goldFiles)
            ? loaded.evaluation.gold
            : groupGold(await readFiles(files, loaded.goldOptions));
    }
    catch (error) {
        problemsOf(error);
        return undefined;
    }
}
async function open(files, suite, loaded, commit) {
    const { gold } = loaded.evaluation;
    const [{ path }] = files;
    // A baseline file is UTF-8 whatever the charset of the data.
    const text = files.length === 1
        ? await readText(files[0], 'utf-8').catch((error) => (suite.charset === 'utf-8' ? Promise.reject(error) : ''))
        : '';
    if (isBaselineFile(text))
        return alignBaseline(readBaseline(text, path), gold, path);
    refuseOnlyScores(text, path);
    const corpus = await readFiles(files, readOptions(suite, 'predicted'), suite.charset === 'utf-8' ? text || undefined : undefined);
    const goldThen = commit && (await goldAt(commit, suite, loaded));
    return baselineFromPredictions({ corpus, goldThen, alwaysOutside: loaded.outside, onInvalid: suite['on-invalid'] }, gold);
}
const orUnusable = (opening) => opening.catch((error) => ({ unusable: located(problemsOf(error)[0]) }));
export async function isCommitted(host, patterns) {
    const head = await host.headCommit(patterns[0]);
    for (const pattern of patterns)
        if (await head?.has(pattern))
            return true;
    return false;
}
/** Finds the baseline where a change cannot have lowered it: at the base commit first. */
export async function lookUpBaseline(host, suite, loaded) {
    const patterns = suite.baseline ?? suite.predicted;
    const ref = suite['baseline-ref'];
    const commit = ref === 'workspace' ? undefined : await host.baseCommit(patterns[0], ref);
    const here = suite.baseline ? await findAll(host.workspace, suite.baseline) : loaded.predictedFiles;
    const isApart = !shareAFile(here, loaded.predictedFiles);
    const atBase = commit ? await findAll(commit, patterns) : [];
    if (commit && atBase.length > 0) {
        const baseline = await orUnusable(open(atBase, suite, loaded, commit));
        const editOf = async () => {
            if (here.length === 0)
                return { unusable: 'It is deleted.' };
            return sameFiles(atBase, here) ? undefined : orUnusable(open(here, suite, loaded));
        };
        const kept = isApart ? { edit: await editOf() } : undefined;
        return { baseline, source: `${quoteAll(patterns)} at ${commit.shortSha}`, commit, notices: [], kept };
    }
    if (!isApart || here.length === 0)
        return { absentAt: commit };
    const files = patterns.length > 1 ? await findRequired(host.workspace, patterns, '`baseline`') : here;
    return {
        baseline: await open(files, suite, loaded),
        source: `${quoteAll(patterns)} in the workspace`,
        notices: commit
            ? [`The base commit ${commit.shortSha} has no ${quoteAll(patterns)}, so the baseline is the workspace's.`]
            : [],
        kept: host.acceptance && (await isCommitted(host, patterns)) ? { edit: undefined } : undefined,
    };
}
