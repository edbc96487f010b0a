import type { Document } from '../model/document.js';
import type { Table } from './open/table.js';
import { type Choice } from './plan.js';
/** Divides gold into slices. */
export declare class Slicer {
    private readonly tables;
    private readonly setting;
    private readonly labels;
    constructor(tables: Table[], setting: string | undefined);
    /** Takes note of the next document's record, while that is at hand. */
    note(table: Table, row: number): void;
    /** Forgets all but the notes at these places. */
    keep(places: number[]): void;
    /** Finds each document's slice, if there are several. */
    divide(documents: Document[]): {
        grouping: Choice<string>;
        slices?: string[];
    };
    private byKey;
}
