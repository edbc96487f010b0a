import type { Document } from '../../model/document.js';
import { type Entries, type Entry } from '../entries.js';
import type { Table } from '../open/table.js';
import type { ReadOptions } from '../options.js';
import { type Notation, type Structure } from '../plan.js';
/** What else is known of an entry's document. */
export interface Surroundings {
    /** Its text from the `text` setting. */
    sourceOf?: (entry: Entry) => string | undefined;
    /** For predictions, its gold. */
    goldOf?: (entry: Entry) => Document | undefined;
    isTimed?: boolean;
}
/** Decides how a table's values are written, and what text they are laid over. */
export declare function inferNotation(table: Table, structure: Structure, all: Entries, options: ReadOptions, surroundings: Surroundings): Notation;
