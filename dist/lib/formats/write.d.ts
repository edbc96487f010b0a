import type { Gold } from '../core/corpus.js';
import type { Entry } from '../core/entries.js';
import { type RecordFormatName } from './records/table.js';
/** A record whose key names its format, so that it reads back with no settings. */
export declare const recordOf: (entry: Entry, format: RecordFormatName, byOrder: boolean) => object;
export declare function toJsonLines({ annotations, byOrder }: Gold, format: RecordFormatName): string;
export declare function toSegevalJson({ ids, annotations }: Gold): string;
/** A file a document, by its path below the folder. */
export declare function toSegevalTables({ ids, annotations }: Gold): Promise<Map<string, string>>;
