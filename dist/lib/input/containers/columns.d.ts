/** Whole numbers by row, in half the room of a list. A row that was never set holds 0. */
export declare class NumberColumn {
    private numbers;
    set(row: number, number: number): void;
    at(row: number): number;
    /** Of rows that were all set. */
    first(count: number): Int32Array;
}
/** The cells under one heading. A text that recurs is held once, so that a million rows are few strings to collect. */
export declare class TextColumn {
    private readonly codes;
    private texts;
    /** The code of the latest text that ended in each way. */
    private readonly latest;
    /** `size` is about how many characters it will hold. */
    constructor(size: number);
    set(row: number, text: string): void;
    readonly at: (row: number) => string;
    rewrite(change: (text: string) => string): void;
}
