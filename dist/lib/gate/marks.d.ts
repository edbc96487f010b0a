import type { Segmentation } from '../core/segmentation.js';
export type Mark = 'match' | 'near' | 'extra' | 'missed';
/** By offset, in order. */
export type Marks = Map<number, Mark>;
/** How each boundary of a prediction fares. A missed one is marked where gold has it. */
export declare function marksOf(gold: Segmentation, predicted: Segmentation, nearMiss: number): Marks;
/** One document's three rows. */
export interface Marked {
    gold: Segmentation;
    baseline: Marks | undefined;
    predicted: Marks;
    /** The offsets of the errors that the baseline did not make; without a baseline, of all errors. */
    newlyWrong: number[];
}
export declare function markDocument(sides: {
    gold: Segmentation;
    baseline: Segmentation | undefined;
    predicted: Segmentation;
}, nearMiss: number): Marked;
