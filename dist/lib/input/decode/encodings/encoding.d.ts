import type { Segmentation, Span } from '../../../model/segmentation.js';
import type { Text } from '../../../model/text.js';
import { type Decoded } from '../decoded.js';
/** A division of units that the value itself counts. */
export interface CountedUnits {
    ends: number[];
    types?: number[][] | undefined;
    text?: Text | undefined;
    /** What was made good in the value, as the rest of a notice about some documents. */
    repair?: string | undefined;
}
/** A recording's chapters, in milliseconds. */
export interface Chapters {
    /** Where each chapter but the first starts, in order. */
    times: number[];
    titles?: string[] | undefined;
    firstStart?: number | undefined;
    firstTitle?: string | undefined;
    /** The end of the last chapter. */
    duration?: number | undefined;
}
export interface ChunkTexts {
    pieces: string[];
    /** Where each claims to start, in code points. */
    starts?: number[] | undefined;
}
export type OffsetsOrSpans = {
    offsets: number[];
} | {
    spans: Span[];
};
/** A segmentation as it was written, before it is laid over its document. */
export type RawSegmentation = CountedUnits | OffsetsOrSpans | ChunkTexts | Chapters;
export interface Conventions {
    /** Flags are scores, and from this one up they mark a boundary. */
    threshold?: number | undefined;
    /** The number of the first unit in inclusive spans. */
    origin?: number | undefined;
    /** What parts the segments in a string of text. */
    separator?: RegExp | undefined;
}
/** One way of writing a segmentation as a list. */
export interface Encoding {
    /** Keys that name this format, beside its own name. */
    synonyms?: string[];
    /** In a string without separators, each character is an item. */
    spelled?: boolean;
    /** How a string that is not a list's print falls into items, if not at commas and spaces. */
    split?: (text: string, conventions: Conventions) => string[];
    /** It takes an item for every unit, however few the boundaries. */
    itemAUnit?: boolean;
    /** Its items are themselves lists or objects. */
    nested?: boolean;
    /** It lists boundaries only, so a record needs a `length` beside it. */
    needsLength?: boolean;
    decode(items: readonly unknown[], conventions: Conventions): Decoded<RawSegmentation>;
    encode?: (segmentation: Segmentation) => unknown[] | string;
}
export declare const EMPTY: import("../decoded.js").Failed;
