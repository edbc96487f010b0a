/**
 * Pairs each item of the shorter list with one of the longer, at the least total difference of types.
 * Both lists are sorted by type, and some best pairing never crosses, so a table finds it without trying orders.
 */
export function pairTypes(one, other, typeOf) {
    const [few, many] = one.length <= other.length ? [one, other] : [other, one];
    if (few.length === 0)
        return [];
    const spare = many.length - few.length;
    // cost[i][skipped] pairs the first i of `few` among the first i + skipped of `many`.
    const cost = [new Float64Array(spare + 1)];
    few.forEach((item, i) => {
        const row = new Float64Array(spare + 1);
        for (let skipped = 0; skipped <= spare; skipped++) {
            const paired = cost[i][skipped] + Math.abs(typeOf(item) - typeOf(many[i + skipped]));
            row[skipped] = skipped > 0 ? Math.min(paired, row[skipped - 1]) : paired;
        }
        cost.push(row);
    });
    const pairs = [];
    for (let i = few.length, skipped = spare; i > 0; i--) {
        while (skipped > 0 && cost[i][skipped] === cost[i][skipped - 1])
            skipped--;
        pairs.push([few[i - 1], many[i - 1 + skipped]]);
    }
    return pairs;
}
