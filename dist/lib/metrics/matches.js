/**
 * The size of a maximum one-to-one matching in which a predicted boundary, moved by `shift`, is within `reach` of
 * a gold one. On a line, pairing from the left is optimal; pairing the closest first is not.
 */
export function countMatches(gold, predicted, reach, shift = 0) {
    const g = gold.ends;
    const p = predicted.ends;
    let matches = 0;
    for (let i = 0, j = 0; i < g.length - 1 && j < p.length - 1;) {
        const ahead = p[j] + shift - g[i];
        if (ahead >= -reach)
            i++;
        if (ahead <= reach)
            j++;
        if (ahead >= -reach && ahead <= reach)
            matches++;
    }
    return matches;
}
export function countBoundaries(gold, predicted, { countEdge }) {
    const edge = countEdge ? 1 : 0;
    return {
        hits: countMatches(gold, predicted, 0) + edge,
        gold: gold.ends.length - 1 + edge,
        predicted: predicted.ends.length - 1 + edge,
    };
}
export function countNearBoundaries(gold, predicted, { nearMiss }) {
    return {
        hits: countMatches(gold, predicted, nearMiss),
        gold: gold.ends.length - 1,
        predicted: predicted.ends.length - 1,
    };
}
