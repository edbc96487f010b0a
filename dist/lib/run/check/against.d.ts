import type { SuiteResult } from '../../result/schema.js';
import { type Host } from '../host.js';
import { type LoadedSuite } from '../load.js';
import { type BaselineSource, type NoBaseline } from '../lookup/baseline.js';
import { type NextBaseline } from '../lookup/next-baseline.js';
import type { PlannedSuite } from '../setup/suites.js';
import { type Judgement } from './judge.js';
/** A suite under one set of rules, against one commit. Its result awaits a status. */
export interface Check {
    result: SuiteResult;
    judgement?: Judgement | undefined;
    source?: BaselineSource;
    nextBaseline?: NextBaseline | undefined;
    /** These predictions would pass against the next baseline, so later changes will not fail for this one's drop. */
    isNextBaselineReady: boolean;
    /** It fails for nothing but a baseline that lacks most of gold. */
    isOnlyOutgrown?: boolean;
}
export declare function checkAgainst(host: Host, suite: PlannedSuite, loaded: LoadedSuite, source: BaselineSource | NoBaseline): Promise<Check>;
/** A baseline that follows the change would let small drops add up, so its last real move is a baseline too. */
export declare function withDrift(host: Host, loaded: LoadedSuite, check: Check): Promise<Check>;
