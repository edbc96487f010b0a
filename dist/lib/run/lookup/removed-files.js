import { posix } from 'node:path';
import { isStray } from '../../sources/names.js';
import { groupBy } from '../../support/lists.js';
import { baselinePathsOf } from '../setup/suites.js';
import { openOrExplain } from './open-baseline.js';
/** Each may cost a download. */
const MOST_TRIED = 12;
const DATA = /\.(jsonl?|csv|tsv|txt|parquet|gz)$/i;
const wordsOf = (path) => new Set(path.toLowerCase().match(/[\p{L}\p{N}]+/gu));
/** The share of their words that two paths have in common, with the last part counting twice. */
function likeness(path, others) {
    const shared = (one, other) => {
        const [a, b] = [wordsOf(one), wordsOf(other)];
        return [...a].filter((word) => b.has(word)).length / (new Set([...a, ...b]).size || 1);
    };
    return Math.max(...others.map((other) => shared(path, other) + shared(posix.basename(path), posix.basename(other))));
}
const foldersAbove = (path) => {
    const folder = posix.dirname(path);
    return /(^|\/)\.\.?$/.test(folder) ? [] : [folder, ...foldersAbove(folder)];
};
const blobsIn = async (commit, patterns) => new Set((await Promise.all(patterns.map((pattern) => commit.blobsOf(pattern)))).flat());
/** Gold that moved, and was corrected on the way, would otherwise fit best of all. */
function isNearlyGold({ runs: [run], comparable }, { reading }) {
    const same = reading.gold.documents.filter(({ references }, row) => String(references[0].ends) === String(run[row]?.ends));
    return same.length >= 0.9 * comparable;
}
/** Files and folders that may have been the baseline, each with its files, the likeliest first. */
async function candidates(base, head, suite, loaded) {
    const [before, now] = [await base.blobs(), await head.blobs()];
    const own = [...suite.predicted, ...baselinePathsOf(suite)];
    const [ownBlobs, goldBlobs] = [await blobsIn(head, own), await blobsIn(base, suite.gold)];
    const movedBlobs = new Set([...now].filter(([path]) => !before.has(path)).map(([, blob]) => blob));
    const extension = posix.extname(loaded.files.predicted[0].name);
    const isOurs = (path) => ownBlobs.has(before.get(path));
    const isOthers = (path) => goldBlobs.has(before.get(path)) || (!isOurs(path) && movedBlobs.has(before.get(path)));
    const removed = [...before.keys()].filter((path) => !now.has(path) && !isStray(posix.basename(path)) && (DATA.test(path) || posix.extname(path) === extension));
    const places = removed.flatMap((path) => isOthers(path) ? [] : [path, ...foldersAbove(path)].map((place) => ({ place, path })));
    const rank = ([place, paths]) => likeness(place, own) +
        Number(paths.some(isOurs)) +
        4 * Number(paths.length > 1 === loaded.files.predicted.length > 1);
    return Array.from(groupBy(places, ({ place }) => place), ([place, each]) => [place, each.map(({ path }) => path)])
        .filter(([place, paths]) => paths.length > 1 || place === paths[0])
        .map((candidate) => ({ candidate, rank: rank(candidate) }))
        .sort((a, b) => b.rank - a.rank)
        .slice(0, MOST_TRIED)
        .map(({ candidate }) => candidate);
}
/** A baseline file or predictions that the change removed, and that cover most of today's gold. `suite` has the base's gold. */
export async function removedBaseline(base, head, suite, loaded) {
    const hasGoldMoved = !(await base.has(suite.gold[0]));
    let best;
    for (const [path, paths] of await candidates(base, head, suite, loaded)) {
        const baseline = await openOrExplain(await base.pick(path, paths), suite, loaded, base);
        if ('unusable' in baseline ||
            baseline.comparable <= Math.max(baseline.added + baseline.edited, best?.baseline.comparable ?? 0))
            continue;
        if (hasGoldMoved && !baseline.isFile && isNearlyGold(baseline, loaded))
            continue;
        best = { path, baseline };
        if (baseline.added === 0)
            break;
    }
    return best;
}
