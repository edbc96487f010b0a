import type { Table } from '../open/table.js';
import { type ReadOptions } from '../options.js';
import { type Structure } from '../plan.js';
export declare const splitsText: ({ format, separator }: ReadOptions) => boolean;
/** Whether a row says where a segment lies or what it says, as a chunker's and a chapter list's do. */
export declare function areSegments(table: Table): boolean;
export declare function rowsOf(field: string | undefined, table: Table, options: ReadOptions, repeats: () => boolean): Structure['rows'];
