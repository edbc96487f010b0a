import { type Text, type Unit } from '../../../model/text.js';
import type { Partition } from '../../decode/encodings/encoding.js';
/** Sections whose items are lines or tokens. Empty ones are dropped, and a document without units is nothing. */
export declare function joinSections(sections: string[][], unit: Unit): Partition | undefined;
/** Chunks as the whole of a text, one after the other. */
export declare function joinChunks(pieces: string[], unit: Text['unit']): Partition & {
    text: Text;
};
/** The text that chunks with offsets make up, with spaces where they leave something out. */
export declare function textAtStarts(pieces: string[], starts: number[]): string;
