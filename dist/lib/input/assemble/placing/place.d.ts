import type { Extent } from '../../../model/document.js';
import type { Decoded, Fault, Partition } from '../../decode/encodings/encoding.js';
import { type Placing } from './extent.js';
/** Lays a value over its document, or says why it does not fit. */
export declare function place(decoded: Decoded, extent: Extent, placing: Placing): Partition | Fault;
