import { type RecordFormatName } from '../decode/encodings/registry.js';
import { type ReadOptions } from '../options.js';
import { type Choice } from '../plan.js';
export interface Evidence {
    file: string;
    key: string | undefined;
    /** A row a unit, so each item is a label. */
    areLabels: boolean;
    /** Gold holds times. */
    isTimed: boolean;
    /** A value a document, for the first so many or for all. */
    values: (most?: number) => unknown[];
    /** Whether a list of sentences beside every value is one longer than it. */
    areGaps: () => boolean;
    /** Whether most values decode in a format, and then fit their gold documents if there are any. */
    fits: (format: RecordFormatName) => boolean;
}
/** Decides from the key's name or from the values. What stays in doubt is an error that names the formats that fit. */
export declare function inferFormat(evidence: Evidence, options: ReadOptions, hasText: boolean): Choice<RecordFormatName>;
