import { type Corpus } from '../core/corpus.js';
import type { SourceFile } from '../core/source.js';
import type { ReadOptions } from './options.js';
/** Reads one side. `firstText` spares reading the first file again where the caller has looked into it. */
export declare function readFiles(files: SourceFile[], options: ReadOptions, firstText?: string): Promise<Corpus>;
