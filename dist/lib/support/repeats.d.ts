/** FNV-1a. */
export declare function hashOf(text: string): number;
/** Whether any text occurs twice, given the `hashOf` each. Sorting those is several times faster than filling a Set. */
export declare function hasRepeats(texts: string[], hashes: Int32Array): boolean;
