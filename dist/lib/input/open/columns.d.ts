import type { NumberReader } from './sheet.js';
/** Whole numbers by row, in half the room of a list. A row that was never set holds 0. */
export declare class NumberColumn {
    private readonly expected;
    /** It may be longer than its rows, or stop before the last if those hold 0. */
    numbers: Int32Array<ArrayBuffer>;
    /** `expected` is about how many rows it will have, which spares growing it. */
    constructor(expected?: number);
    /** The numbers, with room for this many. */
    reserve(count: number): Int32Array;
    set(row: number, number: number): void;
    at(row: number): number;
    /** Of rows that were all set. */
    first(count: number): Int32Array;
}
/** The cells under one heading. A text that recurs is held once, so that a million rows are few strings to collect. */
export interface TextColumn {
    texts: string[];
    /** Each row's place in `texts`. It may stop before the last rows, if those are empty. */
    codes: Int32Array;
}
export declare const cellReader: ({ texts, codes }: TextColumn) => (row: number) => string;
/** Converts each text once. */
export declare function convertingReader({ texts, codes }: TextColumn, convert: (text: string) => number): NumberReader;
export declare class TextColumnBuilder {
    private readonly codes;
    private readonly texts;
    /** The code of the latest text that ended in each way. */
    private readonly latest;
    constructor(expected: number);
    /** Takes one cell of each of these rows, of which the first is row `from`. */
    fill(from: number, rows: string[][], cell: number): void;
    /** `clean` is applied to each text. */
    finish(clean: (text: string) => string): TextColumn;
}
