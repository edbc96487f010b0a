/** FNV-1a. */
export declare function hashOf(text: string): number;
/** Whether any text occurs twice. Sorting their hashes is several times faster than filling a Set with them all. */
export declare function hasRepeats(texts: string[], hashes: Int32Array): boolean;
