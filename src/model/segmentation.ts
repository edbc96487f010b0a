import { grouped } from '../support/wording.js';

/** A start and an end, which is not part of it. */
export type Span = [start: number, end: number];

export const INVALID_REASONS = ['missing', 'unreadable', 'misfit'] as const;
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

export const MOST_UNITS = 2 ** 31 - 1;
export const TOO_LONG = `has more than the limit of ${grouped(MOST_UNITS)} units. Split it, or count a larger unit.`;
export const UNTYPED: readonly number[] = [1];

export const lengthOf = ({ ends }: Segmentation): number => ends[ends.length - 1];
export const boundaryCount = ({ ends }: Segmentation): number => ends.length - 1;

export function massesOf({ ends }: Segmentation): number[] {
  const masses = ends.slice();
  for (let index = 1; index < ends.length; index++) masses[index] -= ends[index - 1];
  return masses;
}

/** Its chunks, which are its segments unless it says otherwise. */
export const chunksOf = ({ ends, chunks }: Segmentation): Span[] =>
  chunks ?? ends.map((end, at) => [at > 0 ? ends[at - 1] : 0, end]);

/** The chunks with nothing but the text that the splitter put in them. Sizes and searches go by these. */
export const writtenChunksOf = (segmentation: Segmentation): Span[] =>
  segmentation.writtenChunks ?? chunksOf(segmentation);

/** The `ends` of a document cut at these offsets, which are in order. Its edges and repeats are no boundaries. */
export function endsAt(offsets: number[], length: number): number[] {
  const ends = offsets.filter((offset, at) => offset > 0 && offset < length && (at === 0 || offset > offsets[at - 1]));
  ends.push(length);
  return ends;
}

export function sameSegmentation(a: Segmentation, b: Segmentation): boolean {
  if (a.ends.length !== b.ends.length || a.invalid !== b.invalid) return false;
  for (let index = 0; index < a.ends.length; index++) if (a.ends[index] !== b.ends[index]) return false;
  const same = (one: unknown, other: unknown): boolean =>
    one === other || JSON.stringify(one) === JSON.stringify(other);
  return same(a.types, b.types) && same(a.times, b.times) && same(a.chunks, b.chunks);
}
