import type { SourceFile } from '../core/source.js';
export declare const MOST_BYTES = 500000000;
/** A file's text, with `\n` for every line end. */
export declare function readText({ path, size, read }: SourceFile, charset: string): Promise<string>;
