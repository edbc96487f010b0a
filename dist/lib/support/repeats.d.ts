/** Whether any text occurs twice. Sorting their hashes is several times faster than filling a Set with them all. */
export declare function hasRepeats(texts: string[]): boolean;
