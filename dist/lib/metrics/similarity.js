import { lengthOf, UNTYPED } from '../core/segmentation.js';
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
export function countSimilarity(gold, predicted, { nearMiss }) {
    const edits = countEdits(gold, predicted, nearMiss);
    const types = gold.types || predicted.types ? typesIn(gold, predicted) : UNTYPED;
    const typeRange = types[types.length - 1] - types[0] + 1;
    const additions = edits.missed + edits.extra;
    return {
        cost: additions + edits.shiftDistance / (nearMiss + 1) + edits.typeDistance / typeRange,
        slots: (lengthOf(gold) - 1) * types.length,
        pairs: additions + edits.matches + edits.shifts + edits.substitutions,
    };
}
/** Hits with partial credit for near misses, whatever the boundaries' types. */
export function countCredit(gold, predicted, { nearMiss }) {
    const edits = countEdits({ ends: gold.ends }, { ends: predicted.ends }, nearMiss);
    const hits = edits.matches + edits.shifts - edits.shiftDistance / (nearMiss + 1);
    return { hits, gold: hits + edits.missed, predicted: hits + edits.extra };
}
