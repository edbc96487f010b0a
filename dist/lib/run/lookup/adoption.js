import { fingerprint } from '../../baseline/stored.js';
import { unlessBadInput } from '../../model/errors.js';
import { readOptions } from '../../settings/options.js';
import { holdsForMost } from '../../support/lists.js';
import { quoteAll } from '../../support/wording.js';
import { readAlone } from '../load.js';
import { setupAt } from '../setup/at-commit.js';
/** Most of today's documents were in a suite's gold at that commit. */
async function overlaps(commit, earlier, { reading }) {
    const options = { ...readOptions(earlier, 'gold'), groupBy: 'none' };
    const then = await unlessBadInput(readAlone(commit, earlier.gold, earlier, options));
    // Gold that is there and cannot be read is not proven to be another.
    if (!then)
        return commit.has(earlier.gold[0]);
    const known = new Set(then.gold.documents.map(({ references }) => fingerprint(references)));
    return holdsForMost(reading.gold.documents, ({ references }) => known.has(fingerprint(references)));
}
async function isNewGold(host, suite, loaded, { commit, suites }) {
    const head = await host.headCommit(suite.gold[0]);
    const blobs = (await Promise.all(suite.gold.map(async (pattern) => head?.blobsOf(pattern) ?? []))).flat();
    // Of gold that a step downloads, the base knows only the path.
    if (blobs.length === 0)
        return suites.length > 0 && suites.every(({ gold }) => String(gold) !== String(suite.gold));
    const known = new Set((await commit.blobs()).values());
    if (2 * blobs.filter((blob) => known.has(blob)).length > blobs.length)
        return false;
    for (const earlier of [suite, ...suites])
        if (await overlaps(commit, earlier, loaded))
            return false;
    return true;
}
/** A change may bring its own first baseline only where it cannot have shed another. */
export async function adoptionFailures(host, suite, loaded, added) {
    const setup = await setupAt(host, added.since, suite.overrides);
    const wasGated = setup.hasConfig || (!setup.lacksStep && (await host.workflows?.useActionAt(added.since)));
    if (!wasGated || (await isNewGold(host, suite, loaded, setup)))
        return [];
    return [
        `This change first adds ${quoteAll(added.paths)}, though the gate and this gold were there at ${added.since.shortSha}. No earlier predictions were found to compare with.`,
    ];
}
