export const counter = (names, count) => ({
    names,
    count,
});
/**
 * 1 or 0, so that a sweep can add where it would branch: which event comes next is too irregular for the processor to
 * predict. A unary plus is a call until the code is fully compiled.
 */
export const bit = (holds) => holds | 0;
/** Of two 32-bit numbers, without the branch that Math's own takes. */
export const least = (a, b) => b ^ ((a ^ b) & (bit(a >= b) - 1));
const latest = new Array(5).fill(Number.NaN);
/** Always the same list of five, since making one for each pair would take a third of the time of the usual sweeps. */
export function reusedList(a, b, c, d, e = 0) {
    latest[0] = a;
    latest[1] = b;
    latest[2] = c;
    latest[3] = d;
    latest[4] = e;
    return latest;
}
/** What precision, recall and F1 are made of. */
export const HIT_NAMES = ['hits', 'gold', 'predicted', 'hitsOnBothSides', 'bothSides'];
export const hitCounts = (hits, gold, predicted) => reusedList(hits, gold, predicted, 2 * hits, gold + predicted);
