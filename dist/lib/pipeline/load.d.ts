import { type Gold } from '../core/corpus.js';
import type { Source, SourceFile } from '../core/source.js';
import type { ReadOptions } from '../formats/options.js';
import type { Evaluation } from '../gate/evaluation.js';
import type { Suite } from '../settings/schema.js';
import type { Workspace } from '../sources/workspace.js';
export type Progress = (stage: string, bytes: number) => void;
export interface Loaded {
    evaluation: Evaluation;
    goldFiles: SourceFile[];
    goldOptions: ReadOptions;
    predictedFiles: SourceFile[];
    /** Both sides are the same field of the same file. */
    isSelfComparison: boolean;
}
/** The files of every pattern, each once. */
export declare function findAll(source: Source, patterns: string[], ifNone?: (pattern: string) => Error): Promise<SourceFile[]>;
export declare const findRequired: (workspace: Workspace, patterns: string[], what: string) => Promise<SourceFile[]>;
export declare function shareAFile(one: SourceFile[], other: SourceFile[]): boolean;
export declare const sameFiles: (one: SourceFile[], other: SourceFile[]) => boolean;
export declare function loadSuite(workspace: Workspace, suite: Suite, progress?: Progress): Promise<Loaded>;
export declare function refuseSelfComparison({ isSelfComparison, predictedFiles }: Loaded): void;
/** Reads one side by itself, where every document must be whole. */
export declare function readAlone(workspace: Workspace, patterns: string[], options: ReadOptions): Promise<Gold>;
