import type { OpenFiles } from '../open/open.js';
import type { Table } from '../open/table.js';
import { type ReadOptions } from '../options.js';
import type { GoldReading } from './gold.js';
import type { SourceTexts } from './source-texts.js';
/** The key that holds the passages, if the table is one of questions. */
export declare function passagesKey(table: Table, { format, field }: ReadOptions): string | undefined;
export declare function readPassages({ tables }: OpenFiles, options: ReadOptions, texts: SourceTexts | undefined): GoldReading;
