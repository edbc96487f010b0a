/** Walks the pieces into which both sides' boundaries together cut the document. */
export function countSegments(gold, predicted) {
    const g = gold.ends;
    const p = predicted.ends;
    let hits = 0;
    let otherTags = 0;
    let covered = 0;
    let pure = 0;
    let longestInGold = 0;
    let longestInPredicted = 0;
    let start = 0;
    let sharedStart = true;
    for (let i = 0, j = 0; i < g.length;) {
        const end = Math.min(g[i], p[j]);
        const sharedEnd = g[i] === p[j];
        const size = end - start;
        if (sharedStart && sharedEnd)
            hits++;
        // A boundary on one side only changes the tags of the two units that touch it.
        else
            otherTags += Math.min(size, sharedStart || sharedEnd ? 1 : 2);
        longestInGold = Math.max(longestInGold, size);
        longestInPredicted = Math.max(longestInPredicted, size);
        if (g[i] === end) {
            covered += longestInGold;
            longestInGold = 0;
            i++;
        }
        if (p[j] === end) {
            pure += longestInPredicted;
            longestInPredicted = 0;
            j++;
        }
        start = end;
        sharedStart = sharedEnd;
    }
    return { hits, gold: g.length, predicted: p.length, units: start, sameTags: start - otherTags, covered, pure };
}
