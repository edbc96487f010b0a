import type { Extent } from '../../../model/document.js';
import { type Span } from '../../../model/segmentation.js';
import { type Text, type Unit } from '../../../model/text.js';
import type { Decoded, Fault } from '../../decode/encodings/encoding.js';
/** How to read a value's numbers, and what its record says beside it. */
export interface Placing {
    /** Offsets and spans count the units themselves, and not the text's code points. */
    countsUnits: boolean;
    /** Of the grid, in milliseconds. */
    timeStep: number;
    unit?: Unit | undefined;
    /** Spans may overlap, as a chunker's do. */
    mayOverlap: boolean;
    /** The record's own `length`, `duration` and text. */
    length?: number | undefined;
    duration?: number | undefined;
    text?: Text | undefined;
}
/** How far offsets or spans go. */
export declare const reachOf: (decoded: {
    offsets: number[];
} | {
    spans: Span[];
}) => number;
/** What a document consists of, by its own account. Its text, where it has one, sets its length. */
export declare function extentOf(decoded: Decoded, placing: Placing): Extent | Fault;
/** The same for gold, whose times must lie within it. */
export declare function extentOfGold(decoded: Decoded, placing: Placing): Extent | Fault;
