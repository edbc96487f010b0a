import { predictionId } from '../model/document.js';
import { massesOf } from '../model/segmentation.js';
import { groupBy, range } from '../support/lists.js';
const mix = (hash, value) => {
    const product = Math.imul(hash ^ value, 0x9e3779b1);
    return product ^ (product >>> 15);
};
/** Tells that a document's gold changed. Baseline files hold it, so it can never change. */
export function fingerprint(references) {
    let total = 0;
    for (const { ends, types, times, passages } of references) {
        // Negative, so that no offset cancels it.
        let hash = -0x61c88647;
        const places = times ?? ends;
        for (let at = 0; at < places.length; at++)
            hash = mix(hash, places[at]);
        if (types)
            for (const atBoundary of types)
                hash = atBoundary.reduce(mix, mix(hash, -1));
        if (passages)
            hash = passages.spans.flat().reduce(mix, hash);
        total += hash >>> 2;
    }
    return total % 2 ** 30;
}
export function targetsIn({ task, documents }) {
    if (task !== 'passages')
        return documents.map((document, row) => ({
            id: document.id,
            document,
            references: document.references,
            rows: [row],
        }));
    const bySource = groupBy(range(documents.length), (row) => predictionId(documents[row]));
    return Array.from(bySource, ([id, rows]) => ({
        id,
        document: documents[rows[0]],
        references: rows.flatMap((row) => documents[row].references),
        rows,
    }));
}
const FEW_DOCUMENTS = 10;
const MANY_SEGMENTS = 100;
export function storedOf(gold, runs) {
    const isLong = ({ ends }) => gold.task === 'boundaries' &&
        ends.length >= (gold.documents.length < FEW_DOCUMENTS ? FEW_DOCUMENTS : MANY_SEGMENTS);
    const documents = targetsIn(gold).map(({ id, document, references, rows: [row] }) => ({
        id,
        runs: runs.map(({ predictions }) => predictions[row]),
        gold: fingerprint(references),
        duration: document.duration,
        goldMasses: isLong(references[0]) ? massesOf(references[0]) : undefined,
    }));
    return { documents, byOrder: gold.byOrder };
}
