import { type RecordFormatName } from './records/table.js';
export type Side = 'gold' | 'predicted';
/** `docId`, `Doc ID` and `doc-id` are all `doc_id`. */
export declare const plainKey: (key: string) => string;
/** In order of preference. */
export declare const ID_KEYS: string[];
export declare const isIdKey: (key: string) => boolean;
export declare const isAnnotatorKey: (key: string) => boolean;
export declare const isTextKey: (key: string) => boolean;
export interface Meaning {
    /** The key without a word for its side: `labels` for `gold_labels`. */
    stem: string;
    side: Side | undefined;
    format: RecordFormatName | undefined;
    namesSegmentation: boolean;
}
export declare const meaningOf: (key: string) => Meaning;
export declare const isKnownKey: (key: string) => boolean;
