import { type Entries } from '../core/entries.js';
import type { Unit } from '../core/text.js';
import { type Sheet } from './containers/sheet.js';
import type { Fields } from './fields.js';
import type { RecordFormat } from './records/format.js';
/** A sheet whose keys have been told apart. */
export interface OpenSheet extends Sheet {
    file: string;
    fields: Fields;
    /** The records belong to a caller of the library, so decoding must leave them as they are. */
    borrowed?: boolean;
}
export declare const segmentationOf: (record: unknown, { value }: Fields) => unknown;
export declare const annotatorAt: ({ annotators, records, fields }: OpenSheet, row: number) => string | undefined;
/** Appends an entry for each record, and counts each kind of repair. */
export declare function decodeSheet(sheet: OpenSheet, format: RecordFormat, unit: Unit | undefined, { entries, repairs }: {
    entries: Entries;
    repairs: Map<string, number>;
}): void;
