import { unsegmented } from '../model/document.js';
import { SegEvalError } from '../model/errors.js';
import { lengthOf } from '../model/segmentation.js';
import { onGrid } from '../model/times.js';
import { placesAfter } from '../support/common-stretches.js';
import { groupBy, total } from '../support/lists.js';
import { counted, quote } from '../support/wording.js';
import { keptUnits, splice } from './splice.js';
import { fingerprint, targetsIn } from './stored.js';
/** For each stored document, the place of the one with its gold, if no other has that on either side. */
function byGold(documents, marks) {
    const [then, now] = [
        groupBy(documents, ({ gold }) => gold),
        groupBy(marks.keys(), (at) => marks[at]),
    ];
    return documents.map(({ gold }) => then.get(gold)?.length === 1 && now.get(gold)?.length === 1 ? now.get(gold)?.[0] : undefined);
}
/** For each stored document, its place among today's. */
export function placesOf({ documents, byOrder }, targets, marks, goldByOrder) {
    if (documents.length === 1 && targets.length === 1)
        return [0];
    if (byOrder || goldByOrder) {
        // Without ids only its gold tells a document, so one that is not found again counts as removed.
        const places = placesAfter(documents.map(({ gold }) => gold ?? -1), marks);
        const taken = new Set(places);
        const isUnmoved = (at) => !taken.has(at) && documents[at].gold === marks[at];
        if (byOrder)
            return places.map((place, at) => place ?? (isUnmoved(at) ? at : undefined));
        return byGold(documents, marks);
    }
    const byId = new Map();
    for (let at = 0; at < targets.length; at++)
        byId.set(targets[at].id, at);
    const places = documents.map(({ id }) => byId.get(id));
    if (!places.includes(undefined))
        return places;
    // Or a document could leave the comparison by a new id.
    const [taken, renamed] = [new Set(places), byGold(documents, marks)];
    return places.map((place, at) => place ?? (taken.has(renamed[at]) ? undefined : renamed[at]));
}
/** A stored document's runs over today's document, and the share of it that they cover. */
function fit({ runs, goldMasses }, document, today, timeStep) {
    const isTimed = document.references[0].times !== undefined;
    if (runs.some(({ times, invalid }) => !invalid && (times !== undefined) !== isTimed))
        return undefined;
    if (isTimed)
        return [runs.map(({ times = [], invalid }) => ({ ...onGrid(times, document.length, timeStep), invalid })), 1];
    if (runs.every((run) => lengthOf(run) === document.length))
        return [runs.map((run) => (run.invalid ? unsegmented(document, run.invalid) : run)), 1];
    if (!goldMasses || [...runs, ...today].some(({ types, chunks }) => types ?? chunks))
        return undefined;
    const kept = keptUnits(goldMasses, document.references[0]);
    const share = total(kept.map(({ length }) => length)) / total(goldMasses);
    return share > 0.5 ? [runs.map((run, at) => splice(run, today[at % today.length], kept)), share] : undefined;
}
export function alignBaseline(stored, { gold, runs, timeStep }, file) {
    const { documents } = stored;
    const targets = targetsIn(gold);
    const marks = targets.map(({ references }) => fingerprint(references));
    const places = placesOf(stored, targets, marks, gold.byOrder);
    const aligned = (documents[0]?.runs ?? [undefined]).map(() => new Array(gold.documents.length).fill(undefined));
    const isSeen = new Uint8Array(targets.length);
    const removed = places.filter((place) => place === undefined).length;
    const misfits = [];
    let [comparable, edited, lostDurations] = [0, 0, 0];
    documents.forEach((earlier, at) => {
        const place = places[at];
        if (place === undefined)
            return;
        if (isSeen[place]++)
            throw new SegEvalError({ file, message: `Lists document ${quote(earlier.id)} twice. Write the baseline again.` });
        const { document, rows } = targets[place];
        const fitted = fit(earlier, document, runs.map(({ predictions }) => predictions[rows[0]]), timeStep);
        if (!fitted || (earlier.gold ?? marks[place]) !== marks[place])
            edited++;
        if (!fitted)
            misfits.push(rows[0]);
        if (earlier.duration !== undefined && document.duration === undefined)
            lostDurations++;
        comparable += fitted?.[1] ?? 0;
        fitted?.[0].forEach((segmentation, run) => rows.forEach((row) => (aligned[run][row] = segmentation)));
    });
    const added = targets.length - (documents.length - removed);
    return {
        runs: aligned.map((run) => run),
        total: documents.length,
        comparable,
        added,
        removed,
        edited,
        misfits,
        lostDurations,
        notices: [],
    };
}
/**
 * Earlier predictions that were read against today's gold, for want of the gold of their time. One that is missing or
 * does not fit may be the model's fault, or a sign that gold has changed.
 */
export function baselineWithoutItsGold(earlier, today, excusesInvalid) {
    const { documents } = today.gold;
    const stillFails = (row) => today.runs.some(({ predictions }) => predictions[row].invalid);
    // A prediction that could not be read is the model's fault, and so is one that is unusable today as well.
    const gapIn = (row) => stillFails(row)
        ? undefined
        : earlier.runs.map(({ predictions }) => predictions[row].invalid).find((why) => why && why !== 'unreadable');
    const gaps = documents.map((_, row) => gapIn(row));
    const runs = earlier.runs.map(({ predictions }) => predictions.map((each, row) => (gaps[row] ? undefined : each)));
    const firstRows = targetsIn(today.gold).map(({ rows }) => rows[0]);
    const [compared, missing, unfitting] = [undefined, 'missing', 'misfit'].map((gap) => firstRows.filter((row) => gaps[row] === gap));
    const outsideToday = new Set(today.strays);
    const removed = earlier.strays.filter((id) => !outsideToday.has(id)).length;
    const isModelsFault = excusesInvalid && unfitting.length > 0 && unfitting.length < compared.length;
    const misfits = isModelsFault ? [] : unfitting;
    const hadDuration = (row) => earlier.gold.documents[row].duration !== undefined;
    return {
        runs,
        total: compared.length + misfits.length + removed,
        comparable: compared.length,
        added: missing.length,
        removed,
        edited: misfits.length,
        misfits,
        lostDurations: compared.filter((row) => hadDuration(row) && documents[row].duration === undefined).length,
        notices: isModelsFault
            ? [`${counted(unfitting.length, 'document')} whose earlier prediction does not fit gold, not compared.`]
            : [],
    };
}
