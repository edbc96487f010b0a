import { type BigIntStats } from 'node:fs';
import type { Source, SourceFile } from '../core/source.js';
/** The files on disk. Paths are taken from `root`, which is a parameter so that no bundler can resolve them early. */
export declare class Workspace implements Source {
    readonly root: string;
    constructor(root: string);
    absolute(path: string): string;
    stat(path: string): BigIntStats | undefined;
    find(typed: string): Promise<SourceFile[]>;
    /** Writes whole or not at all. */
    write(path: string, text: string): Promise<void>;
    private file;
    private walk;
    private below;
}
