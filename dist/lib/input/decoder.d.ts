import type { Extent } from '../model/document.js';
import type { Placing } from './assemble/placing/extent.js';
import type { Decoded, Fault } from './decode/encodings/encoding.js';
import { type Entry } from './entries.js';
import type { Reader } from './open/sheet.js';
import type { Table } from './open/table.js';
import type { ReadOptions } from './options.js';
import type { Notation } from './plan.js';
/** A list of sentences or tokens, also as a cell prints one. */
export declare function unitListOf(value: unknown): string[] | undefined;
/** What an entry has under a key: a list of its rows' values, if those are its units. */
export declare const besideOf: (entry: Entry, read: Reader, areUnits: boolean) => unknown;
/** Decodes one table's entries, strictly as its plan says. */
export declare class Decoder {
    readonly notation: Notation;
    private readonly areUnits;
    /** None for a text layout, which has decoded its documents already. */
    private readonly encoding;
    private readonly read;
    private readonly bare;
    constructor(table: Table, notation: Notation, areUnits: boolean, { side, timeStep, unit }: ReadOptions);
    /** Where the entry's own labels are padded, whether each position is a unit. */
    unitsIn({ value }: Entry): Extent['isUnit'];
    decode({ value, fault }: Entry, isUnit?: boolean[]): Decoded | Fault;
    /** `source` is the document's text from the `text` setting. */
    placingOf(entry: Entry, source?: string): Placing | Fault;
    private textOf;
}
