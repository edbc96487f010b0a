import type { Gold, Run } from '../model/document.js';
import { type GoldReading } from './assemble/gold.js';
import type { PredictedContext } from './assemble/place-run.js';
import type { SourceTexts } from './assemble/source-texts.js';
import type { KnownToPartner } from './infer/ids.js';
import { type OpenFiles } from './open/open.js';
import type { ReadOptions } from './options.js';
import type { Choice } from './plan.js';
import { type SideReading } from './side-plan.js';
/** One side, from files or from a caller's own objects. */
export interface SideInput {
    opened: OpenFiles;
    options: ReadOptions;
}
export interface Inputs extends PredictedContext {
    gold: SideInput;
    predicted: SideInput;
    texts?: SourceTexts | undefined;
    vocabulary?: Set<string> | undefined;
}
/** Gold with its predictions, and how they were read. */
export interface Reading {
    gold: Gold;
    runs: Run[];
    sides: Record<'gold' | 'predicted', SideReading>;
    grouping: Choice<string>;
    /** Documents pair by their order, for want of ids. */
    byOrder: boolean;
    /** The ids of predictions for documents outside gold. */
    strays: string[];
    notices: string[];
}
export declare function readGoldAlone({ opened, options }: SideInput, texts?: SourceTexts, partner?: KnownToPartner): GoldReading;
/** Predictions in text of no evident kind are times if gold is, so this is asked before they are opened. */
export declare function holdsTimes(gold: SideInput): boolean;
export declare function readSides({ gold: goldInput, predicted, texts, vocabulary, ...context }: Inputs): Reading;
