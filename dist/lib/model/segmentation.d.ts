/** A start and an end, which is not part of it. */
export type Span = [start: number, end: number];
export declare const INVALID_REASONS: readonly ['missing', 'unreadable', 'misfit'];
/** Why a prediction cannot be used: there is none, it does not decode, or it has another length or text than gold. */
export type InvalidReason = (typeof INVALID_REASONS)[number];
/** One way of dividing one document. */
export interface Segmentation {
    /** The offset at which each segment ends: the boundaries, then the document's length. Masses 2 3 6 are 2 5 11. */
    ends: number[];
    /** The sorted types of each boundary. Where this is absent, every boundary has type 1. */
    types?: number[][] | undefined;
    /** The exact boundaries of a recording, in milliseconds. `ends` then holds them on the grid. */
    times?: number[] | undefined;
    /** Where the first chapter starts. That is among `times` only if it is later than the collar. */
    firstStart?: number | undefined;
    /** Where the last chapter ends, by this side's own account. */
    lastEnd?: number | undefined;
    /** The title of the chapter that starts at each of `times`. */
    titles?: string[] | undefined;
    /** Chunks that overlap or leave text out, in order. `ends` then has a boundary where each starts. */
    chunks?: Span[] | undefined;
    /** The same chunks as the splitter wrote them, where `chunks` has taken in headings or punctuation that it left out. */
    writtenChunks?: Span[] | undefined;
    /** The stretches that it leaves out and that hold only headings or punctuation. */
    leftOut?: Span[] | undefined;
    /** The code points of the longest chunk, where the chunks came as text. A splitter may have changed their spaces. */
    longest?: number | undefined;
    /** Where gold holds questions: the chunks of all texts in this run, over which a search goes. */
    collection?: Collection | undefined;
    /** Set on the segmentation without boundaries that stands in for an unusable prediction. */
    invalid?: InvalidReason | undefined;
}
/** One source text, as one run of a chunker cut it. */
export interface ChunkedText {
    id: string;
    content: string;
    segmentation: Segmentation;
    /** A text without questions has no scores of its own, but its chunks still compete in every search. */
    hasQuestions: boolean;
}
/** All the texts that one run of a chunker cut. */
export type Collection = readonly ChunkedText[];
export declare const MOST_UNITS: number;
export declare const TOO_LONG: string;
export declare const UNTYPED: readonly number[];
export declare const lengthOf: ({ ends }: Segmentation) => number;
export declare const boundaryCount: ({ ends }: Segmentation) => number;
export declare function massesOf({ ends }: Segmentation): number[];
/** Its chunks, which are its segments unless it says otherwise. */
export declare const chunksOf: ({ ends, chunks }: Segmentation) => Span[];
/** The chunks with nothing but the text that the splitter put in them. Sizes and searches go by these. */
export declare const writtenChunksOf: (segmentation: Segmentation) => Span[];
/** The `ends` of a document cut at these offsets, which are in order. Its edges and repeats are no boundaries. */
export declare function endsAt(offsets: number[], length: number): number[];
export declare function sameSegmentation(a: Segmentation, b: Segmentation): boolean;
