import { massesOf } from '../../core/segmentation.js';
export declare const masses: {
    synonyms: string[];
    decode(items: unknown[]): string | {
        ends: number[];
    };
    encode: typeof massesOf;
};
