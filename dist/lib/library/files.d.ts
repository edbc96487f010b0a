import type { Result } from '../result/result.js';
import { type Settings } from './settings.js';
interface InFolder {
    /** The folder from which paths are read. Default: the current one. */
    cwd?: string;
}
export interface RunOptions extends Settings, InFolder {
    perDocument?: boolean;
}
/** As `seg-eval score`. */
export declare const score: (options?: RunOptions) => Promise<Result>;
/** As `seg-eval check`. A failed gate is a result; bad input throws. */
export declare const check: (options?: RunOptions) => Promise<Result>;
export interface CorpusDocument {
    /** Absent where the files have no ids. */
    id?: string;
    annotator?: string;
    masses?: number[];
    /** In place of `masses`, in a corpus that has boundary types. */
    sets?: number[][];
    /** In place of `masses`, in seconds. */
    times?: number[];
    duration?: number;
}
export interface ReadCorpusOptions extends Pick<Settings, 'format' | 'preset' | 'idField' | 'unit' | 'charset' | 'separator' | 'threshold' | 'text'>, InFolder {
    /** The key, column or annotator to read. */
    field?: string;
}
/** Reads files in any format as plain records, which `evaluate` and `agreement` take. */
export declare function readCorpus(path: string | readonly string[], options?: ReadCorpusOptions): Promise<CorpusDocument[]>;
export {};
