import { type LayoutName } from './layouts/table.js';
import { type ReadOptions } from './options.js';
export type Container = 'json' | 'json-lines' | 'table' | 'value-lines';
export declare function detectContainer(file: string, text: string, options: ReadOptions): Promise<Container | LayoutName>;
