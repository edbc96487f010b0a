import type { Extent } from '../../../model/document.js';
import { type Span } from '../../../model/segmentation.js';
import { type Text } from '../../../model/text.js';
import type { Fault, Partition } from '../../decode/encodings/encoding.js';
import { type Placing } from './extent.js';
/** Turns offsets in a text's code points into offsets in its units, so that the side of a space never matters. */
export declare function unitsBefore(text: Text): (offset: number) => number;
/** A boundary is where a span starts, and the first start is the document's edge. */
export declare function segmentationOf(spans: Span[], { length, text }: Extent): Partition;
export declare function placeOffsets(decoded: {
    offsets: number[];
} | {
    spans: Span[];
}, extent: Extent, placing: Placing): Partition | Fault;
