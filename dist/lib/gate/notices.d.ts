import type { Entry, Gold } from '../core/corpus.js';
import { type Column } from '../metrics/columns.js';
import type { GateOptions } from './rules.js';
export declare function leftOutNotices(columns: Column[]): string[];
export declare const pkNotice: (pk: number, ofNothing: number) => string[];
/** Start labels read as end labels, or the reverse, put every boundary one unit off. */
export declare function shiftNotice({ annotations }: Gold, predicted: Entry[]): string[];
export declare function typesNotice({ annotations }: Gold, predicted: Entry[], { metrics }: GateOptions): string[];
