import { type MetricId } from '../metrics/registry.js';
import { type Gold, type Run } from '../model/document.js';
import type { SuiteResult } from '../result/schema.js';
import { type StoredBaseline } from './stored.js';
/** The lines above the documents. */
export declare function headerOf({ documents, byOrder }: StoredBaseline, result: SuiteResult): string;
export declare function writeBaseline(gold: Gold, runs: Run[], result: SuiteResult): string;
/** The scores at the top of a baseline file, for which its first lines are enough. */
export declare function recordedScores(text: string): Partial<Record<MetricId, number>> | undefined;
/** The settings and the gold behind those scores. Scores on another basis cannot be set beside them. */
export declare const recordedBasis: (text: string) => string;
/** `b` and `s` may also be documents' ids, so it takes a value that no segmentation has. */
export declare function refuseOnlyScores(text: string, file: string): void;
export declare function refuseNewer(text: string, file: string): void;
export interface BaselineFile extends StoredBaseline {
    version: 1 | 2;
    settings: Record<string, unknown>;
}
export declare function readBaseline(text: string, file: string): Promise<BaselineFile>;
