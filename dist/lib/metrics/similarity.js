import { lengthOf, UNTYPED } from '../model/segmentation.js';
import { counter, HIT_NAMES, hitCounts, reusedList } from './counter.js';
import { countEdits } from './edits.js';
function typesIn(...sides) {
    const present = new Set();
    for (const { ends, types } of sides) {
        for (const atBoundary of types ?? (ends.length > 1 ? [UNTYPED] : []))
            for (const type of atBoundary)
                present.add(type);
    }
    return [...present].sort((a, b) => a - b);
}
function countSimilarity(gold, predicted, { nearMiss }) {
    const edits = countEdits(gold, predicted, nearMiss);
    const types = gold.types || predicted.types ? typesIn(gold, predicted) : UNTYPED;
    const typeRange = types[types.length - 1] - types[0] + 1;
    const additions = edits.missed + edits.extra;
    const cost = additions + edits.shiftDistance / (nearMiss + 1) + edits.typeDistance / typeRange;
    const slots = (lengthOf(gold) - 1) * types.length;
    const pairs = additions + edits.matches + edits.shifts + edits.substitutions;
    return reusedList(slots, slots - cost, pairs, pairs - cost);
}
export const similarity = counter([
    'slots', // S's denominator: the gaps, once for each type present.
    'slotsLessCost',
    'pairs', // B's denominator: matches and edits.
    'pairsLessCost',
], countSimilarity);
/** Hits with partial credit for near misses, whatever the boundaries' types. */
export const credit = counter(HIT_NAMES, (gold, predicted, { nearMiss }) => {
    const edits = countEdits({ ends: gold.ends }, { ends: predicted.ends }, nearMiss);
    const hits = edits.matches + edits.shifts - edits.shiftDistance / (nearMiss + 1);
    return hitCounts(hits, hits + edits.missed, hits + edits.extra);
});
