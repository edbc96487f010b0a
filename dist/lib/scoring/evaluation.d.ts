import { type MetricId } from '../metrics/registry.js';
import { type Gold, type Run } from '../model/document.js';
import type { Segmentation } from '../model/segmentation.js';
import { type Annotated, type Column, type ScoringOptions } from './columns.js';
export interface EvaluationOptions extends ScoringOptions {
    metrics: MetricId[];
}
/** For each metric, a column a run. */
export type ScoreTable = Map<MetricId, Column[]>;
export interface Slice {
    name: string;
    rows: number[];
}
/** A system's runs, scored against gold. */
export interface Evaluation {
    gold: Gold;
    runs: Run[];
    options: EvaluationOptions;
    table: ScoreTable;
    /** By name. */
    slices: Slice[];
    notices: string[];
}
export declare const scoreRuns: (documents: Annotated[], runs: (Segmentation | undefined)[][], options: EvaluationOptions) => ScoreTable;
export declare const columnsIn: (table: ScoreTable, id: MetricId) => Column[];
export declare function evaluate(gold: Gold, runs: Run[], options: EvaluationOptions): Evaluation;
