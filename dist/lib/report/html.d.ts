import type { Baseline } from '../gate/baseline.js';
import type { Evaluation } from '../gate/evaluation.js';
import type { Result } from '../gate/result.js';
import type { HistoryPoint } from './history.js';
export interface SuiteDetail {
    evaluation: Evaluation | undefined;
    baseline: Baseline | undefined;
    history: HistoryPoint[];
}
/** One self-contained page. Users' text enters it only as JSON, which the script shows as text nodes. */
export declare function renderHtml(result: Result, details: SuiteDetail[]): string;
