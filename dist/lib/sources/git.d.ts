import type { ObjectStore, TreeEntry } from './commit.js';
export interface GitCall {
    input?: string;
    env?: Record<string, string>;
    /** Stops after this much output, and returns what came. */
    mostBytes?: number;
}
/** The top of the repository that holds a path, whether or not the path exists or git is installed. */
export declare function repositoryAround(path: string): string | undefined;
/** One repository on disk. */
export declare class Git implements ObjectStore {
    readonly directory: string;
    constructor(directory: string);
    bytes(args: string[], { input, env, mostBytes }?: GitCall): Buffer;
    /** The output, or nothing if git fails or is not there. */
    answer(...args: string[]): string | undefined;
    commitOf(ref: string): string | undefined;
    ignores(path: string): boolean;
    /** From the commit itself, since a shallow clone hides them from `rev-parse`. */
    parentsOf(commit: string): string[] | undefined;
    list(tree: string, recursive: boolean): Promise<TreeEntry[]>;
    read(ids: string[]): Promise<Map<string, Uint8Array>>;
}
