import { type Segmentation } from '../model/segmentation.js';
import type { WindowRule } from './options.js';
export declare function windowFor(gold: Segmentation, rule: WindowRule): number;
export declare const windows: import("./counter.js").Counter<"difference" | "occupied" | "oneSided" | "unequal" | "windows">;
/** With k empty units added at both ends. segeval divides Lamprier's N + k windows by one more than that. */
export declare const paddedWindows: import("./counter.js").Counter<"unequal" | "windows">;
