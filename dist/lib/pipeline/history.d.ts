import type { HistoryPoint } from '../report/history.js';
import type { Workspace } from '../sources/workspace.js';
/** The scores recorded in each committed version of a baseline file, oldest first. To git, -1 is no limit. */
export declare function readHistory(workspace: Workspace, path: string, most?: number): HistoryPoint[];
export declare function requireHistory(workspace: Workspace, path: string): HistoryPoint[];
