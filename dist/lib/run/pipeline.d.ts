import type { Result } from '../result/schema.js';
import type { Host } from './host.js';
import type { PlanOutcome } from './outcome.js';
import type { Plan } from './setup/suites.js';
export interface RunRequest {
    mode: 'score' | 'check';
    perDocument?: boolean | undefined;
    /** What the door knows of where it runs. */
    provenance?: Omit<Result['run'], 'release'>;
}
/** The one pipeline behind every door. One suite's bad input does not stop the others. */
export declare function runPlan(host: Host, plan: Plan, request: RunRequest): Promise<PlanOutcome>;
