import { eachLine } from '../lines.js';
import { sheetOfValue } from './json-shapes.js';
import { outline, reasonOf, syntaxError } from './json-syntax.js';
import { BrokenRecord } from './sheet.js';
function parsed(line) {
    try {
        return JSON.parse(line);
    }
    catch (error) {
        // Files joined end to end leave byte order marks at the start of lines.
        if (line !== line.trim())
            return parsed(line.trim());
        return new BrokenRecord(`is not valid JSON (${reasonOf(error)}). Correct the line, or write the file again.`);
    }
}
function sheetOfLines(text) {
    const sheet = { records: [], lines: [] };
    eachLine(text, (line, number) => {
        if (line.charCodeAt(0) !== 123 && line.trim() === '')
            return;
        sheet.records.push(parsed(line));
        sheet.lines.push(number);
    });
    return sheet;
}
/** Reads JSON or JSON Lines by what the text is, since either is often saved under the other's extension. */
export function sheetOfJson(text, hints, namedLines) {
    const body = text.trim();
    const firstEnd = body.indexOf('\n');
    if (firstEnd >= 0 && !(parsed(body.slice(0, firstEnd)) instanceof BrokenRecord))
        return sheetOfLines(text);
    let value;
    try {
        value = JSON.parse(text);
    }
    catch (error) {
        if (namedLines || /^\{.+\n\s*\{.*\}$/m.test(body.slice(0, 1 << 16)))
            return sheetOfLines(text);
        throw syntaxError(error, text, hints.file);
    }
    return sheetOfValue(value, hints, (depth) => outline(text, depth, hints.file));
}
