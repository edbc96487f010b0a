export const rowsOf = (list) => ({ length: list.length, at: (row) => list[row] });
export const listOf = (rows) => Array.from({ length: rows.length }, (_, row) => rows.at(row));
