import { type RecordFormat } from './format.js';
export declare const isTag: (item: unknown) => boolean;
export declare const tags: RecordFormat;
