import type { Gold, Reference, Task } from '../model/document.js';
import type { Segmentation } from '../model/segmentation.js';
import { holdsForMost } from '../support/lists.js';
import { chunkFit } from './chunks.js';
import type { Counter } from './counter.js';
import { hamming } from './hamming.js';
import { exactMatches, nearMatches, validity } from './matches.js';
import type { Average } from './options.js';
import { searches, shareOfQuestion } from './retrieved.js';
import { segments } from './segments.js';
import { credit, similarity } from './similarity.js';
import { sizes } from './sizes.js';
import { vocabulary } from './vocabulary.js';
import { paddedWindows, windows } from './windows.js';

interface Traits {
  better: 'lower' | 'higher' | 'nearer 1';
  /** With `max`, the corpus's score is that of its highest document, whatever the `average` setting says. */
  average: Average | 'max';
  /** How much a document counts in a macro average, where that is not always 1. */
  weightOf?: (gold: Reference) => number;
  /** Whether it is gated when `tolerance` does not name it. */
  gated: boolean;
  /** The kinds of gold that it applies to. */
  tasks: Task[];
  /** For times it counts gaps, so a recording without a duration has no score. */
  needsGrid: boolean;
  /** Its denominator counts documents, so parts of one do not add up to it. */
  isPerDocument?: boolean;
  /** It describes a whole text. The questions on one text all repeat it, so they are no sample for an interval. */
  isPerText?: boolean;
  /** Its score is a size in code points, units or seconds, and not a ratio. */
  isSize?: boolean;
  /** Its scores may exceed 1. */
  unbounded?: boolean;
  /** The score when there is nothing to divide by, where NaN leaves the document out. */
  ifNoBoundaries: number;
  ifOtherwiseEmpty: number;
}

/** Every metric is a ratio of counts, which is all that averages, intervals and the gate need to know. */
export interface Metric extends Traits {
  label: string;
  counter: Counter;
  /** The places of the arguments of `ratioOf` among the counter's counts. */
  terms: number[];
}

/** With a second numerator, the harmonic mean of the two ratios. */
export const ratioOf = (part: number, whole: number, other?: number): number =>
  other === undefined ? part / whole : (2 * part * other) / ((part + other) * whole);

const USUAL: Traits = {
  better: 'higher',
  average: 'micro',
  gated: true,
  tasks: ['boundaries', 'times'],
  needsGrid: true,
  ifNoBoundaries: 1,
  ifOtherwiseEmpty: 0,
};
const WINDOWED: Partial<Traits> = {
  better: 'lower',
  average: 'macro',
  ifNoBoundaries: Number.NaN,
  ifOtherwiseEmpty: Number.NaN,
};

const metric = <Name extends string>(
  label: string,
  counter: Counter<Name>,
  terms: NoInfer<Name>[],
  traits?: Partial<Traits>,
): Metric => ({
  label,
  counter,
  terms: terms.map((name) => counter.names.indexOf(name)),
  ...USUAL,
  ...traits,
});

const traitsOf = (counter: Counter): Partial<Traits> => ({ needsGrid: counter !== nearMatches });
const OF_CHUNKS: Partial<Traits> = { tasks: ['boundaries', 'passages'] };
const OF_WORDS: Partial<Traits> = {
  tasks: ['boundaries'],
  gated: false,
  ifNoBoundaries: Number.NaN,
  ifOtherwiseEmpty: Number.NaN,
};

const precision = (label: string, counter: Counter): Metric =>
  metric(label, counter, ['hits', 'predicted'], { ...traitsOf(counter), gated: false });
const recall = (label: string, counter: Counter): Metric =>
  metric(label, counter, ['hits', 'gold'], { ...traitsOf(counter), gated: false });
const f1 = (label: string, counter: Counter): Metric =>
  metric(label, counter, ['hitsOnBothSides', 'bothSides'], traitsOf(counter));

