import { type MetricId } from '../metrics/table.js';
import { type BaselineDocument } from './baseline.js';
import type { Evaluation } from './evaluation.js';
export declare function writeBaseline({ gold, predicted, result }: Evaluation): string;
/** True of a damaged baseline file too. */
export declare const isBaselineFile: (text: string) => boolean;
/** The scores at the top of a baseline file, for which its first lines are enough. */
export declare function recordedScores(text: string): Partial<Record<MetricId, number>> | undefined;
export declare function refuseOnlyScores(text: string, file: string): void;
export declare function refuseNewer(text: string, file: string): void;
export declare function readBaseline(text: string, file: string): BaselineDocument[];
