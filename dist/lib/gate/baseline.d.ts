import type { Corpus, Gold } from '../core/corpus.js';
import { type OnInvalid } from '../core/pairing.js';
import { type Segmentation } from '../core/segmentation.js';
export interface BaselineDocument extends Segmentation {
    id: string;
    /** The fingerprint of the document's gold at the time, where that is known. */
    gold: number | undefined;
}
/** A baseline, lined up with today's gold. */
export interface Baseline {
    /** In gold's order; absent where the document cannot be compared. */
    segmentations: (Segmentation | undefined)[];
    /** How many documents the baseline holds. */
    total: number;
    added: number;
    removed: number;
    edited: number;
    /** It came from a baseline file, not from earlier predictions. */
    isFile: boolean;
}
/** A baseline, or why the files that should be one are not. */
export type Opened = Baseline | {
    unusable: string;
};
/** Tells that a document's gold changed. Baseline files hold it, so it can never change. */
export declare function fingerprint(annotations: Segmentation[]): number;
export declare function alignBaseline(documents: BaselineDocument[], gold: Gold, file?: string): Baseline;
export interface EarlierPredictions {
    corpus: Corpus;
    /** Gold as it stood when they were made, where that is known. */
    goldThen: Gold | undefined;
    onInvalid: OnInvalid;
}
export declare function baselineFromPredictions({ corpus, goldThen, onInvalid }: EarlierPredictions, gold: Gold): Baseline;
