import { type RecordFormatName } from '../decode/encodings/registry.js';
import { type Choice } from '../plan.js';
export type Items = readonly unknown[];
export declare const isFraction: (item: unknown) => boolean;
type Kind = 'flags' | 'ones' | 'numbers' | 'times' | 'tags' | 'strings' | 'chunks' | 'pairs' | 'lists';
export declare function kindOf(all: Items): Kind;
/** The commonest kind, so that one bad record is reported as such and does not sway the reading of the rest. */
export declare function commonestKind(lists: Items[]): Kind;
export declare function flagsFormat(padded: Items[]): Choice<RecordFormatName> | undefined;
export declare function looksLikePositions(lists: Items[]): boolean;
export declare const rises: (items: Items) => boolean;
/** A few lists of masses may rise by chance, as 2 3 6 does. */
export declare const looksLikeOffsets: (lists: Items[]) => boolean;
/** Inclusive spans, read as half-open ones, leave a hole of one unit after each, and those of one unit vanish. */
export declare function looksInclusive(lists: Items[]): boolean;
export {};
