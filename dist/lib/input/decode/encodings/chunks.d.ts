import { type Encoding } from './encoding.js';
export declare const CHUNK_KEYS: string[];
export declare function chunkOf(item: unknown): unknown;
export declare const chunks: Encoding;