export const METRICS = {
  pk: metric('Pk', windows, ['oneSided', 'windows'], WINDOWED),
  wd: metric('WindowDiff', windows, ['unequal', 'windows'], WINDOWED),
  s: metric('S', similarity, ['slotsLessCost', 'slots'], { average: 'macro' }),
  b: metric('B', similarity, ['pairsLessCost', 'pairs'], { average: 'macro' }),
  precision: precision('Precision', exactMatches),
  recall: recall('Recall', exactMatches),
  f1: f1('F1', exactMatches),
  'span-precision': precision('Span precision', segments),
  'span-recall': recall('Span recall', segments),
  'span-f1': f1('Span F1', segments),
  'tag-accuracy': metric('Tag accuracy', segments, ['sameTags', 'units']),
  'near-precision': precision('Near precision', nearMatches),
  'near-recall': recall('Near recall', nearMatches),
  'near-f1': f1('Near F1', nearMatches),
  'b-precision': precision('B-precision', credit),
  'b-recall': recall('B-recall', credit),
  'b-f1': f1('B-F1', credit),
  'wd-weighted': metric('Weighted WindowDiff', windows, ['difference', 'windows'], { ...WINDOWED, unbounded: true }),
  'wd-lamprier': metric('Lamprier WindowDiff', paddedWindows, ['unequal', 'windows'], WINDOWED),
  ghd: metric('GHD', hamming, ['distance', 'pairs'], {
    better: 'lower',
    average: 'macro',
    gated: false,
    unbounded: true,
    isPerDocument: true,
  }),
  coverage: metric('Coverage', segments, ['covered', 'units']),
  purity: metric('Purity', segments, ['pure', 'units']),
  'coverage-purity': metric('Coverage-purity', segments, ['covered', 'units', 'pure']),
  'boundary-ratio': metric('Boundary ratio', segments, ['predictedBoundaries', 'goldBoundaries'], {
    better: 'nearer 1',
    gated: false,
    unbounded: true,
    ifOtherwiseEmpty: Number.NaN,
  }),
  retrieved: metric('Retrieved', searches, ['retrieved', 'passages'], {
    tasks: ['passages'],
    average: 'macro',
    weightOf: shareOfQuestion,
    ifNoBoundaries: Number.NaN,
    ifOtherwiseEmpty: Number.NaN,
  }),
  intact: metric('Intact', chunkFit, ['intact', 'passages'], OF_CHUNKS),
  'chunk-precision': metric('Chunk precision', chunkFit, ['found', 'fetched'], {
    tasks: ['passages'],
    average: 'macro',
  }),
  redundancy: metric('Redundancy', chunkFit, ['chunkUnits', 'coveredUnits'], {
    ...OF_CHUNKS,
    better: 'lower',
    gated: false,
    unbounded: true,
    isPerText: true,
    ifNoBoundaries: Number.NaN,
  }),
  longest: metric('Longest', sizes, ['longest', 'one'], {
    better: 'lower',
    average: 'max',
    tasks: ['boundaries', 'times', 'passages'],
    gated: false,
    unbounded: true,
    isSize: true,
    isPerDocument: true,
  }),
  'oov-recall': metric('OOV recall', vocabulary, ['unknownHits', 'unknown'], OF_WORDS),
  'iv-recall': metric('IV recall', vocabulary, ['knownHits', 'known'], OF_WORDS),
  invalid: metric('Invalid', validity, ['invalid', 'documents'], {
    better: 'lower',
    tasks: ['boundaries', 'times', 'passages'],
    needsGrid: false,
    isPerDocument: true,
  }),
};

export type MetricId = keyof typeof METRICS;

export const METRIC_IDS = Object.keys(METRICS) as MetricId[];

export const DEFAULT_METRICS: MetricId[] = ['pk', 'wd', 's', 'b', 'precision', 'recall', 'f1'];
export const TASK_METRICS: Record<Task, MetricId[]> = {
  boundaries: DEFAULT_METRICS,
  times: ['near-precision', 'near-recall', 'near-f1', 'pk', 'wd', 'b'],
  passages: ['intact', 'chunk-precision', 'redundancy'],
};

/** `retrieved` leads where most questions have a text to search with. */
export const defaultMetricsFor = ({ task, documents }: Gold): MetricId[] =>
  task === 'passages' && holdsForMost(documents, ({ references }) => references[0].passages?.question)
    ? ['retrieved', ...TASK_METRICS.passages]
    : TASK_METRICS[task];

/** Every change of chunk size lowers one of these parts and raises another. The metric named first weighs them up. */
const PARTS: Partial<Record<MetricId, MetricId[]>> = {
  retrieved: ['intact', 'chunk-precision'],
  'coverage-purity': ['coverage', 'purity', 'intact'],
};

/** Whether a metric is gated when `tolerance` does not name it. A part is only shown beside the metric that weighs it. */
export const isGatedAmong = (id: MetricId, metrics: MetricId[]): boolean =>
  METRICS[id].gated && !metrics.some((other) => PARTS[other]?.includes(id));

/** Whether the scatter between documents says how uncertain a change in the metric is. */
export const hasInterval = ({ average, isPerText }: Metric, task: Task): boolean =>
  average !== 'max' && !(isPerText && task === 'passages');

export const isMetricId = (id: unknown): id is MetricId => typeof id === 'string' && Object.hasOwn(METRICS, id);

/** The Pk of predicting no boundaries at all. It rides along in Pk's sweep. */
export const PK_OF_NOTHING = metric('Pk of no boundaries', windows, ['occupied', 'windows'], WINDOWED);

const isUndivided = ({ ends, times }: Segmentation, { needsGrid }: Metric): boolean =>
  ends.length === 1 && (needsGrid || !times?.length);

/** One pair's score from its counts, or NaN if it has none. */
export function scoreOfCounts(of: Metric, counts: number[], gold: Segmentation, predicted: Segmentation): number {
  const { terms } = of;
  const whole = counts[terms[1]];
  if (whole > 0) return ratioOf(counts[terms[0]], whole, terms.length > 2 ? counts[terms[2]] : undefined);
  return isUndivided(gold, of) && isUndivided(predicted, of) ? of.ifNoBoundaries : of.ifOtherwiseEmpty;
}

/** How much worse `now` is than `before`; negative when it is better. */
export function lossOf({ better }: Metric, before: number, now: number): number {
  if (better === 'nearer 1') return Math.abs(now - 1) - Math.abs(before - 1);
  return better === 'lower' ? now - before : before - now;
}

/** Differences this small come from floating point, not from the predictions. */
export const ROUNDING = 1e-12;
