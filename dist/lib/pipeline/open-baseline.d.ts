import type { SourceFile } from '../core/source.js';
import { type Baseline, type Opened } from '../gate/baseline.js';
import type { Suite } from '../settings/schema.js';
import type { Commit } from '../sources/commit.js';
import { type Loaded } from './load.js';
/** Reads a baseline file or earlier predictions. `commit` is where they came from, if not from the workspace. */
export declare function openBaseline(files: SourceFile[], suite: Suite, loaded: Loaded, commit?: Commit): Promise<Baseline>;
export declare const openOrExplain: (...parameters: Parameters<typeof openBaseline>) => Promise<Opened>;
