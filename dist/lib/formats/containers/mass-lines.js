/** Exactly what JavaScript and Python write for a plain id and whole numbers, all of which is valid JSON. */
const LINE = /\{"id": ?"[^"\\\p{Cc}]*", ?"masses": ?\[[1-9]\d{0,8}(?:, ?[1-9]\d{0,8}){0,999}\]\}(?:\n|$)/uy;
/**
 * Reads the commonest large file, lines such as `{"id":"a","masses":[2,3,6]}`, in half the time that JSON.parse takes
 * and with no object a record. Nothing if any line is otherwise; the general reader then takes the whole file.
 */
export function sheetOfMassLines(text) {
    const ids = [];
    const records = [];
    const lines = [];
    const masses = [];
    for (let start = 0; start < text.length; start = LINE.lastIndex) {
        LINE.lastIndex = start;
        if (!LINE.test(text))
            return undefined;
        const idStart = start + (text.charCodeAt(start + 6) === 32 ? 8 : 7);
        const idEnd = text.indexOf('"', idStart);
        let count = 0;
        let mass = 0;
        for (let at = text.indexOf('[', idEnd) + 1, code = 0; code !== 93; at++) {
            code = text.charCodeAt(at);
            if (code >= 48 && code <= 57)
                mass = 10 * mass + code - 48;
            else if (code !== 32) {
                masses[count++] = mass;
                mass = 0;
            }
        }
        ids.push(text.slice(idStart, idEnd));
        lines.push(records.push(masses.slice(0, count)));
    }
    return { records, lines, ids, format: 'masses' };
}
