export interface Segmentation {
    /** The offset at which each segment ends: the boundaries, then the document's length. Masses 2 3 6 are 2 5 11. */
    ends: number[];
    /** The sorted types of each boundary. Where this is absent, every boundary has type 1. */
    types?: number[][] | undefined;
}
export declare const MOST_UNITS: number;
export declare const TOO_LONG: string;
export declare const UNTYPED: readonly number[];
export declare const lengthOf: ({ ends }: Segmentation) => number;
export declare const boundaryCount: ({ ends }: Segmentation) => number;
export declare function massesOf({ ends }: Segmentation): number[];
export declare function sameSegmentation(a: Segmentation, b: Segmentation): boolean;
/** Stands last in `ends` where a format lists only the boundaries, until gold supplies the length. */
export declare const UNKNOWN_LENGTH = -1;
/** The segmentation with an unknown length filled in, or nothing if it cannot have that length. */
export declare function atLength<S extends Segmentation>(segmentation: S, length: number): S | undefined;
