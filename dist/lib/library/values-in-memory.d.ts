import type { SuiteResult } from '../result/result.js';
import { type Agreement } from '../scoring/agreement.js';
import { type Settings } from './settings.js';
/** Documents in any shape that a JSON file may have: a list of records, an object of id to value, or segeval's. */
export type Documents = object;
declare const OWN: readonly ['gold', 'predicted', 'baseline', 'text', 'vocabulary'];
type MemorySettings = Omit<Settings, (typeof OWN)[number] | 'baselineRef' | 'charset' | 'name' | 'config' | 'reportDir'>;
export interface EvaluateOptions extends MemorySettings {
    gold: Documents;
    predicted: Documents;
    /** Earlier predictions. With them, the result holds the comparison and the gate's verdict. */
    baseline?: Documents | undefined;
    /** The source documents, by id. */
    text?: Record<string, string> | Map<string, string> | undefined;
    /** The known words. */
    vocabulary?: Iterable<string> | undefined;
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
