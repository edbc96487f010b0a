import type { Baseline } from './baseline.js';
import { type Compared } from './compare.js';
import type { Evaluation } from './evaluation.js';
import type { SuiteResult } from './result.js';
/** Refuses settings under which the gate would pass whatever the predictions. */
export declare function requireSomethingToGate({ options, result }: Evaluation): void;
/** The suite's result against a baseline, before any acceptance. */
export declare function judge(evaluation: Evaluation, baseline: Baseline, source: string): {
    result: SuiteResult;
    compared: Compared;
};
/** What keeps an edited baseline from standing in for the old one. */
export declare function weakenings(evaluation: Evaluation, old: Compared, edited: Baseline): string[];
export declare const passesAgainst: (evaluation: Evaluation, baseline: Baseline) => boolean;
