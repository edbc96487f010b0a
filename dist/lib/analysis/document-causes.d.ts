import type { Segmentation } from '../model/segmentation.js';
import type { Cause } from '../result/diagnosis.js';
import type { Corpus } from './sides.js';
/** One run of each side, on the compared documents. */
export interface RunChange {
    documents: Corpus['documents'];
    before: Segmentation[];
    now: Segmentation[];
    rows: number[];
    /** Those of the rows that differ, where both sides are valid. */
    changed: number[];
}
declare const isUndivided: (gold: Segmentation, before: Segmentation, now: Segmentation) => boolean;
export declare const DOCUMENT_TESTS: {
    invalid: (_gold: Segmentation, _before: Segmentation, now: Segmentation) => boolean;
    undivided: typeof isUndivided;
    more: (_gold: Segmentation, before: Segmentation, now: Segmentation) => boolean;
    fewer: (_gold: Segmentation, before: Segmentation, now: Segmentation) => boolean;
};
export declare function invalidCause({ documents, before, now, rows }: RunChange): Cause[];
/** More documents lost all their boundaries than the others' losses, or the reverse change, would lead one to expect. */
export declare function undividedCause({ documents, before, now, rows, changed }: RunChange): Cause[];
export declare function amountCause({ documents, before, now, rows, changed }: RunChange, collar: number): Cause[];
export {};
