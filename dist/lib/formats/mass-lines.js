import { normalizeId } from '../core/corpus.js';
import { Entries } from '../core/entries.js';
/** What JavaScript and Python write for a plain id and masses too few and small to pass any limit. */
const LINE = /\{"id": ?"[^"\\\p{Cc}]+", ?"masses": ?\[[1-9]\d{0,5}(?:, ?[1-9]\d{0,5}){0,1999}\]\}(?:\n|$)/uy;
/**
 * Reads the commonest large file, lines such as `{"id":"a","masses":[2,3,6]}`, in a third of the time that
 * JSON.parse takes. It knows no errors: if any line is otherwise, it leaves the whole file to the general reader.
 */
export function readMassLines(text, file) {
    const entries = new Entries();
    for (let start = 0, line = 1; start < text.length; start = LINE.lastIndex, line++) {
        LINE.lastIndex = start;
        if (!LINE.test(text))
            return undefined;
        const idStart = start + (text.charCodeAt(start + 6) === 32 ? 8 : 7);
        const idEnd = text.indexOf('"', idStart);
        const ends = [];
        for (let at = idEnd + 11, code = 0, mass = 0, end = 0; code !== 93; at++) {
            code = text.charCodeAt(at);
            if (code >= 48 && code <= 57)
                mass = 10 * mass + code - 48;
            else if (mass > 0) {
                end += mass;
                ends.push(end);
                mass = 0;
            }
        }
        const id = normalizeId(text.slice(idStart, idEnd));
        entries.push({ ends, types: undefined, text: undefined, id, annotator: undefined, file, line, fault: undefined });
    }
    return entries;
}
