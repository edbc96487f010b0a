import type { RecordFormat } from './format.js';
declare const table: {
    masses: {
        synonyms: string[];
        decode(items: unknown[]): string | {
            ends: number[];
        };
        encode: typeof import("../../core/segmentation.js").massesOf;
    };
    positions: RecordFormat;
    gaps: RecordFormat;
    ends: RecordFormat;
    starts: RecordFormat;
    sets: RecordFormat;
    offsets: RecordFormat;
    'last-units': RecordFormat;
    spans: RecordFormat;
    'inclusive-spans': RecordFormat;
    tags: RecordFormat;
    chunks: RecordFormat;
};
export type RecordFormatName = keyof typeof table;
export declare const RECORD_FORMATS: Record<RecordFormatName, RecordFormat>;
export declare const RECORD_FORMAT_NAMES: RecordFormatName[];
export declare const isRecordFormat: (name: unknown) => name is RecordFormatName;
export declare const WRITABLE_FORMATS: ("chunks" | "ends" | "gaps" | "inclusive-spans" | "last-units" | "masses" | "offsets" | "positions" | "sets" | "spans" | "starts" | "tags")[];
export {};
