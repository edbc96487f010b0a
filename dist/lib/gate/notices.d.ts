import type { Gold } from '../core/corpus.js';
import type { Entry } from '../core/entries.js';
import type { Rows } from '../core/rows.js';
import { type Column } from '../metrics/columns.js';
import type { GateOptions } from './rules.js';
export declare function leftOutNotices(columns: Column[]): string[];
export declare const pkNotice: (pk: number, ofNothing: number) => string[];
/** Start labels read as end labels, or the reverse, put every boundary one unit off. */
export declare function shiftNotice({ annotations }: Gold, predicted: Rows<Entry>): string[];
export declare function typesNotice(inGold: boolean, inPredictions: boolean, { metrics }: GateOptions): string[];
