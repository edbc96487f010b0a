import { massesOf } from '../../../model/segmentation.js';
import { type Fault, type Partition } from './encoding.js';
export declare const masses: {
    synonyms: string[];
    decode(items: readonly unknown[]): Partition | Fault;
    encode: typeof massesOf;
};
