import type { GoldReading } from '../input/assemble/gold.js';
import type { PredictedContext } from '../input/assemble/place-run.js';
import type { ReadOptions } from '../input/options.js';
import { type Reading, type SideInput } from '../input/read.js';
import type { Suite, SuiteSettings } from '../settings/schema.js';
import type { Source, SourceFile } from '../sources/source.js';
import { type Scored } from './score.js';
export type Progress = (stage: string, bytes: number) => void;
export interface SuiteFiles {
    gold: SourceFile[];
    predicted: SourceFile[];
    text: SourceFile[];
}
export declare const bytesOf: ({ gold, predicted, text }: SuiteFiles) => number;
/** A suite that has been read from the workspace, and scored. */
export interface LoadedSuite extends Scored {
    files: SuiteFiles;
    /** Both sides are the same field of the same file. */
    isSelfComparison: boolean;
}
/** The files of every pattern, each once. */
export declare function findAll(source: Source, patterns: string[], ifNone?: (pattern: string) => Error): Promise<SourceFile[]>;
export declare const findRequired: (source: Source, patterns: string[], what: string) => Promise<SourceFile[]>;
export declare const shareAFile: (one: SourceFile[], other: SourceFile[]) => boolean;
/** Predictions inside the gold folder are not gold, nor the reverse, and a baseline file or the config is neither. */
export declare function separateSides({ gold, predicted, text }: SuiteFiles): SuiteFiles;
/** `isTimed` says that gold holds times. */
export declare const openSide: (files: SourceFile[], options: ReadOptions, isTimed?: boolean) => Promise<SideInput>;
export declare function readFiles(files: SuiteFiles, settings: SuiteSettings, context: PredictedContext & {
    vocabulary?: Set<string> | undefined;
}): Promise<Reading>;
export declare const excusedBy: (settings: SuiteSettings) => PredictedContext['excused'];
export declare function loadSuite(workspace: Source, suite: Suite, progress?: Progress): Promise<LoadedSuite>;
export declare function refuseSelfComparison({ isSelfComparison, files }: LoadedSuite): void;
/** Reads one side by itself, where every document must be whole. */
export declare function readAlone(source: Source, patterns: string[], settings: SuiteSettings, options: ReadOptions): Promise<GoldReading>;
