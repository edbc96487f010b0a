import { type Span } from '../model/segmentation.js';
/** Whether one chunk holds all of a span. */
export declare function isIntact(chunks: Span[], [start, end]: Span): boolean;
/** The chunks that share a unit with a span. */
export declare function chunksTouching(chunks: Span[], [start, end]: Span): Span[];
export declare const retrieval: import("./counter.js").Counter<"chunkUnits" | "coveredUnits" | "fetched" | "found" | "intact" | "passages">;
