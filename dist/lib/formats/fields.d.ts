import { SegEvalError } from '../core/errors.js';
import { type Sheet } from './containers/sheet.js';
import { type ReadOptions } from './options.js';
/** Which keys of a sheet's records hold what. */
export interface Fields {
    /** Absent where the records are bare values, or none of their keys holds a segmentation. */
    value?: string | undefined;
    /** Other lists, any of which might be a second system's predictions. */
    rivals: string[];
    keys: string[];
    id?: string | undefined;
    annotator?: string | undefined;
    length?: string | undefined;
    text?: string | undefined;
}
export declare const isRecord: (record: unknown) => record is Record<string, unknown>;
/** Reads a key, or a dotted path that may run through lists. */
export declare function valueAt(record: unknown, path: string): unknown;
export declare function chooseFields(sheet: Sheet, file: string, options: ReadOptions): Fields;
export declare function severalFields(keys: string[], file: string, options: ReadOptions): SegEvalError;
