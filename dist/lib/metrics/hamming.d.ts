export declare const hamming: import("./counter.js").Counter<"distance" | "pairs">;
