import type { Encoding } from './encoding.js';
export declare const offsets: Encoding;
export declare const lastUnits: Encoding;
