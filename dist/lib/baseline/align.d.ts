import type { Predictions } from '../compare/changes.js';
import type { Reading } from '../input/read.js';
import { type Gold, type Run } from '../model/document.js';
import { type StoredBaseline, type Target } from './stored.js';
/** A baseline, lined up with today's gold. */
export interface Baseline {
    runs: Predictions;
    /** How many documents it holds, and how many of them can be compared. One compared in part counts in part. */
    total: number;
    comparable: number;
    added: number;
    removed: number;
    edited: number;
    /** The rows of gold whose documents it holds, but in a form that cannot be compared. */
    misfits: number[];
    /** How many recordings had a duration then, and have none now. */
    lostDurations: number;
    notices: string[];
}
export interface Today {
    gold: Gold;
    runs: Run[];
    timeStep: number;
}
/** For each stored document, its place among today's. */
export declare function placesOf({ documents, byOrder }: StoredBaseline, targets: Target[], marks: number[], goldByOrder: boolean): (number | undefined)[];
export declare function alignBaseline(stored: StoredBaseline, { gold, runs, timeStep }: Today, file?: string): Baseline;
/**
 * Earlier predictions that were read against today's gold, for want of the gold of their time. One that is missing or
 * does not fit may be the model's fault, or a sign that gold has changed.
 */
export declare function baselineWithoutItsGold(earlier: Pick<Reading, 'gold' | 'runs' | 'strays'>, today: Pick<Reading, 'gold' | 'runs' | 'strays'>, excusesInvalid: boolean): Baseline;
