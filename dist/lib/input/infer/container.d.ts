import { type LayoutName } from '../decode/layouts/registry.js';
import type { Container } from '../open/sheet.js';
import { type ReadOptions } from '../options.js';
import { type Choice } from '../plan.js';
type Holder = Exclude<Container, 'text' | 'Parquet'> | LayoutName;
/** What holds a file's rows, or the layout of its text. `isTimed` says that gold holds times. */
export declare function inferContainer(file: string, text: string, options: ReadOptions, isTimed: boolean): Promise<Choice<Holder>>;
export {};
