import type { Baseline } from '../../baseline/align.js';
import type { MetricChanges } from '../../gate/verdicts.js';
import { type MetricId } from '../../metrics/registry.js';
import type { Evaluation } from '../../scoring/evaluation.js';
/** Why a pass would not be earned: too much of the baseline has left the comparison. */
export declare function uncomparedFailures(baseline: Baseline, evaluation: Evaluation, gated: MetricId[], changes: MetricChanges): string[];
/** For a baseline that stays as it is. Every later pass would speak for the smaller part of gold. */
export declare function outgrownFailures({ total, added, removed }: Baseline): string[];
