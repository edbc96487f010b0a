import { lengthOf } from '../core/segmentation.js';
function roundHalfToEven(value) {
    const rounded = Math.round(value);
    return rounded - value === 0.5 && rounded % 2 === 1 ? rounded - 1 : rounded;
}
export function windowFor(gold, rule) {
    if (typeof rule === 'number')
        return rule;
    const length = lengthOf(gold);
    const segments = gold.ends.length;
    if (rule === 'nltk')
        return Math.max(1, roundHalfToEven((length - 1) / (2 * Math.max(1, segments - 1))));
    const half = length / (2 * segments);
    return Math.max(2, rule === 'auto' ? roundHalfToEven(half) : Math.round(half));
}
/**
 * Window i holds the offsets in (i, i + k], so a boundary at b enters at window b - k and leaves at window b.
 * The sweep jumps from one such event to the next, since the counts hold still between them.
 */
export function countWindows(gold, predicted, { window }) {
    const g = gold.ends;
    const p = predicted.ends;
    const length = g[g.length - 1];
    const k = windowFor(gold, window);
    const windows = Math.max(0, length - k);
    let oneSided = 0;
    let unequal = 0;
    let difference = 0;
    let occupied = 0;
    let paddedUnequal = 0;
    let goldEntered = 0;
    let goldLeft = 0;
    let predictedEntered = 0;
    let predictedLeft = 0;
    for (let at = windows > 0 ? -k : length; at < length;) {
        // The last of `ends` is the length: it never enters, and its leaving ends the sweep.
        const goldEnters = goldEntered < g.length - 1 ? g[goldEntered] - k : length;
        const predictedEnters = predictedEntered < p.length - 1 ? p[predictedEntered] - k : length;
        const goldLeaves = g[goldLeft];
        const predictedLeaves = p[predictedLeft];
        const next = Math.min(goldEnters, predictedEnters, goldLeaves, predictedLeaves);
        const inGold = goldEntered - goldLeft;
        const inPredicted = predictedEntered - predictedLeft;
        const run = Math.max(0, Math.min(next, windows) - Math.max(at, 0));
        if (inGold > 0)
            occupied += run;
        if (inGold !== inPredicted) {
            paddedUnequal += next - at;
            unequal += run;
            difference += run * Math.abs(inGold - inPredicted);
            if (inGold === 0 || inPredicted === 0)
                oneSided += run;
        }
        if (goldEnters === next)
            goldEntered++;
        if (predictedEnters === next)
            predictedEntered++;
        if (goldLeaves === next)
            goldLeft++;
        if (predictedLeaves === next)
            predictedLeft++;
        at = next;
    }
    // segeval divides Lamprier's N + k windows by one more than that.
    const paddedWindows = windows > 0 ? length + k + 1 : 0;
    return { windows, oneSided, unequal, difference, occupied, paddedWindows, paddedUnequal };
}
