import { type RecordFormat } from './format.js';
export declare const chunks: RecordFormat;
