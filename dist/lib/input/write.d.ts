import type { Gold } from '../model/document.js';
import { type RecordFormatName } from './decode/encodings/registry.js';
export declare function recordsOf({ task, documents, byOrder }: Gold, format: RecordFormatName): object[];
export declare const toJsonLines: (gold: Gold, format: RecordFormatName) => string;
export declare function toSegevalJson({ documents }: Gold): string;
/** A file a document, by its path below the folder. */
export declare function toSegevalTables({ documents }: Gold): Promise<Map<string, string>>;
