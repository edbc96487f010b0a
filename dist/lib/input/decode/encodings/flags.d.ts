import { type Encoding } from './encoding.js';
/** Whether the item marks a boundary, or nothing if it is no flag. */
export declare function flagOf(item: unknown): boolean | undefined;
/** A model's score for a boundary: the item, or the last of its scores for each class. */
export declare const scoreOf: (item: unknown) => number;
export declare const gaps: Encoding;
export declare const ends: {
    spelled?: boolean;
    split?: (text: string, conventions: import("./encoding.js").Conventions) => string[];
    itemAUnit?: boolean;
    nested?: boolean;
    needsLength?: boolean;
    decode(items: readonly unknown[], conventions: import("./encoding.js").Conventions): import("./encoding.js").Decoded | import("./encoding.js").Fault;
    encode?: (segmentation: import("../../../model/segmentation.js").Segmentation) => unknown[] | string;
    synonyms: string[];
};
export declare const starts: {
    spelled?: boolean;
    split?: (text: string, conventions: import("./encoding.js").Conventions) => string[];
    itemAUnit?: boolean;
    nested?: boolean;
    needsLength?: boolean;
    decode(items: readonly unknown[], conventions: import("./encoding.js").Conventions): import("./encoding.js").Decoded | import("./encoding.js").Fault;
    encode?: (segmentation: import("../../../model/segmentation.js").Segmentation) => unknown[] | string;
    synonyms: string[];
};
