import type { Document, Gold, Place, Run } from '../../model/document.js';
import { SegEvalError } from '../../model/errors.js';
import { type Segmentation } from '../../model/segmentation.js';
import type { Decoded } from '../decode/encodings/encoding.js';
import { type ReadPlan } from '../plan.js';
/** Watches how far offsets and spans get into their documents. */
export declare class Reaches {
    private first;
    private boundaries;
    private getsFar;
    add(decoded: Decoded, placed: Segmentation, { id, file, line }: Place & {
        id: string | undefined;
    }): void;
    /** Fewer than `fewest` boundaries may all be early by chance. */
    refuseIfShort(fewest: number): void;
}
/** Against such gold, predicting nothing is perfect. */
export declare function refuseGoldWithoutBoundaries({ task, documents }: Gold, [plan]: ReadPlan[]): void;
export declare class MovedMarkerError extends SegEvalError {
}
/** Read as text, the marks leave both sides with the same boundaries, whatever the model did. */
export declare function refuseMovedMarker(document: Document, decoded: Decoded, place: Place): void;
/** A wrong format is not a bad prediction, so `on-invalid` does not excuse it. `excesses` has one for each prediction that decodes. */
export declare function refuseOffByOne(excesses: number[], first: Place & {
    id: string;
    length: number;
}, documents: number): void;
export declare function refuseMilliseconds({ documents }: Gold, { predictions }: Run): void;
/** Scripts often write their input back out beside their output, and the field that was read may be that input. */
export declare function checkForCopyOfGold({ documents }: Gold, { predictions }: Run, [{ field, rivals }]: ReadPlan[]): string[];
