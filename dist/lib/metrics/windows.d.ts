import { type Segmentation } from '../core/segmentation.js';
import type { MetricOptions, WindowRule } from './options.js';
export interface WindowCounts {
    /** N - k. Every count is 0 when no window fits. */
    windows: number;
    /** Windows in which only one side has a boundary. */
    oneSided: number;
    /** Windows whose two boundary counts differ, and the sum of those differences. */
    unequal: number;
    difference: number;
    /** Windows that hold a gold boundary: what predicting nothing would get wrong. */
    occupied: number;
    /** The same as `windows` and `unequal`, with k empty units added at both ends. */
    paddedWindows: number;
    paddedUnequal: number;
}
export declare function windowFor(gold: Segmentation, rule: WindowRule): number;
/**
 * Window i holds the offsets in (i, i + k], so a boundary at b enters at window b - k and leaves at window b.
 * The sweep jumps from one such event to the next, since the counts hold still between them.
 */
export declare function countWindows(gold: Segmentation, predicted: Segmentation, { window }: MetricOptions): WindowCounts;
