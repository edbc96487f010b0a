import type { Gold } from '../core/corpus.js';
import type { Entry } from '../core/entries.js';
import type { Rows } from '../core/rows.js';
import { type Column } from '../metrics/columns.js';
import type { SuiteResult } from './result.js';
import { type GateOptions } from './rules.js';
/** Predictions scored against gold. */
export interface Evaluation {
    gold: Gold;
    predicted: Rows<Entry>;
    options: GateOptions;
    /** One for each of `options.metrics`. */
    columns: Column[];
    /** The scores alone, as a suite with no baseline. */
    result: SuiteResult;
}
export declare function evaluate(name: string, gold: Gold, predicted: Rows<Entry>, options: GateOptions): Evaluation;
