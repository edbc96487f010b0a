import type { Table } from '../open/table.js';
import type { ReadOptions } from '../options.js';
import { type Choice } from '../plan.js';
type IdChoice = Choice<string | undefined>;
/** Whether the other side knows a name: as one of its ids, or else under the same key. */
export type KnownToPartner = (key: string) => (name: string) => boolean;
/** `id-field` is a list, of which a side uses the first that it has. */
export declare function idAsSet(table: Table, { idFields }: ReadOptions): IdChoice | undefined;
/** For rows that are each a document. */
export declare function inferDocumentId(table: Table, taken: (string | undefined)[], partner?: KnownToPartner): IdChoice;
/** For rows that are each a unit or a segment. */
export declare function inferGroupId(table: Table, taken: (string | undefined)[]): IdChoice;
/** A key whose values are gold's ids groups the predictions' rows, whatever its name. */
export declare function groupIdOfGold(table: Table, taken: (string | undefined)[], partner: KnownToPartner): IdChoice | undefined;
export {};
