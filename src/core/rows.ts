/** A list whose items may be made on demand. */
export interface Rows<T> {
  readonly length: number;
  at(row: number): T;
}

export const rowsOf = <T>(list: readonly T[]): Rows<T> => ({ length: list.length, at: (row) => list[row] });

export const listOf = <T>(rows: Rows<T>): T[] => Array.from({ length: rows.length }, (_, row) => rows.at(row));
