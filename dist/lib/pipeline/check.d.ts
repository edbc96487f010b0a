import type { Compared } from '../gate/compare.js';
import type { SuiteResult } from '../gate/result.js';
import type { Host } from './host.js';
import { type Loaded } from './load.js';
import type { PlannedSuite } from './suites.js';
export interface Checked {
    result: SuiteResult;
    compared?: Compared | undefined;
}
/** Compares a scored suite with its baseline, and applies the gate. */
export declare function checkSuite(host: Host, suite: PlannedSuite, loaded: Loaded): Promise<Checked>;
