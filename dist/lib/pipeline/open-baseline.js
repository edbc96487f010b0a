import { groupGold } from '../core/corpus.js';
import { located, problemsOf, SegEvalError } from '../core/errors.js';
import { readText } from '../formats/bytes.js';
import { readFiles } from '../formats/read.js';
import { alignBaseline, baselineFromPredictions } from '../gate/baseline.js';
import { isBaselineFile, readBaseline, refuseOnlyScores } from '../gate/baseline-file.js';
import { readOptions } from '../settings/options.js';
import { findAll, sameFiles } from './load.js';
async function unlessBadInput(reading) {
    try {
        return await reading;
    }
    catch (error) {
        if (error instanceof SegEvalError)
            return undefined;
        throw error;
    }
}
async function goldAt(commit, suite, { goldFiles, goldOptions, evaluation }) {
    const files = await findAll(commit, suite.gold);
    if (files.length === 0)
        return undefined;
    return sameFiles(files, goldFiles) ? evaluation.gold : groupGold(await readFiles(files, goldOptions));
}
/** Reads a baseline file or earlier predictions. `commit` is where they came from, if not from the workspace. */
export async function openBaseline(files, suite, loaded, commit) {
    const { gold } = loaded.evaluation;
    const [{ path }] = files;
    // A baseline file is UTF-8 whatever the charset of the data. Any fault shows again when it is read as predictions.
    const text = files.length === 1 ? await unlessBadInput(readText(files[0], 'utf-8')) : undefined;
    if (text !== undefined && isBaselineFile(text))
        return alignBaseline(readBaseline(text, path), gold, path);
    if (text !== undefined)
        refuseOnlyScores(text, path);
    const corpus = await readFiles(files, readOptions(suite, 'predicted'), suite.charset === 'utf-8' ? text : undefined);
    // Gold from a submodule or from LFS cannot be had at another commit, which only makes the comparison stricter.
    const goldThen = commit && (await unlessBadInput(goldAt(commit, suite, loaded)));
    return baselineFromPredictions({ corpus, goldThen, onInvalid: suite['on-invalid'] }, gold);
}
export const openOrExplain = (...parameters) => openBaseline(...parameters).catch((error) => ({ unusable: located(problemsOf(error)[0]) }));
