import { type Entries } from './entries.js';
import type { KnownToPartner } from './infer/ids.js';
import type { OpenFiles } from './open/open.js';
import type { Table } from './open/table.js';
import { type ReadOptions } from './options.js';
import type { Structure } from './plan.js';
/** One side's documents, named but not yet decoded. */
export interface SideEntries {
    structures: Map<Table, Structure>;
    entries: Entries;
    /** The files hold no ids, so the entries are numbered from 1. */
    byOrder: boolean;
    /** The annotator or system that was picked out, if one was. */
    chosen: string | undefined;
    notices: string[];
}
export declare function readEntries(open: OpenFiles, options: ReadOptions, partner?: KnownToPartner): SideEntries;
