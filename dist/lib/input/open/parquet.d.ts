import type { Allowance } from '../limits.js';
import { type Sheet } from './sheet.js';
export declare function sheetOfParquet(bytes: Uint8Array, file: string, size: Allowance, values: Allowance): Promise<Sheet>;
