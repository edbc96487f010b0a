/** S sets the edits' cost against `slots`, the gaps once for each type present, and B against the matches and edits. */
export declare const similarity: import("./counter.js").Counter<"pairs" | "pairsLessCost" | "slots" | "slotsLessCost">;
/** Hits with partial credit for near misses, whatever the boundaries' types. */
export declare const credit: import("./counter.js").Counter<"bothSides" | "gold" | "hits" | "hitsOnBothSides" | "predicted">;
