import { type Baseline } from '../gate/baseline.js';
import type { Suite } from '../settings/schema.js';
import type { Commit } from '../sources/commit.js';
import type { Host } from './host.js';
import { type Loaded } from './load.js';
/** A baseline, or why the files that should be one are not. */
export type Usable = Baseline | {
    unusable: string;
};
export interface Found {
    baseline: Usable;
    source: string;
    commit?: Commit;
    notices: string[];
    /**
     * The baseline is kept in the repository apart from the predictions, so it must follow an accepted change.
     * `edit` is what this change made of it.
     */
    kept?: {
        edit: Usable | undefined;
    } | undefined;
}
export interface Absent {
    /** The commit at which it is proven absent, if one applies. */
    absentAt: Commit | undefined;
}
export declare function isCommitted(host: Host, patterns: string[]): Promise<boolean>;
/** Finds the baseline where a change cannot have lowered it: at the base commit first. */
export declare function lookUpBaseline(host: Host, suite: Suite, loaded: Loaded): Promise<Found | Absent>;
