import type { Conventions } from '../decode/encodings/encoding.js';
import { type RecordFormatName } from '../decode/encodings/registry.js';
import { type ReadOptions } from '../options.js';
import { type Evidence } from './format.js';
/** What a format leaves open. */
export declare function inferConventions(format: RecordFormatName, { file, values }: Evidence, options: ReadOptions): Conventions;
