import { type Segmentation } from '../../../model/segmentation.js';
import { type RecordFormatName } from './registry.js';
export declare function encode(segmentation: Segmentation, format: RecordFormatName): unknown[] | string;
