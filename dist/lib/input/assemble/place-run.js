import { predictionId, unsegmented } from '../../model/document.js';
import { Problems, placeOf } from '../../model/errors.js';
import { lengthOf } from '../../model/segmentation.js';
import { quoteAll } from '../../support/wording.js';
import { faultOf } from '../entries.js';
import { Allowance } from '../limits.js';
import { extentOf } from './placing/extent.js';
import { place } from './placing/place.js';
import { Reaches, refuseMovedMarker, refuseOffByOne } from './plausibility.js';
/** Gold's padding says which positions are units. A prediction padded in another way says so itself. */
function decodeFor(document, entry, decoder) {
    const decoded = decoder.decode(entry, document.isUnit);
    const fits = typeof decoded !== 'string' && !('ends' in decoded && lengthOf(decoded) !== document.length);
    const own = fits ? undefined : decoder.unitsIn(entry);
    return own ? decoder.decode(entry, own) : decoded;
}
function predictionOf({ ends, types, times, titles, chunks, text }, { file, line }, document) {
    const prediction = times ? { ends, times, titles, file, line } : { ends, file, line };
    if (types)
        prediction.types = types;
    if (chunks)
        prediction.chunks = chunks;
    if (text && !document.text)
        prediction.text = text;
    return prediction;
}
/** Lays one run's entries over their documents. The strays are the entries that have none. */
export function placeRun(documents, pairing, decoders, { excused: asSet, areEarlier }, repairs) {
    const [problems, reaches, allowance] = [new Problems(), new Reaches(), new Allowance('segments')];
    const excesses = [];
    let [someFit, hasTypes] = [false, false];
    let firstMisfit;
    const unusable = (document, { file, line }, invalid, fault) => {
        if (!asSet.includes(invalid))
            problems.add({ file, line }, faultOf(predictionId(document), fault));
        return { ...unsegmented(document, invalid), file, line };
    };
    const predictionFor = (document, entry) => {
        const decoder = decoders.get(entry.table);
        const decoded = decodeFor(document, entry, decoder);
        const placing = typeof decoded === 'string' ? decoded : decoder.placingOf(entry);
        if (typeof decoded === 'string' || typeof placing === 'string')
            return unusable(document, entry, 'unreadable', placing);
        const placed = place(decoded, document, placing.mayOverlap === Boolean(document.text) || 'ends' in decoded ? placing : { ...placing, mayOverlap: false });
        if (typeof placed === 'string' || placed.repair)
            refuseMovedMarker(document, decoded, entry);
        if (typeof placed !== 'string') {
            someFit = true;
            hasTypes ||= placed.types !== undefined;
            allowance.spend(placed.ends.length, entry.file);
            repairs.add(placed.repair);
            reaches.add(decoded, placed, entry);
            return predictionOf(placed, entry, document);
        }
        const own = extentOf(decoded, { ...placing, text: undefined });
        if (typeof own !== 'string' && !(own.text && document.text))
            excesses.push(own.length - document.length);
        firstMisfit ??= { ...entry, id: document.id, length: document.length };
        return unusable(document, entry, 'misfit', placed);
    };
    const predictions = new Array(documents.length);
    const strays = pairing((entry, row) => {
        predictions[row] = predictionFor(documents[row], entry);
    });
    if (firstMisfit && !someFit)
        refuseOffByOne(excesses, firstMisfit, documents.length);
    const firstPaired = documents.findIndex((_, row) => predictions[row]);
    const anyPaired = firstPaired < 0 ? undefined : predictions[firstPaired];
    const { file } = anyPaired ?? strays[0];
    const strayIds = strays.flatMap(({ id }) => id ?? []);
    // Ids that never pair are a fault of the setup, and excusing it would leave a gate that sees no prediction.
    const excused = !areEarlier && !anyPaired && strayIds.length > 0 ? [] : asSet;
    const hint = strayIds.length > 0 ? ` Predicted ids that gold lacks: ${quoteAll(strayIds, 2)}.` : '';
    const remedy = anyPaired
        ? 'Add one, or set `on-invalid: unsegmented`.'
        : 'No id is on both sides: make them agree, or set `id-field`.';
    const missing = `has no prediction in ${placeOf({ file })} or beside it. ${remedy}${hint}`;
    for (let row = 0; row < documents.length; row++) {
        if (predictions[row])
            continue;
        if (!excused.includes('missing'))
            problems.add(documents[row], faultOf(predictionId(documents[row]), missing));
        predictions[row] = { ...unsegmented(documents[row], 'missing'), file, line: undefined };
    }
    if (!excused.includes('unreadable'))
        for (const entry of strays)
            if (entry.fault)
                problems.add(entry, faultOf(entry.id, entry.fault));
    problems.throwIfAny();
    reaches.refuseIfShort(10);
    return { predictions, hasTypes, strays };
}
