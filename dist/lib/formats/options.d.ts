import { SegEvalError } from '../core/errors.js';
import type { Unit } from '../core/text.js';
import type { Side } from './keys.js';
import type { LayoutName } from './layouts/table.js';
import type { RecordFormatName } from './records/table.js';
export type FormatName = RecordFormatName | LayoutName;
/** How to read one side's files. */
export interface ReadOptions {
    side?: Side | undefined;
    format?: FormatName | undefined;
    /** The format was set for both sides at once. */
    sharedFormat?: boolean;
    /** The key, column or annotator to read. */
    field?: string | undefined;
    /** The predictions' field, when gold is read from the same files. */
    excludedField?: string | undefined;
    idField?: string | undefined;
    unit?: Unit | undefined;
    charset: string;
}
export declare const formatSetting: ({ side }: ReadOptions) => string;
export declare const fieldSetting: ({ side }: ReadOptions) => string;
export declare const inDoubt: (file: string, options: ReadOptions, found: string, choices: readonly string[]) => SegEvalError;
