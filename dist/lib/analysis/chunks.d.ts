import type { Reference } from '../model/document.js';
import { type Span } from '../model/segmentation.js';
import type { ChunkChange, Passage } from '../result/diagnosis.js';
import { type Reader } from './excerpts.js';
import { type Choice, type Corpus } from './sides.js';
export declare const isAboutChunks: ({ options: { metrics }, documents, runs }: Corpus) => boolean;
export declare const passagesOf: (gold: Reference) => Span[];
/** The places inside a passage at which a chunk starts or ends. */
export declare const cutsIn: (chunks: Span[], span: Span) => number[];
export declare function passageOf(span: Span, before: Span[] | undefined, now: Span[], reader: Reader | undefined): Passage;
export declare function chunkChange(corpus: Corpus, rows: number[], runs: Omit<Choice, 'annotator'>): ChunkChange;
