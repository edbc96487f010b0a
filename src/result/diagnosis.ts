import * as z from 'zod/mini';
import { METRIC_IDS } from '../metrics/registry.js';
import { INVALID_REASONS } from '../model/segmentation.js';

const count = z.int();
/** An offset in units, or for a recording a time in milliseconds. */
const place = z.number();
/** Corpus text, which is there only under `show-text`. */
const corpusText = z.optional(z.string());

/** A stretch of a document, as gold, the baseline and the new predictions divide it. */
const strip = z.object({
  from: place,
  to: place,
  gold: z.string(),
  baseline: z.optional(z.string()),
  predicted: z.string(),
  /** A caret under each newly wrong boundary. */
  carets: z.string(),
});

/** The text on both sides of a place. A time has only the title that follows it. */
const quotation = z.object({ before: corpusText, after: corpusText });

const newError = z.object({ kind: z.enum(['extra', 'missed', 'near', 'type']), at: place, ...quotation.shape });

/** How one side holds a passage. `chunks` share a unit with it, and `isRetrieved` comes with the metric `retrieved`. */
const holding = z.object({ isIntact: z.boolean(), chunks: count, isRetrieved: z.optional(z.boolean()) });

/** A gold passage or section. The quotation is of the place where it is cut, or else of its start. */
const passage = z.object({
  from: place,
  to: place,
  /** A section's number in its document, counted from 1, and its first line. */
  section: z.optional(count),
  heading: corpusText,
  baseline: z.optional(holding),
  now: holding,
  ...quotation.shape,
});

const drawing = z.object({
  length: count,
  /** Whether the strips have a column for each gap, the text itself, or a column for each time. */
  style: z.enum(['gaps', 'text', 'times']),
  strips: z.array(strip),
  errorCount: count,
  /** The new errors, where the strips alone do not show them. */
  errors: z.array(newError),
  passages: z.array(passage),
  question: corpusText,
  invalid: z.optional(z.enum(INVALID_REASONS)),
});

/** One run of each side, by its place among that side's runs, counted from 0. */
const runPair = z.object({ baseline: count, baselineCount: count, now: count, name: z.string() });

const worseDocument = z.object({
  id: z.string(),
  file: z.string(),
  line: z.optional(count),
  annotator: z.optional(z.string()),
  runs: z.optional(runPair),
  baseline: z.number(),
  value: z.number(),
  ...drawing.shape,
});

/** What some documents, or some errors, have in common. */
const cause = z.object({
  reason: z.enum([
    'invalid',
    'undivided',
    'limit',
    'more',
    'fewer',
    'later',
    'earlier',
    'start',
    'end',
    'short',
    'after',
    'before',
    'split',
    'merged',
  ]),
  /** The kind of error that it counts. `invalid` counts predictions instead, and `more` and `fewer` all boundaries. */
  errors: z.optional(z.enum(['extra', 'missed'])),
  /** The errors are the baseline's, and the change fixed them. */
  isFixed: z.optional(z.boolean()),
  count,
  /** The errors of that kind that no earlier cause explains. Else all predictions, or all of gold's boundaries. */
  of: count,
  /** An earlier cause explains some errors of that kind, so `of` is not all of them. */
  isRest: z.optional(z.boolean()),
  /** How many documents hold the counted errors. */
  documents: z.optional(count),
  /** The baseline's `count`. */
  baseline: z.optional(count),
  /** The median distance of a move, the greatest length of a short segment, or the place of a limit. */
  size: z.optional(place),
  /** The words or characters, or why predictions are invalid. */
  terms: z.array(z.object({ text: z.string(), count })),
  example: z.object({ id: z.string(), at: z.optional(place), ...quotation.shape }),
});

const boundaryErrors = z.object({ missed: count, extra: count, near: count, wrongType: z.optional(count) });
const chunkSizes = z.object({ count, least: count, median: count, most: count });

const chunkChange = z.object({
  unit: z.enum(['code point', 'unit']),
  baseline: chunkSizes,
  now: chunkSizes,
  /** The number of gold's passages or sections. */
  total: count,
  newlyCut: count,
  newlyIntact: count,
  /** With the metric `retrieved`: the passages that only the baseline retrieves, by why they are lost. */
  search: z.optional(z.object({ cut: count, notFound: count })),
  examples: z.array(z.object({ id: z.string(), ...passage.shape })),
});

/** What changed, and where. */
export const diagnosis = z.object({
  /** The metric by which documents are better or worse. */
  metric: z.enum(METRIC_IDS),
  better: count,
  worse: count,
  /** With several runs, those that `boundaries`, `chunks` and `causes` count. */
  runs: z.optional(runPair),
  /** Absent for questions, whose gold has no boundaries. */
  boundaries: z.optional(z.object({ baseline: boundaryErrors, now: boundaryErrors })),
  chunks: z.optional(chunkChange),
  /** If only some slices regressed, their names. `causes` and `worst` then cover only their documents. */
  inSlices: z.optional(z.array(z.string())),
  causes: z.array(cause),
  worst: z.array(worseDocument),
  /** `show-text` is on, but the files hold no text. */
  lacksText: z.optional(z.boolean()),
});

export type Diagnosis = z.output<typeof diagnosis>;
export type WorseDocument = z.output<typeof worseDocument>;
export type Drawing = z.output<typeof drawing>;
export type Strip = z.output<typeof strip>;
export type Quotation = z.output<typeof quotation>;
export type NewError = z.output<typeof newError>;
export type Passage = z.output<typeof passage>;
export type RunPair = z.output<typeof runPair>;
export type Cause = z.output<typeof cause>;
export type BoundaryErrors = z.output<typeof boundaryErrors>;
export type ChunkSizes = z.output<typeof chunkSizes>;
export type ChunkChange = z.output<typeof chunkChange>;
