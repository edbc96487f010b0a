import { SegEvalError } from '../core/errors.js';
import type { Sheet } from './containers/sheet.js';
import { type ReadOptions } from './options.js';
/** Which keys of a sheet's records hold what. */
export interface Fields {
    keys: string[];
    /** Absent where the records are bare values, or none of their keys holds a segmentation. */
    value?: string | undefined;
    /** Where `value` is a guess, the other keys that may be the real predictions. */
    rivals: string[];
    id?: string | undefined;
    annotator?: string | undefined;
    length?: string | undefined;
    text?: string | undefined;
}
export declare function chooseFields(sheet: Sheet, file: string, options: ReadOptions): Fields;
export declare function severalFields(keys: string[], file: string, options: ReadOptions): SegEvalError;
