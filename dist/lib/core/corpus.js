import { Problems, placeOf, quote } from './errors.js';
import { IdIndex } from './id-index.js';
import { lengthOf, UNKNOWN_LENGTH } from './segmentation.js';
export const normalizeId = (id) => (/[\u0300-\uffff]/.test(id) ? id.normalize() : id);
export const compareIds = (a, b) => (a < b ? -1 : a > b ? 1 : 0);
export const faultOf = ({ id, fault }) => `${id === undefined ? 'This record' : `Document ${quote(id)}`} ${fault}`;
export const duplicateOf = (first) => `Document ${quote(first.id ?? '')} is also at ${placeOf(first)}. Remove one, or name the key that tells them apart with \`id-field\`.`;
const NO_LENGTH = 'lists its boundaries but not its length. Add a `length` field.';
export function groupGold({ entries, ...about }) {
    const problems = new Problems();
    const indexOf = new IdIndex(entries.length);
    const annotations = [];
    for (let at = 0; at < entries.length; at++) {
        const entry = entries[at];
        const { id } = entry;
        const fault = entry.fault ?? (lengthOf(entry) === UNKNOWN_LENGTH ? NO_LENGTH : undefined);
        if (fault !== undefined || id === undefined) {
            problems.add(entry, faultOf({ id, fault }));
            continue;
        }
        const row = indexOf.add(id);
        if (row === annotations.length)
            annotations.push([entry]);
        else
            addAnnotation(annotations[row], entry, problems);
    }
    problems.throwIfAny();
    return { ids: indexOf.ids, annotations, indexOf, ...about };
}
function addAnnotation(annotations, entry, problems) {
    const [first] = annotations;
    const twin = annotations.find(({ annotator }) => annotator === entry.annotator || annotator === undefined || entry.annotator === undefined);
    if (twin)
        problems.add(entry, duplicateOf(twin));
    else if (lengthOf(entry) !== lengthOf(first)) {
        const [one, other] = [entry, first].map((each) => `${lengthOf(each)} units from ${quote(each.annotator ?? '')}`);
        problems.add(entry, faultOf({ id: entry.id, fault: `has ${one} but ${other}. Make the lengths agree.` }));
    }
    else {
        annotations.push(entry);
        // A fixed order keeps the order of rows from showing in any score.
        annotations.sort((a, b) => compareIds(a.annotator ?? '', b.annotator ?? ''));
    }
}
