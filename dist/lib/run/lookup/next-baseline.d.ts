import { type Host } from '../host.js';
import { type LoadedSuite } from '../load.js';
import { type PlannedSuite } from '../setup/suites.js';
import { type BaselineOrigin, type BaselineSource } from './baseline.js';
import { type BaselineOrFault } from './open-baseline.js';
/** What later changes will be compared with, once this one has merged. */
export interface NextBaseline {
    origin: BaselineOrigin;
    paths: string[];
    /** It is committed, and is not simply today's predictions. So an accepted change must update it. */
    needsUpdating: boolean;
    /** Present where it is not the baseline that this change was compared with. */
    edit?: BaselineOrFault | undefined;
}
/** Committed predictions become the next baseline by being merged. */
export declare const followsByItself: ({ origin, needsUpdating }: NextBaseline) => boolean;
export declare function nextBaselineOf(host: Host, suite: PlannedSuite, loaded: LoadedSuite, source: BaselineSource): Promise<NextBaseline>;
