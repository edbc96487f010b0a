import type { Rows } from './rows.js';
import type { Segmentation } from './segmentation.js';
import type { Text } from './text.js';
/** One document as one annotator or system divided it. */
export interface Entry extends Segmentation {
    /** Absent only from an entry so broken that its id is lost. */
    id: string | undefined;
    annotator: string | undefined;
    text: Text | undefined;
    file: string;
    line: number | undefined;
    /** Why the entry is unusable, as the rest of a sentence about the document. */
    fault: string | undefined;
}
/** Every entry is made here, since code that sees only one shape of object runs faster. */
export declare const entryOf: ({ ends, types, text }: Segmentation & {
    text?: Text | undefined;
}, { id, annotator, file, line, fault }: Partial<Entry> & {
    file: string;
}) => Entry;
/**
 * A list of entries that packs the usual ones into one array of integers. Kept as objects, a large corpus
 * spends more time in the garbage collector than in scoring.
 */
export declare class Entries implements Rows<Entry> {
    /** The entries' ids, which may be changed here. */
    readonly ids: (string | undefined)[];
    /** An entry itself, or where it starts in `packed`: its origin, line, number of ends, and ends. */
    private readonly rows;
    private readonly origins;
    private packed;
    private used;
    get length(): number;
    push(entry: Entry): void;
    at(row: number): Entry;
    /** The length of an entry that has nothing else to check: no fault, no text, no types. Otherwise 0. */
    plainLength(row: number): number;
    get hasTypes(): boolean;
    [Symbol.iterator](): Generator<Entry>;
}
