export type { ComparisonResult, MetricResult, Result, Status, SuiteResult } from '../result/result.js';
export type { Agreement } from '../scoring/agreement.js';
export { type CorpusDocument, check, type ReadCorpusOptions, type RunOptions, readCorpus, score } from './files.js';
export * from './metrics.js';
export type { Settings } from './settings.js';
export { type AgreementOptions, agreement, type Documents, type EvaluateOptions, evaluate, } from './values-in-memory.js';
