import type { Place } from '../model/document.js';
import { type Sequence } from '../support/lazy-list.js';
import type { Fault } from './decode/encodings/encoding.js';
import { type Reader } from './open/sheet.js';
import type { Table } from './open/table.js';
import type { ReadOptions } from './options.js';
import type { Structure } from './plan.js';
/** One document as one annotator, system or run wrote it, still to be decoded. */
export interface Entry extends Place {
    /** Absent where the file gives none, or from a row so broken that it is lost. */
    id: string | undefined;
    annotator: string | undefined;
    run: string | undefined;
    value: unknown;
    fault: Fault | undefined;
    table: Table;
    /** Its row in the table, or its rows in order. */
    rows: number | number[];
}
export type Entries = Sequence<Entry>;
export declare const firstRow: ({ rows }: Entry) => number;
export declare const faultOf: (id: string | undefined, fault: Fault) => string;
export declare const duplicateOf: (id: string | undefined, first: Place) => string;
export declare const optionalReader: (table: Table, key: string | undefined) => Reader;
export declare const badId: (given: unknown) => Fault;
export type Readers = Record<'id' | 'annotator' | 'run' | 'value', Reader>;
export declare const readersOf: (table: Table, { rows, field, id, annotator }: Structure, options: ReadOptions) => Readers;
/** For a table in which a row is a document. `byOrder` numbers them. */
export declare function documentEntries(table: Table, structure: Structure, options: ReadOptions, byOrder: boolean): Entries;
export declare const entriesByFile: (entries: Entry[]) => Map<string, Entry[]>;
