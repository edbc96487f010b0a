import { type Gold, type Run } from '../../model/document.js';
import { type OpenFiles } from '../open/open.js';
import type { ReadOptions } from '../options.js';
import { type SideReading } from '../side-plan.js';
import { type PredictedContext } from './place-run.js';
export interface PredictedReading extends SideReading {
    /** The same gold, with the durations that only the predictions knew. */
    gold: Gold;
    runs: Run[];
    /** The ids of predictions for documents outside gold. */
    strays: string[];
    byOrder: boolean;
}
export declare const readPredictions: (opened: OpenFiles, options: ReadOptions, gold: Gold, context: PredictedContext) => PredictedReading;
