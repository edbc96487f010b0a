import { eachLine } from '../lines.js';
/** Holds a broken record's place, so that the records after it still pair by order. */
export class BrokenRecord {
    fault;
    constructor(fault) {
        this.fault = fault;
    }
}
/** A record a line, blank lines aside. */
export function sheetOfLines(text, recordOf) {
    const sheet = { records: [], lines: [] };
    eachLine(text, (line, number) => {
        if (line.trim() === '')
            return;
        sheet.records.push(recordOf(line));
        sheet.lines.push(number);
    });
    return sheet;
}
