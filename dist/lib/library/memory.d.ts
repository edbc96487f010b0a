import type { SuiteResult } from '../gate/result.js';
import { type Agreement } from '../metrics/agreement.js';
import { type Settings } from './settings.js';
/** Documents in any shape that a JSON file may have: a list of records, an object of id to value, or segeval's. */
export type Documents = object;
type MemorySettings = Omit<Settings, 'gold' | 'predicted' | 'baseline' | 'baselineRef' | 'charset' | 'name' | 'config' | 'reportDir'>;
export interface EvaluateOptions extends MemorySettings {
    gold: Documents;
    predicted: Documents;
    /** Earlier predictions. With them, the result holds the comparison and the gate's verdict. */
    baseline?: Documents | undefined;
    perDocument?: boolean;
}
/** Scores documents held in memory. */
export declare function evaluate(options: EvaluateOptions): SuiteResult;
export interface AgreementOptions extends Pick<Settings, 'nearMiss' | 'format' | 'goldField' | 'idField'> {
    gold: Documents;
    /** Default: `b`. */
    metric?: 'b' | 's';
}
/** Agreement between annotators, over all of them and for each pair. */
export declare function agreement(options: AgreementOptions): Agreement;
export {};
