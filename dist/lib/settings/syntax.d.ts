import type { Limit, Tolerance } from '../gate/rules.js';
import { type MetricId } from '../metrics/table.js';
/** A value that does not follow a setting's syntax. The message ends a sentence about the setting. */
export declare class Malformed extends Error {
}
export declare const linesOf: (value: string | string[], separator?: RegExp) => string[];
export declare function parseMetrics(value: string | string[]): MetricId[];
export declare function parseTolerance(value: string | number | string[] | Record<string, string | number>): Tolerance;
export declare const parseLimits: (value: string | string[]) => Limit[];
