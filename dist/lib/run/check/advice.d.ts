import { SegEvalError } from '../../model/errors.js';
import type { SuiteResult } from '../../result/schema.js';
import type { Commit } from '../../sources/commit.js';
import type { NoBaseline } from '../lookup/baseline.js';
import { type NextBaseline } from '../lookup/next-baseline.js';
import { type PlannedSuite } from '../setup/suites.js';
import type { LabelState } from './acceptance.js';
export declare function explainAdvice(suite: PlannedSuite, { comparison }: SuiteResult, commit: Commit | undefined): string[];
/** A baseline apart from the predictions guards only what it holds. */
export declare function refreshAdvice(suite: PlannedSuite, result: SuiteResult, nextBaseline: NextBaseline): string[];
export declare const outgrownAdvice: (suite: PlannedSuite, nextBaseline: NextBaseline) => string;
export interface AcceptanceFacts {
    /** The label that accepts a drop, where there is a pull request to put it on. */
    label: string | undefined;
    state: LabelState;
    nextBaseline?: NextBaseline | undefined;
    isNextBaselineReady: boolean;
}
export declare function acceptAdvice(suite: PlannedSuite, { label, state, nextBaseline, isNextBaselineReady }: AcceptanceFacts): string;
export declare const ITSELF = "The base is the checked-out commit and the predictions are as committed there, so nothing can differ. Name an earlier commit with `baseline-ref`.";
export declare const firstRunAdvice: (suite: PlannedSuite, isFirstCommit: boolean) => string;
export declare function noBaselineError(suite: PlannedSuite, { absentAt }: NoBaseline, exists: boolean): SegEvalError;
