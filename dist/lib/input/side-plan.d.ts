import { Decoder } from './decoder.js';
import { type Surroundings } from './infer/notation.js';
import type { Table } from './open/table.js';
import type { ReadOptions } from './options.js';
import type { ReadPlan } from './plan.js';
import { type SideEntries } from './side.js';
/** How one side was read. */
export interface SideReading {
    /** One for each kind of file. */
    plans: ReadPlan[];
    /** The annotator or system that was picked out, if one was. */
    chosen: string | undefined;
    notices: string[];
}
/** Makes each table's plan, and the decoder that follows it. */
export declare function planTables({ structures, entries }: SideEntries, options: ReadOptions, surroundings: Surroundings): {
    plans: ReadPlan[];
    decoders: Map<Table, Decoder>;
};
