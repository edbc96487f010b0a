import { type Document, type Gold, type Reference, type Run } from '../model/document.js';
import { type Segmentation } from '../model/segmentation.js';
/** One document's earlier predictions. */
export interface StoredDocument {
    id: string;
    /** One a run. */
    runs: Segmentation[];
    /** The fingerprint of its gold at the time, where that is known. */
    gold: number | undefined;
    /** Of a long document, so that an edit to one part leaves the rest compared. */
    goldMasses?: number[] | undefined;
    /** Of a recording, where it was known. Predictions may have supplied it, and may stop doing so. */
    duration?: number | undefined;
}
/** Earlier predictions apart from any gold, as a baseline file holds them. */
export interface StoredBaseline {
    documents: StoredDocument[];
    /** The documents had no ids, and stand here in their order. */
    byOrder: boolean;
}
/** Tells that a document's gold changed. Baseline files hold it, so it can never change. */
export declare function fingerprint(references: Reference[]): number;
/** What one prediction is for: a document, or a text with all the questions on it. */
export interface Target {
    id: string;
    document: Document;
    references: Reference[];
    rows: number[];
}
export declare function targetsIn({ task, documents }: Gold): Target[];
export declare function storedOf(gold: Gold, runs: Run[]): StoredBaseline;
