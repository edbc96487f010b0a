import { type Segmentation } from '../../core/segmentation.js';
import { type RecordFormatName } from './table.js';
export declare function encode(segmentation: Segmentation, format: RecordFormatName): unknown[] | string;
