import type { Fault } from '../records/format.js';
import type { RecordFormatName } from '../records/table.js';
/** The records of one file, whatever held them. The lists run in parallel. */
export interface Sheet {
    /** Objects with a field for the segmentation, or bare values. */
    records: unknown[];
    lines: (number | undefined)[];
    ids?: string[];
    annotators?: string[];
    /** The format that the container implies. */
    format?: RecordFormatName;
    /** A table's first column, which holds the ids if no name says otherwise. */
    firstColumn?: string;
}
/** Holds a broken record's place, so that the records after it still pair by order. */
export declare class BrokenRecord {
    readonly fault: Fault;
    constructor(fault: Fault);
}
/** A record a line, blank lines aside. */
export declare function sheetOfLines(text: string, recordOf: (line: string) => unknown): Sheet;
