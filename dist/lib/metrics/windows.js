import { lengthOf } from '../model/segmentation.js';
import { bit, counter, reusedList } from './counter.js';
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
// Math's own would branch.
const least = (a, b) => b ^ ((a ^ b) & (bit(a >= b) - 1));
const atLeastZero = (a) => a & ~(a >> 31);
const absolute = (a) => (a ^ (a >> 31)) - (a >> 31);
/**
 * Window i holds the offsets in (i, i + k], so a boundary at b enters at window b - k and leaves at window b.
 * The sweep jumps from one such event to the next, since the counts hold still between them.
 */
function countWindows(gold, predicted, { window }) {
    const g = gold.ends;
    const p = predicted.ends;
    const length = g[g.length - 1];
    const k = Math.min(length, windowFor(gold, window)) | 0;
    const windows = length - k;
    let oneSided = 0;
    let unequal = 0;
    let difference = 0;
    let occupied = 0;
    let paddedUnequal = 0;
    let goldEntered = 0;
    let goldLeft = 0;
    let predictedEntered = 0;
    let predictedLeft = 0;
    let passed = 0;
    for (let at = windows > 0 ? -k : length; at < length;) {
        // The last of `ends` is the length: it never enters, and its leaving ends the sweep.
        const goldEnters = goldEntered < g.length - 1 ? g[goldEntered] - k : length;
        const predictedEnters = predictedEntered < p.length - 1 ? p[predictedEntered] - k : length;
        const goldLeaves = g[goldLeft];
        const predictedLeaves = p[predictedLeft];
        const next = least(least(goldEnters, predictedEnters), least(goldLeaves, predictedLeaves));
        const inGold = goldEntered - goldLeft;
        const inPredicted = predictedEntered - predictedLeft;
        const reached = atLeastZero(least(next, windows));
        const run = reached - passed;
        const surplus = inGold - inPredicted;
        // Each mask has all its bits set or none.
        const hasGold = (0 - inGold) >> 31;
        const hasPredicted = (0 - inPredicted) >> 31;
        const differs = (surplus | (0 - surplus)) >> 31;
        oneSided += run & (hasGold ^ hasPredicted);
        unequal += run & differs;
        difference += run * absolute(surplus);
        occupied += run & hasGold;
        paddedUnequal += (next - at) * (differs & 1);
        passed = reached;
        goldEntered += bit(goldEnters === next);
        predictedEntered += bit(predictedEnters === next);
        goldLeft += bit(goldLeaves === next);
        predictedLeft += bit(predictedLeaves === next);
        at = next;
    }
    // segeval divides Lamprier's N + k windows by one more than that.
    const paddedWindows = windows > 0 ? length + k + 1 : 0;
    return reusedList(windows, oneSided, unequal, difference, occupied, paddedWindows, paddedUnequal);
}
export const windows = counter([
    'windows', // N - k. Every count is 0 when no window fits.
    'oneSided', // Windows in which only one side has a boundary.
    'unequal', // Windows whose two boundary counts differ.
    'difference', // The sum of those differences.
    'occupied', // Windows that hold a gold boundary: what predicting nothing would get wrong.
    'paddedWindows', // With k empty units added at both ends.
    'paddedUnequal',
], countWindows);
