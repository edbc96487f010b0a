import { type RecordFormatName } from '../records/table.js';
import type { Member } from './json-syntax.js';
import { type Sheet } from './sheet.js';
export interface ShapeHints {
    file: string;
    format: RecordFormatName | undefined;
    field: string | undefined;
    /** The setting to name when the shape is in doubt. */
    formatSetting: string;
}
type Outline = (depth: number) => Member[];
/** Finds the documents in one JSON value. `outline` comes from its text, where there is one. */
export declare function sheetOfValue(value: unknown, hints: ShapeHints, outline?: Outline): Sheet;
export {};
