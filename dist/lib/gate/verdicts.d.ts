import type { Comparison } from '../compare/changes.js';
import { type MetricId } from '../metrics/registry.js';
import { type Document } from '../model/document.js';
import type { MetricChange } from '../result/schema.js';
import { type Rules } from './rules.js';
export type MetricChanges = Partial<Record<MetricId, MetricChange>>;
export interface Verdicts {
    metrics: MetricChanges;
    /** By name. */
    slices: Map<string, MetricChanges>;
}
/** Applies each metric's rule, to all compared documents and to each slice of them. */
export declare function verdictsOf({ changes, movements, blockMovements, slices }: Comparison, rules: Rules, documents: Document[]): Verdicts;
