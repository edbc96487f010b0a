import * as z from 'zod/mini';
import { METRIC_IDS } from '../metrics/registry.js';
import { diagnosis } from './diagnosis.js';

// A schema and not only a type, because `publish` reads a result that a fork may have written.

const status = z.enum(['error', 'failed', 'accepted', 'no-baseline', 'passed']);
const score = z.nullable(z.number());
const count = z.int();
const scores = z.partialRecord(z.enum(METRIC_IDS), score);
const problem = z.object({ message: z.string(), file: z.optional(z.string()), line: z.optional(count) });

/** How a metric moved, measured on the documents that could be compared. */
const metricChange = z.object({
  baseline: score,
  baselineSpread: z.optional(z.number()),
  delta: score,
  /** The 95% interval of `delta`. A slice's is wider, to correct for testing many slices at once. */
  interval: z.nullable(z.tuple([z.number(), z.number()])),
  verdict: z.nullable(z.enum(['regressed', 'tolerated', 'unchanged', 'improved'])),
  /** The interval holds zero, and documents moved both ways. */
  withinNoise: z.optional(z.boolean()),
  /** Which part of the rule a regression broke. */
  reason: z.optional(
    z.enum(['over-tolerance', 'significant', 'large', 'pure-loss', 'few-documents', 'every-document']),
  ),
  /** Under `every-document`, those that got worse, and the first of their ids. */
  worse: z.optional(z.object({ count, ids: z.array(z.string()) })),
});

const metricResult = z.object({
  /** Over all documents, and the mean over the runs. */
  value: score,
  /** The 95% interval of `value`. Only a result without a comparison has it. */
  valueInterval: z.optional(z.tuple([z.number(), z.number()])),
  /** The standard deviation between runs. */
  spread: z.optional(z.number()),
  average: z.enum(['macro', 'micro', 'max']),
  ...metricChange.shape,
  /** The rule in force, as `tolerance` writes it. */
  rule: z.string(),
  limits: z.array(z.object({ operator: z.enum(['<', '<=', '>', '>=']), bound: z.number(), met: z.boolean() })),
});

const metrics = z.partialRecord(z.enum(METRIC_IDS), metricResult);
const sliceResult = z.object({ name: z.string(), documentCount: count, metrics });

const comparison = z.object({
  /** Where the baseline came from. */
  source: z.string(),
  /** Present where the scores were held against the mean of earlier versions, and not against `source` alone. */
  versions: z.optional(z.object({ count, since: z.optional(z.string()) })),
  compared: count,
  gold: z.object({ added: count, removed: count, edited: count }),
  ...diagnosis.shape,
});

const read = z.object({
  /** How each side was read. */
  gold: z.string(),
  predicted: z.string(),
  task: z.enum(['boundaries', 'times', 'passages']),
  /** The most that any document has. */
  annotators: count,
  runs: count,
  /** Documents pair by their order, for want of ids. */
  byOrder: z.boolean(),
  groupedBy: z.optional(z.string()),
});

const suiteResult = z.object({
  name: z.string(),
  status,
  documentCount: count,
  notices: z.array(z.string()),
  metrics,
  /** After a comparison, the worst first. */
  slices: z.array(sliceResult),
  /** Why the comparison failed, where no one metric is the cause. */
  failures: z.array(z.string()),
  /** What the headline says after the verdict, since a reader must not miss it. */
  remarks: z.prefault(z.array(z.string()), []),
  errors: z.array(problem),
  /** What to do next. */
  advice: z.array(z.string()),
  settings: z.record(z.string(), z.string()),
  read: z.optional(read),
  comparison: z.optional(comparison),
  documents: z.optional(z.array(z.object({ id: z.string(), scores, baseline: z.optional(scores) }))),
});

export const resultSchema = z.object({
  version: z.literal(1),
  status,
  suites: z.array(suiteResult).check(z.minLength(1)),
  run: z.object({
    name: z.string(),
    /** Tells this job's comment from those of others. */
    key: z.optional(z.string()),
    directory: z.optional(z.string()),
    commit: z.optional(z.string()),
    release: z.string(),
  }),
});

export type Result = z.output<typeof resultSchema>;
export type SuiteResult = z.output<typeof suiteResult>;
export type SuiteScores = Pick<SuiteResult, 'metrics' | 'slices'>;
export type MetricResult = z.output<typeof metricResult>;
export type ComparisonResult = z.output<typeof comparison>;
export type MetricChange = z.output<typeof metricChange>;
export type SliceResult = z.output<typeof sliceResult>;
export type Status = Result['status'];
