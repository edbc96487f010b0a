import { type Document, type Run } from '../../model/document.js';
import { type InvalidReason } from '../../model/segmentation.js';
import type { Decoder } from '../decoder.js';
import { type Entry } from '../entries.js';
import type { Table } from '../open/table.js';
import type { Repairs } from '../repairs.js';
import type { Pairing } from './pairing.js';
/** Which unusable predictions are scored as having no boundaries, and are no error. */
export type Excused = readonly InvalidReason[];
export type Decoders = Map<Table, Decoder>;
export interface PredictedContext {
    excused: Excused;
    /** They are a baseline, made perhaps for other gold. */
    areEarlier?: boolean;
}
/** Lays one run's entries over their documents. The strays are the entries that have none. */
export declare function placeRun(documents: Document[], pairing: Pairing, decoders: Decoders, { excused: asSet, areEarlier }: PredictedContext, repairs: Repairs): Omit<Run, 'name'> & {
    strays: Entry[];
};
