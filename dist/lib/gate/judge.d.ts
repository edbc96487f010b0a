import type { Opened } from './baseline.js';
import { type Compared } from './compare.js';
import type { Evaluation } from './evaluation.js';
import type { SuiteResult } from './result.js';
/** Refuses settings under which the gate would pass whatever the predictions. */
export declare function requireSomethingToGate({ options, result }: Evaluation): void;
/** The comparison with a baseline. The status is left for `withStatus`, once acceptance is known. */
export declare function judge(evaluation: Evaluation, baseline: Opened, source: string): {
    result: SuiteResult;
    compared?: Compared;
};
/** An edited baseline must hold up against the old one, and the predictions against it. */
export declare function judgeEdit(evaluation: Evaluation, old: Compared | undefined, edited: Opened): {
    failures: string[];
    admitsPredictions: boolean;
};
