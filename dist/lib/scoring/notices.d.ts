import { type MetricId } from '../metrics/registry.js';
import type { Gold, Run } from '../model/document.js';
import { type Column } from './columns.js';
export declare function leftOutNotices({ task, documents }: Gold, columns: Column[]): string[];
export declare const pkNotice: (pk: number, ofNothing: number) => string[];
/** Start labels read as end labels, or the reverse, put every boundary one unit off. */
export declare function shiftNotice({ documents }: Gold, { predictions }: Run): string[];
export declare function typesNotice({ hasTypes: inGold }: Gold, { hasTypes: inPredictions }: Run, metrics: MetricId[]): string[];
