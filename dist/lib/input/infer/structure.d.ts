import type { Table } from '../open/table.js';
import { type ReadOptions } from '../options.js';
import { type Structure } from '../plan.js';
import { type KnownToPartner } from './ids.js';
/** Decides how a table's rows make up documents. */
export declare function inferStructure(table: Table, options: ReadOptions, partner?: KnownToPartner): Structure;
