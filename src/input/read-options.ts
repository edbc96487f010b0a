import { SegEvalError } from '../model/errors.js';
import type { Unit } from '../model/text.js';
import { RECORD_FORMAT_NAMES, type RecordFormatName } from './decode/encodings/record-formats.js';
import { LAYOUT_NAMES, type LayoutName } from './decode/layouts/text-layouts.js';

export type Side = 'gold' | 'predicted';
export type FormatName = RecordFormatName | LayoutName | 'passages';
export const FORMAT_NAMES = [...new Set<FormatName>([...RECORD_FORMAT_NAMES, ...LAYOUT_NAMES, 'passages'])];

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
  idFields?: string[] | undefined;
  unit?: Unit | undefined;
  separator?: string | undefined;
  threshold?: number | undefined;
  /** In milliseconds. */
  timeStep: number;
  collar?: number | undefined;
  /** `file`, or the key that tells the predictions' runs apart. */
  runs?: string | undefined;
  groupBy?: string | undefined;
  charset: string;
}

export const formatSetting = ({ side }: ReadOptions): string => (side ? `${side}-format` : 'format');
export const fieldSetting = ({ side }: ReadOptions): string => (side ? `${side}-field` : 'field');

export const inDoubt = (file: string, options: ReadOptions, found: string, choices: readonly string[]): SegEvalError =>
  new SegEvalError({
    file,
    message: `${found} Set \`${formatSetting(options)}\` to ${choices.map((name) => `\`${name}\``).join(' or ')}.${options.side === 'gold' && options.sharedFormat ? ' `format` sets both sides.' : ''}`,
  });
