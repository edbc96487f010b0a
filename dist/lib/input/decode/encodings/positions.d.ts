import { type Encoding } from './encoding.js';
export declare const positions: Encoding;
