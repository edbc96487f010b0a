import { SegEvalError } from '../model/errors.js';
import type { Unit } from '../model/text.js';
import { type RecordFormatName } from './decode/encodings/registry.js';
import { type LayoutName } from './decode/layouts/registry.js';
import type { CellsAside } from './open/cells-aside.js';
export type Side = 'gold' | 'predicted';
export type FormatName = RecordFormatName | LayoutName | 'passages';
export declare const FORMAT_NAMES: FormatName[];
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
    /** `file`, or the key that tells the predictions' runs apart. */
    runs?: string | undefined;
    groupBy?: string | undefined;
    charset: string;
    /** A thread for this side's table, while the other side is opened. */
    aside?: CellsAside;
}
export declare const formatSetting: ({ side }: ReadOptions) => string;
export declare const fieldSetting: ({ side }: ReadOptions) => string;
export declare const inDoubt: (file: string, options: ReadOptions, found: string, choices: readonly string[]) => SegEvalError;
