import { predictionId } from '../../model/document.js';
import { Problems, SegEvalError } from '../../model/errors.js';
import { listOf } from '../../support/lazy-list.js';
import { counted, quoteAll } from '../../support/wording.js';
import { duplicateOf } from '../entries.js';
import { Names } from '../names.js';
export function targetsOf({ task, documents: all, byOrder }) {
    const documents = task === 'passages' ? [...new Map(all.map((each) => [each.source, each])).values()] : all;
    let names;
    const pathOf = (at) => {
        const { id, file, source } = documents[at];
        return source === undefined && file.includes(id) ? file : undefined;
    };
    return { documents, names: () => (names ??= new Names(documents.map(predictionId), pathOf)), byOrder };
}
/** Two lone documents pair whatever their names. */
export const pairsByOrder = (targets, entries, byOrder) => byOrder || targets.byOrder || (targets.documents.length === 1 && entries.length === 1);
/** Most files list both sides in one order, which spares the lookup. */
export const exactRow = ({ documents, names }, id, position) => id === undefined
    ? undefined
    : position < documents.length && id === predictionId(documents[position])
        ? position
        : names().findExactly(id);
const systemsIn = (entries) => [...new Set(listOf(entries).map(({ annotator }) => annotator ?? ''))];
const severalSystems = (entries, { file }) => new SegEvalError({
    file,
    message: `Holds several systems: ${quoteAll(systemsIn(entries))}. Choose one with \`predicted-field\`.`,
});
/** Gives each target the entry at its place, if it has one. */
export const pairingAt = (entries, places) => (meet) => {
    const isPaired = new Uint8Array(entries.length);
    places.forEach((at, row) => {
        if (at === undefined)
            return;
        isPaired[at] = 1;
        meet(entries[at], row);
    });
    return entries.filter((_, at) => !isPaired[at]);
};
/** Entries that pair by order may be of several systems only if those share no document. */
export function refuseSeveralSystems(entries) {
    if (systemsIn(entries).length > 1 && new Set(entries.map(({ id }) => id)).size < entries.length)
        throw severalSystems(entries, entries[0]);
}
export const pairingInOrder = (entries) => (meet) => {
    let namesSystems = false;
    entries.forEach((entry, row) => {
        namesSystems ||= entry.annotator !== undefined;
        meet(entry, row);
    });
    if (namesSystems)
        refuseSeveralSystems(listOf(entries));
    return [];
};
const UNCLAIMED = -1;
/** Exact ids come first. The others then take what is left, by the shorter forms of a path. */
export const pairingById = (targets, entries) => (meet) => {
    const problems = new Problems();
    const refuseTwin = (entry, twin) => {
        if (twin.annotator !== entry.annotator)
            throw severalSystems(entries, entry);
        problems.add(entry, duplicateOf(entry.id, twin));
    };
    const claimants = new Int32Array(targets.documents.length).fill(UNCLAIMED);
    const claim = (entry, position, row) => {
        if (claimants[row] !== UNCLAIMED)
            return refuseTwin(entry, entries.at(claimants[row]));
        claimants[row] = position;
        meet(entry, row);
    };
    const unmatched = [];
    entries.forEach((entry, position) => {
        const row = exactRow(targets, entry.id, position);
        if (row === undefined)
            unmatched.push([entry, position]);
        else
            claim(entry, position, row);
    });
    const exact = claimants.slice();
    const seen = new Map();
    const strays = [];
    for (const [entry, position] of unmatched) {
        const twin = entry.id === undefined ? undefined : seen.get(entry.id);
        const row = entry.id === undefined ? undefined : targets.names().find(entry.id);
        if (twin)
            refuseTwin(entry, twin);
        else if (row === undefined || exact[row] !== UNCLAIMED)
            strays.push(entry);
        else
            claim(entry, position, row);
        if (!twin)
            seen.set(entry.id, entry);
    }
    problems.throwIfAny();
    return strays;
};
/** `fits` says whether the entry in a place has the length of the document there. */
export function unequalCounts({ documents }, entries, fits) {
    const last = Math.min(entries.length, documents.length) - 1;
    let row = 0;
    while (row < last && fits(row))
        row++;
    const counts = `${counted(entries.length, 'prediction')} for ${counted(documents.length, 'gold document')}`;
    const message = `Found ${counts}, and they fit up to about here. Records without ids pair by order, so add the missing ones or give both sides an \`id\`.`;
    return new SegEvalError({ file: entries[row].file, line: entries[row].line, message });
}
