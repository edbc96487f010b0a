import { newErrors } from './new-errors.js';
import { pairUp, typesAt, UNPAIRED } from './pairing.js';
import { endOf, indexAfter, indexAt, placeCount, placesOf } from './places.js';
export function markDocument(sides, leeway) {
    const { gold, baseline, predicted } = sides;
    const [before, now] = [baseline ?? gold, predicted].map((side) => pairUp(gold, side, leeway));
    const { missed, extra, type } = newErrors(gold, before, now, leeway);
    const all = new Float64Array(extra.length + type.length + missed.length);
    all.set(extra);
    all.set(type, extra.length);
    let count = extra.length + type.length;
    const [inGold, inPredicted] = [placesOf(gold), placesOf(predicted)];
    for (let at = 0, index = 0; at < missed.length; at++) {
        while (inGold[index] < missed[at])
            index++;
        const partner = now.ofGold[index];
        // A boundary that moved a little is one error, marked where it is now.
        if (partner === UNPAIRED || indexAt(extra, inPredicted[partner]) < 0)
            all[count++] = missed[at];
    }
    const newlyWrong = all.subarray(0, count).sort();
    return { ...sides, end: endOf(sides), before: baseline && before, now, newlyWrong };
}
/** How a side fares at a place. A missed boundary is marked where gold has it, and any other where the side has. */
export function markAt({ gold }, { side, ofGold, ofSide }, at) {
    const index = indexAt(placesOf(side), at);
    if (index < 0)
        return ofGold[indexAt(placesOf(gold), at)] === UNPAIRED ? 'missed' : undefined;
    if (index >= ofSide.length)
        return undefined;
    const partner = ofSide[index];
    if (partner === UNPAIRED)
        return 'extra';
    if (gold.times)
        return 'match';
    if (gold.ends[partner] !== at)
        return 'near';
    return typesAt(gold, partner).join() === typesAt(side, index).join() ? 'match' : 'type';
}
export function errorKindAt(marked, at) {
    const mark = markAt(marked, marked.now, at);
    return mark === undefined || mark === 'match' ? 'missed' : mark;
}
export const isInGold = ({ gold, end }, at) => at < end && indexAt(placesOf(gold), at) >= 0;
export const isNewlyWrong = ({ newlyWrong }, at) => indexAt(newlyWrong, at) >= 0;
/** The next place at which any side has a boundary, or the document's end. */
export function placeAfter({ gold, baseline, predicted, end }, at) {
    let next = end;
    for (const side of [gold, baseline ?? gold, predicted]) {
        const index = indexAfter(placesOf(side), at);
        if (index < placeCount(side))
            next = Math.min(next, placesOf(side)[index]);
    }
    return next;
}
/** Those places, between two others. */
export function* placesBetween(marked, from, to) {
    for (let at = placeAfter(marked, from); at < Math.min(to, marked.end); at = placeAfter(marked, at))
        yield at;
}
