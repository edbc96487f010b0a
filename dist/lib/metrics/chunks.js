import { chunksOf } from '../model/segmentation.js';
import { firstWhere } from '../support/lists.js';
import { counter } from './counter.js';
/** Spans in order of their starts, with those that touch or overlap joined. */
function merged(spans) {
    const union = [];
    for (const [start, end] of spans) {
        const last = union.at(-1);
        if (last && start <= last[1])
            last[1] = Math.max(last[1], end);
        else
            union.push([start, end]);
    }
    return union;
}
const sizeOf = (spans) => spans.reduce((size, [start, end]) => size + end - start, 0);
const unionOf = (one, other) => merged([...one, ...other].sort((a, b) => a[0] - b[0]));
/** The questions on one text share its chunks, which are then walked once. */
const indexes = new WeakMap();
function indexOf(chunks) {
    let index = indexes.get(chunks);
    if (!index) {
        let reach = 0;
        const reaches = chunks.map(([, end]) => (reach = Math.max(reach, end)));
        index = { reaches, size: sizeOf(chunks), covered: sizeOf(merged(chunks)) };
        indexes.set(chunks, index);
    }
    return index;
}
/** Whether one chunk holds all of a span. */
export function isIntact(chunks, [start, end]) {
    const startedBy = firstWhere(chunks.length, (at) => chunks[at][0] > start);
    return startedBy > 0 && indexOf(chunks).reaches[startedBy - 1] >= end;
}
/** The chunks that share a unit with a span. */
export function chunksTouching(chunks, [start, end]) {
    const { reaches } = indexOf(chunks);
    const first = firstWhere(chunks.length, (at) => reaches[at] > start);
    const past = firstWhere(chunks.length, (at) => chunks[at][0] >= end);
    return chunks.slice(first, past).filter((chunk) => chunk[1] > start);
}
export const retrieval = counter([
    'intact', // Gold's passages or sections that lie wholly inside one chunk.
    'passages',
    'found', // The units of a question's passages that chunks cover.
    'fetched', // The units of those passages and of all chunks that overlap them.
    'chunkUnits',
    'coveredUnits',
], (gold, predicted) => {
    const chunks = chunksOf(predicted);
    const { spans = [], cores = chunksOf(gold), share = 1 } = gold.passages ?? {};
    const { size, covered } = indexOf(chunks);
    const [passages, touching] = [
        merged(spans),
        unionOf(spans.flatMap((span) => chunksTouching(chunks, span)), []),
    ];
    const fetched = sizeOf(unionOf(passages, touching));
    const intact = cores.filter((core) => isIntact(chunks, core)).length;
    return [
        intact,
        cores.length,
        sizeOf(passages) + sizeOf(touching) - fetched,
        fetched,
        share * size,
        share * covered,
    ];
});
