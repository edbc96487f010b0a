import type { Decoded } from '../decode/encodings/encoding.js';
import type { ReadOptions } from '../options.js';
import { type Notation } from '../plan.js';
/** A document's value, with what stands beside it. */
export interface Specimen {
    decoded: Decoded;
    length: number | undefined;
    /** Its sentences or tokens. */
    list: string[] | undefined;
    running: string | undefined;
}
export interface TextKeys {
    list: string | undefined;
    /** None where running text comes from the `text` setting, or from nowhere. */
    running: string | undefined;
}
export type TextChoice = Pick<Notation, 'text' | 'unit' | 'countsUnits'>;
export declare function inferText(specimens: Specimen[], keys: TextKeys, { unit }: ReadOptions): TextChoice;
