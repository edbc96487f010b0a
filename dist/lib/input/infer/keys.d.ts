import { type RecordFormatName } from '../decode/encodings/registry.js';
import type { Table } from '../open/table.js';
import type { Side } from '../options.js';
/** `docId`, `Doc ID` and `doc-id` are all `doc_id`, and so is `metadata.doc_id`. */
export declare const plainKey: (key: string) => string;
/** In order of preference. */
export declare const ID_KEYS: string[];
export declare const isIdKey: (key: string) => boolean;
export declare const isAnnotatorKey: (key: string) => boolean;
export declare const isLengthKey: (key: string) => boolean;
export declare const isDurationKey: (key: string) => boolean;
export declare const isScoreKey: (key: string) => boolean;
export declare const isOrderKey: (key: string) => boolean;
/** These say that there are boundaries, but not how they are written. */
export declare const isBoundaryKey: (key: string) => boolean;
export interface Meaning {
    /** The key without a word for its side: `labels` for `gold_labels`. */
    stem: string;
    side: Side | undefined;
    format: RecordFormatName | undefined;
    namesSegmentation: boolean;
}
export declare const meaningOf: (key: string) => Meaning;
export declare const isTextKey: (key: string) => boolean;
export declare const isKnownKey: (key: string) => boolean;
/** The key or path that a setting names, whatever its case in the file, and whether or not it starts at the wrapper. */
export declare function keyNamed(setting: string, table: Table): string | undefined;
export declare const listOfKeys: (keys: Iterable<string>) => string;
