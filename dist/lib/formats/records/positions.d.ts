import { type RecordFormat } from './format.js';
export declare const positions: RecordFormat;
