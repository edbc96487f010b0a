import { type Segmentation } from '../model/segmentation.js';
export interface Boundary {
    /** The number of units before it. */
    offset: number;
    type: number;
}
/** How one boundary, or one pair of boundaries, fares in the edit distance behind S and B. */
export type Edit = {
    kind: 'match' | 'shift' | 'substitution';
    gold: Boundary;
    predicted: Boundary;
} | {
    kind: 'missed';
    gold: Boundary;
} | {
    kind: 'extra';
    predicted: Boundary;
};
export interface EditCounts {
    matches: number;
    shifts: number;
    /** The total of the shifts' distances. */
    shiftDistance: number;
    substitutions: number;
    /** The total of the differences between substituted types. */
    typeDistance: number;
    missed: number;
    extra: number;
}
type EditVisitor = (edit: Edit) => void;
/** Fournier's boundary edit distance. `onError` is called for each edit that is not a match, in no fixed order. */
export declare function countEdits(gold: Segmentation, predicted: Segmentation, nearMiss: number, onError?: EditVisitor): EditCounts;
export declare const offsetOf: (edit: Edit) => number;
export declare function listEdits(gold: Segmentation, predicted: Segmentation, nearMiss: number): Edit[];
export {};
