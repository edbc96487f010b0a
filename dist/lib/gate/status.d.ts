import type { Problem } from '../core/errors.js';
import type { MetricId } from '../metrics/table.js';
import type { MetricResult, Result, SuiteResult } from './result.js';
export declare const gravestFirst: (suites: SuiteResult[]) => SuiteResult[];
export declare const resultOf: (suites: SuiteResult[], run: Omit<Result['run'], 'release'>) => Result;
export declare const emptySuite: (name: string, errors?: Problem[]) => SuiteResult;
export declare const errorResult: (errors: Problem[], run: Omit<Result['run'], 'release'>) => Result;
export declare const metricsOf: ({ metrics }: Pick<SuiteResult, 'metrics'>) => [MetricId, MetricResult][];
export declare const breaksLimit: (suite: SuiteResult) => boolean;
export declare const failsComparison: (suite: Pick<SuiteResult, 'metrics' | 'failures'>) => boolean;
/** Gives a suite the status that its limits and its comparison call for. Acceptance waives only the comparison. */
export declare function withStatus(suite: SuiteResult, isAccepted?: boolean): SuiteResult;
