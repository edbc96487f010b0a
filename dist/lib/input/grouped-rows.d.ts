import { type Entries } from './entries.js';
import type { Table } from './open/table.js';
import type { ReadOptions } from './options.js';
import type { Structure } from './plan.js';
export declare function groupedEntries(table: Table, structure: Structure, options: ReadOptions): Entries;
