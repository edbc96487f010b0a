import type { Table } from '../open/table.js';
import { type ReadOptions } from '../options.js';
import { type Structure } from '../plan.js';
type FieldChoice = Pick<Structure, 'rows' | 'field' | 'rivals'>;
/** `repeats` tells whether several rows belong to one document. */
export declare function inferField(table: Table, options: ReadOptions, repeats: () => boolean): FieldChoice | undefined;
export {};
