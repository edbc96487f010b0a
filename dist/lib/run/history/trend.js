import { headerOf, recordedBasis, recordedScores } from '../../baseline/file.js';
import { storedOf } from '../../baseline/stored.js';
import { unlessBadInput } from '../../model/errors.js';
import { bytesOf, loadSuite } from '../load.js';
import { baselinePathsOf } from '../setup/suites.js';
import { readHistory } from './baseline-file.js';
import { versionsOfPredictions } from './versions.js';
const MOST_POINTS = 50;
/** Scores each version against the gold of its time, or today's where that was not committed. */
export async function scoreVersions(workspace, versions) {
    const points = [];
    for (const { commit, date, subject, files, reader } of versions) {
        const find = async (pattern) => reader.predicted.includes(pattern) || (await files.has(pattern)) ? files.find(pattern) : workspace.find(pattern);
        const loaded = await unlessBadInput(loadSuite({ find }, reader));
        if (!loaded)
            continue;
        const text = headerOf(storedOf(loaded.reading.gold, loaded.reading.runs), loaded.result);
        points.push({ commit, date, subject, scores: recordedScores(text) ?? {}, basis: recordedBasis(text) });
    }
    return points;
}
/** The baseline's scores over time, for a report. Unchanged predictions are worth no download. */
export async function trendOf(host, suite, loaded, check) {
    const { source, judgement } = check;
    if (source?.origin === 'baseline-file')
        return readHistory(host.workspace, baselinePathsOf(suite)[0], MOST_POINTS);
    if (source?.origin !== 'committed-predictions' || !source.commit || !judgement)
        return [];
    const mayFetch = [...judgement.comparison.movements.values()].some(({ worse, better }) => worse.length + better > 0);
    const request = { tip: source.tip ?? source.commit, bytes: bytesOf(loaded.files), mayFetch };
    // A chart is no reason to lose the verdict.
    const versions = await versionsOfPredictions(host, source.reader, request).catch(() => []);
    return scoreVersions(host.workspace, versions ?? []);
}
