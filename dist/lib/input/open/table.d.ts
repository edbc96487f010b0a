import type { Choice } from '../plan.js';
import type { Container, NumberReader, Reader, Sheet } from './sheet.js';
export interface FileSheet extends Sheet {
    container: Choice<Container>;
    file: string;
    /** The id of a document that fills the file and has no other. */
    fileId: string;
}
/** Follows keys through objects, and through the items of any list on the way. */
export declare const valueAlong: (value: unknown, keys: string[]) => unknown;
/** The rows of files of one kind, one after the other. */
export declare class Table {
    readonly sheets: FileSheet[];
    readonly length: number;
    /** Those of the sampled rows, and of any others that were parsed when the table was made. */
    readonly keys: string[];
    /** The row at which each sheet starts. */
    readonly starts: number[];
    private readonly sheetOfRow;
    constructor(sheets: FileSheet[]);
    /** The same table, unless the rows that were not sampled have further keys. */
    withAllKeys(): Table;
    /** Which of the sheets holds a row. */
    sheetIndex(row: number): number;
    glance(row: number): void;
    get file(): string;
    /** Reads a key or a dotted path. Without one it reads whole rows. */
    reader(path?: string): Reader;
    /** Kept, since making one visits every file. */
    private readonly readerOf;
    numberReader(path: string): NumberReader;
    /** Joins a reader for each sheet into one. */
    private across;
    /** Whole rows. Those of a spreadsheet get plain keys, and what pandas printed into a cell is an object again. */
    recordReader(plainKey: (key: string) => string): Reader;
    column(path?: string): unknown[];
    /** Whether two rows of one file have the same value. Across files, so do the numbers of chapters. */
    repeats(path: string): boolean;
    /** The values that are not blank, in rows from all over the table. */
    readonly sample: (key: string | undefined) => unknown[];
    /** The dotted paths below the keys, as the first values show them. */
    nestedKeys(): string[];
}
