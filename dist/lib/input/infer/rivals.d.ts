import { SegEvalError } from '../../model/errors.js';
import { type RecordFormatName } from '../decode/encodings/registry.js';
import type { Table } from '../open/table.js';
import { type ReadOptions } from '../options.js';
import { type Structure } from '../plan.js';
export declare function severalFields(found: string[], file: string, options: ReadOptions): SegEvalError;
/** Scripts often write their input back out beside their output, and the key that was chosen may be that input. */
export declare function rivalsOf(field: string, eligible: string[], table: Table, options: ReadOptions): string[];
export declare const isOutputKey: (key: string) => boolean;
/** A second list that reads as a segmentation of the same documents is a second system. */
export declare function refuseRivals(table: Table, { field, rivals, rows }: Structure, format: RecordFormatName, options: ReadOptions): void;
