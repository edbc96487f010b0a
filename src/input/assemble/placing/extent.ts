import type { Extent } from '../../../model/document.js';
import { lengthOf, type Segmentation } from '../../../model/segmentation.js';
import { countUnits, runningText, type Text, type Unit } from '../../../model/text.js';
import { clockText, gridLength } from '../../../model/times.js';
import { type Decoded, failed, ok } from '../../decode/decoded.js';
import type { CountedUnits, OffsetsOrSpans, RawSegmentation } from '../../decode/encodings/encoding.js';
import { joinChunks, textAtStarts } from '../../decode/joined-text.js';

/** How to read a value's numbers, and what its record says beside it. */
export interface Placing {
  /** Offsets and spans count the units themselves, and not the text's code points. */
  countsUnits: boolean;
  /** Of the grid, in milliseconds. */
  timeStep: number;
  /** A first chapter that starts later than this many milliseconds starts at a boundary. */
  collar?: number | undefined;
  unit?: Unit | undefined;
  /** Spans may overlap, as a chunker's do. */
  mayOverlap: boolean;
  /** The record's own `length`, `duration` and text. */
  length?: number | undefined;
  duration?: number | undefined;
  text?: Text | undefined;
}

/** A segmentation that has been laid over its document. */
export type Placed = Segmentation & Pick<CountedUnits, 'text' | 'repair'>;

/** How far offsets or spans go. */
export const reachOf = (decoded: OffsetsOrSpans): number =>
  'offsets' in decoded
    ? (decoded.offsets.at(-1) ?? 0)
    : decoded.spans.reduce((most, [, end]) => Math.max(most, end), 0);

const NO_LENGTH = 'lists its boundaries but not its length. Add a `length` field or its `text`.';

/** What a document consists of, by its own account. Its text, where it has one, sets its length. */
export function extentOf(decoded: RawSegmentation, placing: Placing): Decoded<Extent> {
  const { text, length, duration, timeStep, unit } = placing;
  if ('ends' in decoded && !text) return ok({ length: lengthOf(decoded), text: decoded.text });
  if ('times' in decoded) {
    const known = duration ?? decoded.duration;
    return ok({ length: gridLength(known, timeStep), duration: known });
  }
  if (text) return ok({ length: countUnits(text), text });
  if ('pieces' in decoded && decoded.starts)
    return extentOf(decoded, {
      ...placing,
      text: runningText(textAtStarts(decoded.pieces, decoded.starts), unit ?? 'character'),
    });
  if ('pieces' in decoded) {
    const joined = joinChunks(decoded.pieces, unit ?? 'character');
    return ok({ length: lengthOf(joined), text: joined.text });
  }
  if (length !== undefined) return ok({ length });
  return 'spans' in decoded && decoded.spans.length > 0 ? ok({ length: reachOf(decoded) }) : failed(NO_LENGTH);
}

/** The same for gold, whose times must lie within it. */
export function extentOfGold(decoded: RawSegmentation, placing: Placing): Decoded<Extent> {
  const extent = extentOf(decoded, placing);
  const duration = extent.ok ? extent.value.duration : undefined;
  if (duration === undefined) return extent;
  const last = ('times' in decoded && decoded.times?.at(-1)) || 0;
  return last > duration
    ? failed(`has a time of ${clockText(last)}, past its end at ${clockText(duration)}. Give both in seconds.`)
    : extent;
}
