import type { Document, Prediction } from '../model/document.js';
import { List } from '../support/list.js';
export declare class PredictionStore {
    private readonly length;
    private readonly packed;
    private readonly whole;
    constructor(length: number);
    has(row: number): boolean;
    set(row: number, prediction: Prediction): void;
    at(row: number): Prediction;
    list(): List<Prediction>;
}
export declare class DocumentStore {
    private readonly ids;
    private readonly hashes;
    private length;
    private readonly packed;
    private readonly whole;
    constructor(most: number);
    add(document: Document): void;
    repeatsAnId(): boolean;
    at(row: number): Document;
    list(): List<Document>;
}
