/** A list whose items may be made on demand. */
export interface Rows<T> {
    readonly length: number;
    at(row: number): T;
}
export declare const rowsOf: <T>(list: readonly T[]) => Rows<T>;
export declare const listOf: <T>(rows: Rows<T>) => T[];
/** The JSON of each batch of items in turn. Made all at once, they would outlive the cheap part of garbage collection. */
export declare function jsonBatches(length: number, itemAt: (row: number) => unknown): string[];
