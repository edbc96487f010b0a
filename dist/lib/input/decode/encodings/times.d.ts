import { type Chapter } from './chapter-lines.js';
import type { Chapters, Encoding } from './encoding.js';
export declare const TIME_KEYS: string[];
/** Whether an item says by its own look that it is a time: by a key's name, a clock's colon or a fraction. */
export declare function looksTimed(item: unknown): boolean;
/** The first start and the last end are the recording's edges. */
export declare function boundariesOf(chapters: Chapter[]): Chapters;
/** Bare times are all boundaries, so the recording's start stands before them. */
export declare const boundariesAt: (points: Chapter[]) => Chapters;
export declare const times: Encoding;
