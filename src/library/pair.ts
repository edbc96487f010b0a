import { extentOfGold, type Placing, reachOf } from '../input/assemble/placing/extent.js';
import { place } from '../input/assemble/placing/place.js';
import type { Decoded } from '../input/decode/decoded.js';
import { decodeValue, unitsAmong } from '../input/decode/encodings/decode-value.js';
import type { Chapters, RawSegmentation } from '../input/decode/encodings/encoding.js';
import {
  isRecordFormat,
  RECORD_FORMAT_NAMES,
  RECORD_FORMATS,
  type RecordFormatName,
} from '../input/decode/encodings/record-formats.js';
import { inferOrigin } from '../input/infer/values/origin.js';
import { isObject } from '../input/open/cell-values.js';
import { DEFAULT_OPTIONS, type MetricOptions, WINDOW_RULES, type WindowRule } from '../metrics/options.js';
import type { Extent, Reference } from '../model/document.js';
import { SegEvalError } from '../model/errors.js';
import { lengthOf, type Segmentation, type Span } from '../model/segmentation.js';
import { holdsAll, milliseconds } from '../model/times.js';
import { describe, describeSetting, quote } from '../support/wording.js';

/** One document's segmentation: masses such as `[2, 3, 6]`, unless a `format` says otherwise. */
export type SegmentationValue = readonly unknown[] | string;

export interface Pair {
  gold: SegmentationValue;
  predicted: SegmentationValue;
  /** How both are written. Default: `masses`. */
  format?: RecordFormatName | undefined;
  /** The document's length, for `offsets` and `last-units`. */
  length?: number | undefined;
  /** For `times`, in seconds: the recording's length, how far off a time may be (3), and the grid's step (6). */
  duration?: number | undefined;
  collar?: number | undefined;
  timeStep?: number | undefined;
  /** Default: `auto`, as segeval. */
  window?: WindowRule | undefined;
  /** How many units off a boundary may be and still be near. Default: 1. */
  nearMiss?: number | undefined;
  /** Count one edge of the document as a matched boundary in precision, recall and F1. */
  countEdge?: boolean | undefined;
}

export const PAIR_KEYS = [
  'gold',
  'predicted',
  'format',
  'length',
  'window',
  'nearMiss',
  'countEdge',
  'duration',
  'collar',
  'timeStep',
];

/** These arguments hold data, so a string in their place may be corpus text. */
const DATA_ARGUMENTS = ['The argument', 'gold', 'predicted', 'text', 'vocabulary'];

export function invalid(name: string, value: unknown, accepts: string): SegEvalError {
  const found = DATA_ARGUMENTS.includes(name) ? describe(value) : describeSetting(value);
  return new SegEvalError(`\`${name}\` is ${found}. It must be ${accepts}.`);
}

/** Checked by hand, since a schema would cost several times what a metric does. */
export function requireKeys(argument: unknown, keys: string[]): void {
  if (!isObject(argument)) throw invalid('The argument', argument, `an object with the keys ${keys.join(', ')}`);
  for (const key in argument) {
    if (!keys.includes(key))
      throw new SegEvalError(`Unknown option ${quote(key)}. The options are ${keys.join(', ')}.`);
  }
}

function sound<T>(name: string, outcome: Decoded<T>): T {
  if (!outcome.ok) throw new SegEvalError(`\`${name}\` ${outcome.fault}`);
  return outcome.value;
}

function decodeArgument(name: string, value: unknown, format: unknown, isUnit?: boolean[]): RawSegmentation {
  if (!isRecordFormat(format)) throw invalid('format', format, `one of ${RECORD_FORMAT_NAMES.join(', ')}`);
  // As masses, NLTK's "0100" would be one segment of a hundred units.
  const isText = typeof value === 'string' && RECORD_FORMATS[format].spelled === true;
  if (!isText && !Array.isArray(value)) throw invalid(name, value, "a list, or a string with a format such as 'gaps'");
  const conventions =
    format === 'inclusive-spans' ? { origin: inferOrigin([{ items: value as unknown[] }]) } : undefined;
  return sound(name, decodeValue(value, RECORD_FORMATS[format], conventions, isUnit));
}

const paddingOf = (value: unknown, format: unknown): boolean[] | undefined =>
  isRecordFormat(format) ? unitsAmong(value, RECORD_FORMATS[format]) : undefined;

