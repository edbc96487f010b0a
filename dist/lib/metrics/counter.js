export const counter = (names, count) => ({
    names,
    count,
});
/** What precision, recall and F1 are made of. */
export const HIT_NAMES = ['hits', 'gold', 'predicted', 'hitsOnBothSides', 'bothSides'];
export const hitCounts = (hits, gold, predicted) => [
    hits,
    gold,
    predicted,
    2 * hits,
    gold + predicted,
];
