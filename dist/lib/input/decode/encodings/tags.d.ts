import { type Encoding } from './encoding.js';
export declare const isTag: (item: unknown) => boolean;
export declare const tags: Encoding;
