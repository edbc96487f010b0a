import type { Span } from '../../../model/segmentation.js';
import type { Chunks } from '../../decode/encodings/encoding.js';
/** Where each chunk lies in the content, or the index of one that is not there. */
export declare function findChunks(content: string, chunks: Chunks): Span[] | number;
