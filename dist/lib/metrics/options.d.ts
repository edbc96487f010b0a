export declare const WINDOW_RULES: readonly ['auto', 'half-up', 'nltk'];
export type WindowRule = (typeof WINDOW_RULES)[number] | number;
export declare const AVERAGES: readonly ['macro', 'micro'];
export type Average = (typeof AVERAGES)[number];
export interface MetricOptions {
    window: WindowRule;
    /** How many units off a boundary may be and still be near: the papers' n_t minus 1. */
    nearMiss: number;
    countEdge: boolean;
    /** How many milliseconds off a time may be and still be near. */
    collar: number;
    /** The step of the grid on which times are gaps, in milliseconds. */
    timeStep: number;
    /** How many code points of chunks a search returns for a question. */
    budget: number;
}
export declare const DEFAULT_OPTIONS: MetricOptions;
