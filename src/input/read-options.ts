import { type Problem, SegEvalError } from '../model/errors.js';
import type { Unit } from '../model/text.js';
import type { FormatName } from './decode/plan.js';

export type Side = 'gold' | 'predicted';

/** What the settings say about reading one side. All that they leave open is inferred. */
export interface ReadOptions {
  side?: Side | undefined;
  format?: FormatName | undefined;
  /** The format was set for both sides at once. */
  sharedFormat?: boolean;
  /** The key, column, annotator or system to read. */
  field?: string | undefined;
  /** Both sides are in the same files. */
  sharesFiles?: boolean;
  /** The predictions' field, which in shared files is never gold. */
  excludedField?: string | undefined;
  /** The files are those of the `text` setting. */
  isSourceText?: boolean;
  idFields?: string[] | undefined;
  unit?: Unit | undefined;
  separators?: string[] | undefined;
  threshold?: number | undefined;
  /** In milliseconds. */
  timeStep: number;
  collar?: number | undefined;
  /** `file`, or the key that tells the predictions' runs apart. */
  runs?: string | undefined;
  groupBy?: string | undefined;
  /** An unusable prediction is scored as having no boundaries, and is no error. */
  excusesInvalid?: boolean;
  charset: string;
}

export const fieldSetting = ({ side }: Pick<ReadOptions, 'side'>): string => (side ? `${side}-field` : 'field');

/** Matches any of the separators, the longest first. */
export function separatorPattern({ separators }: ReadOptions): RegExp | undefined {
  const escaped = separators?.toSorted((a, b) => b.length - a.length).map((mark) => mark.replace(/[^\w\s]/g, '\\$&'));
  return escaped && new RegExp(escaped.join('|'), 'g');
}

/** A setting that might settle how a side is read. */
export type Trial = Pick<ReadOptions, 'format' | 'field' | 'separators' | 'threshold'>;

/** The settings leave open how a side is read. The error offers none itself: `tried-settings.ts` first tries each of `trials`. */
export class Doubt extends SegEvalError {
  constructor(
    problem: Problem,
    readonly side: Side | undefined,
    readonly trials: Trial[],
    /** What to do if none of the trials works, where the format is known. */
    readonly remedy?: string,
  ) {
    super(problem);
  }
}

export const formatTrials = (formats: readonly FormatName[]): Trial[] => formats.map((format) => ({ format }));
export const fieldTrials = (fields: string[]): Trial[] => fields.map((field) => ({ field }));
