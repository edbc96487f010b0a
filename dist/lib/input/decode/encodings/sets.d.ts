import type { Encoding } from './encoding.js';
export declare const sets: Encoding;
