import type { Extent, Reference } from '../model/document.js';
import type { Segmentation } from '../model/segmentation.js';
import type { MetricOptions } from './options.js';
/** One sweep over a pair, which yields the counts of a whole family of metrics. */
export interface Counter<Name extends string = string> {
    names: readonly Name[];
    /**
     * Returns the counts in the order of `names`. It is a list because reading objects of many shapes in one loop is
     * several times slower. The next call may overwrite the list.
     */
    count(gold: Reference, predicted: Segmentation, options: MetricOptions, document?: Partial<Extent>): number[];
}
export declare const counter: <const Name extends string>(names: readonly Name[], count: Counter['count']) => Counter<Name>;
/**
 * 1 or 0, so that a sweep can add where it would branch: which event comes next is too irregular for the processor to
 * predict. A unary plus is a call until the code is fully compiled.
 */
export declare const bit: (holds: boolean) => number;
/** The smaller of two 32-bit numbers. Math.min would branch, which is slow in a sweep. */
export declare const least: (a: number, b: number) => number;
/** Returns the same list every time. Making a new one for each pair would take a third of the time of a sweep. */
export declare function reusedList(a: number, b: number, c: number, d: number, e?: number): number[];
/** What precision, recall and F1 are made of. */
export declare const HIT_NAMES: readonly ['hits', 'gold', 'predicted', 'hitsOnBothSides', 'bothSides'];
export declare const hitCounts: (hits: number, gold: number, predicted: number) => number[];
