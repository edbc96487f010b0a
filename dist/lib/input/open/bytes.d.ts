import type { SourceFile } from '../../sources/source.js';
export declare function readBytes({ path, size, read }: SourceFile): Promise<Uint8Array>;
/** A file's text, with `\n` for every line end. */
export declare function readText(file: SourceFile, charset: string): Promise<string>;
