export declare const isNumeric: (cell: string) => boolean;
export interface Header {
    delimiter: string;
    /** Its row, or -1 if the data has none above it. */
    row: number;
    cells: string[];
    /** It has spaces after its delimiters, as a table typed by hand does. */
    isPadded: boolean;
    knownNames: number;
    /** How well the delimiter fits. */
    fit: number;
}
/**
 * The delimiter is the one that yields a header, since a row's width says little in ragged tables.
 * `fields` are the columns that settings name.
 */
export declare function findHeader(text: string, fields: string[]): Header;
