/** A list whose items may be made on demand. */
export interface Rows<T> {
    readonly length: number;
    at(row: number): T;
}
export declare const rowsOf: <T>(list: readonly T[]) => Rows<T>;
export declare const listOf: <T>(rows: Rows<T>) => T[];
