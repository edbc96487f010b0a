import { type ReadOptions } from './options.js';
import { type RecordFormatName } from './records/table.js';
/** All the values under one key, on one side. */
export interface Sample {
    file: string;
    key: string | undefined;
    values: () => unknown[];
    /** The list of sentences beside each value, if any. */
    texts: () => unknown[];
}
/** Decides the format from the key's name or from all its values, or names the setting that would. */
export declare function detectFormat({ file, key, values, texts }: Sample, options: ReadOptions): RecordFormatName;
