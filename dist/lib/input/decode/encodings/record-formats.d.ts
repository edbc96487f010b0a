import type { Encoding } from './encoding.js';
declare const table: {
    masses: {
        synonyms: string[];
        decode(items: readonly unknown[]): import("../decoded.js").Decoded<import("./encoding.js").CountedUnits>;
        encode: typeof import("../../../model/segmentation.js").massesOf;
    };
    positions: Encoding;
    gaps: Encoding;
    ends: {
        spelled?: boolean;
        split?: (text: string, conventions: import("./encoding.js").Conventions) => string[];
        itemAUnit?: boolean;
        nested?: boolean;
        needsLength?: boolean;
        decode(items: readonly unknown[], conventions: import("./encoding.js").Conventions): import("../decoded.js").Decoded<import("./encoding.js").RawSegmentation>;
        encode?: (segmentation: import("../../../model/segmentation.js").Segmentation) => unknown[] | string;
        synonyms: string[];
    };
    starts: {
        spelled?: boolean;
        split?: (text: string, conventions: import("./encoding.js").Conventions) => string[];
        itemAUnit?: boolean;
        nested?: boolean;
        needsLength?: boolean;
        decode(items: readonly unknown[], conventions: import("./encoding.js").Conventions): import("../decoded.js").Decoded<import("./encoding.js").RawSegmentation>;
        encode?: (segmentation: import("../../../model/segmentation.js").Segmentation) => unknown[] | string;
        synonyms: string[];
    };
    sets: Encoding;
    offsets: Encoding;
    'last-units': Encoding;
    spans: Encoding;
    'inclusive-spans': Encoding;
    tags: Encoding;
    chunks: Encoding;
    times: Encoding;
};
export type RecordFormatName = keyof typeof table;
export declare const RECORD_FORMATS: Record<RecordFormatName, Encoding>;
export declare const RECORD_FORMAT_NAMES: RecordFormatName[];
export declare const isRecordFormat: (name: unknown) => name is RecordFormatName;
export declare const WRITABLE_FORMATS: ("chunks" | "ends" | "gaps" | "inclusive-spans" | "last-units" | "masses" | "offsets" | "positions" | "sets" | "spans" | "starts" | "tags" | "times")[];
export {};
