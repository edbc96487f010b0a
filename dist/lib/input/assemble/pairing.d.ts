import { type Document, type Gold } from '../../model/document.js';
import { SegEvalError } from '../../model/errors.js';
import { type Entries, type Entry } from '../entries.js';
import { Names } from '../names.js';
/** What predictions are made for: gold's documents, or the texts that its questions ask about. */
export interface Targets {
    documents: Document[];
    names: () => Names;
    byOrder: boolean;
}
export declare function targetsOf({ task, documents: all, byOrder }: Gold): Targets;
/**
 * A pass over one run's entries, which may be made again. It brings each to the row of its target, returns those that
 * belong to none, and throws if two claim one.
 */
export type Pairing = (meet: (entry: Entry, row: number) => void) => Entry[];
/** Two lone documents pair whatever their names. */
export declare const pairsByOrder: (targets: Targets, entries: Entries, byOrder: boolean) => boolean;
/** Most files list both sides in one order, which spares the lookup. */
export declare const exactRow: ({ documents, names }: Targets, id: string | undefined, position: number) => number | undefined;
/** Gives each target the entry at its place, if it has one. */
export declare const pairingAt: (entries: Entry[], places: (number | undefined)[]) => Pairing;
/** Entries that pair by order may be of several systems only if those share no document. */
export declare function refuseSeveralSystems(entries: Entry[]): void;
export declare const pairingInOrder: (entries: Entries) => Pairing;
/** Exact ids come first. The others then take what is left, by the shorter forms of a path. */
export declare const pairingById: (targets: Targets, entries: Entries) => Pairing;
/** `fits` says whether the entry in a place has the length of the document there. */
export declare function unequalCounts({ documents }: Targets, entries: Entry[], fits: (row: number) => boolean): SegEvalError;
