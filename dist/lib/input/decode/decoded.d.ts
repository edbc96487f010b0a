/** What is wrong with a document, as the rest of a sentence about it: "has no prediction." */
export type Fault = string;
export interface Failed {
    ok: false;
    fault: Fault;
}
/** A fault is returned and not thrown, because a corpus may hold millions and `on-invalid` may excuse them. */
export type Decoded<Value> = {
    ok: true;
    value: Value;
} | Failed;
export declare const ok: <Value>(value: Value) => Decoded<Value>;
export declare const failed: (fault: Fault) => Failed;