function checkedExtent(decoded: RawSegmentation, placing: Placing, format: string): Extent {
  const { length } = placing;
  if (length === undefined ? 'offsets' in decoded : !(Number.isInteger(length) && length > 0))
    throw invalid('length', length, `given with ${format}, as a whole number of 1 or more`);
  return sound('gold', extentOfGold(decoded, placing));
}

/** One value by itself. */
export function checkValue(value: unknown, format: RecordFormatName, length: number | undefined): Segmentation {
  const decoded = decodeArgument('value', value, format, paddingOf(value, format));
  const { timeStep, collar } = DEFAULT_OPTIONS;
  const placing = { countsUnits: true, timeStep, collar, mayOverlap: false, length };
  return sound('value', place(decoded, checkedExtent(decoded, placing, format), placing));
}

function secondsIn(name: string, seconds: number | undefined, least: number): number | undefined {
  if (seconds === undefined) return undefined;
  if (!(Number.isFinite(seconds) && seconds >= least)) throw invalid(name, seconds, `${least} seconds or more`);
  return milliseconds(seconds);
}

const durationOf = (gold: Chapters, { duration }: Chapters): number | undefined =>
  gold.duration ?? (duration !== undefined && holdsAll(duration, gold) ? duration : undefined);

export interface CheckedPair extends MetricOptions {
  gold: Reference;
  predicted: Segmentation;
  extent?: Extent;
}

export function checkPair(pair: Pair, keys = PAIR_KEYS): CheckedPair {
  requireKeys(pair, keys);
  const { format = 'masses', length, window = DEFAULT_OPTIONS.window } = pair;
  const { nearMiss = DEFAULT_OPTIONS.nearMiss, countEdge = DEFAULT_OPTIONS.countEdge } = pair;
  if (typeof window === 'number' ? !(Number.isInteger(window) && window > 0) : !WINDOW_RULES.includes(window)) {
    throw invalid('window', window, `${WINDOW_RULES.join(', ')} or a whole number of 1 or more`);
  }
  if (!(Number.isInteger(nearMiss) && nearMiss >= 0))
    throw invalid('nearMiss', nearMiss, 'a whole number of 0 or more');
  if (typeof countEdge !== 'boolean') throw invalid('countEdge', countEdge, 'true or false');
  const collar = secondsIn('collar', pair.collar, 0) ?? DEFAULT_OPTIONS.collar;
  const timeStep = secondsIn('timeStep', pair.timeStep, 0.001) ?? DEFAULT_OPTIONS.timeStep;
  const isUnit = paddingOf(pair.gold, format);
  const ofGold = decodeArgument('gold', pair.gold, format, isUnit);
  const own = decodeArgument('predicted', pair.predicted, format, isUnit);
  const duration =
    secondsIn('duration', pair.duration, 0) ??
    (format === 'times' ? durationOf(ofGold as Chapters, own as Chapters) : undefined);
  const placing = { countsUnits: true, timeStep, collar, mayOverlap: false, length, duration };
  const extent = checkedExtent(ofGold, placing, format);
  if ('ends' in own && lengthOf(own) !== extent.length)
    throw new SegEvalError(
      `\`gold\` has ${extent.length} units and \`predicted\` has ${lengthOf(own)}. Both must cover the same units.`,
    );
  const gold = sound('gold', place(ofGold, extent, placing));
  const predicted = sound('predicted', place(own, extent, placing));
  return { gold, predicted, extent, window, nearMiss, countEdge, collar, timeStep, budget: DEFAULT_OPTIONS.budget };
}

/** Spans of one text, each a start and an end that is not part of it. They may overlap, and leave text out. */
export interface Retrieval {
  /** The passages that answer one question, or gold's sections. */
  passages: readonly (readonly number[])[];
  chunks: readonly (readonly number[])[];
}

export function checkRetrieval(retrieval: Retrieval): CheckedPair {
  requireKeys(retrieval, ['passages', 'chunks']);
  const [passages, chunks] = (['passages', 'chunks'] as const).map(
    (name) => decodeArgument(name, retrieval[name], 'spans') as { spans: Span[] },
  );
  const ends = [Math.max(reachOf(passages), reachOf(chunks))];
  const gold = { ends, passages: { spans: passages.spans, cores: passages.spans, share: 1 } };
  return { ...DEFAULT_OPTIONS, gold, predicted: { ends, chunks: chunks.spans } };
}
