import type { Evaluation } from '../gate/evaluation.js';
import type { SuiteResult } from '../gate/result.js';
import type { Workspace } from '../sources/workspace.js';
import type { Plan } from './suites.js';
/** Where each suite's baseline is to be written. */
export declare function baselinePaths(workspace: Workspace, plan: Plan): string[];
/** Writes only to a new path or over a baseline file, so that no data is lost to a mistyped path. */
export declare function saveBaseline(workspace: Workspace, path: string, evaluation: Evaluation): Promise<void>;
/** Rewrites the baseline if the result allows, and says which in the result. */
export declare function updateBaseline(workspace: Workspace, path: string, evaluation: Evaluation, result: SuiteResult): Promise<SuiteResult>;
