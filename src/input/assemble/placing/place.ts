import type { Extent } from '../../../model/document.js';
import { withMarkupTakenIn } from '../../../model/left-out.js';
import { chunksOf, endsAt, lengthOf } from '../../../model/segmentation.js';
import { countCodePoints, countUnits, firstDifference, type Text, unitCounter } from '../../../model/text.js';
import { onRecording } from '../../../model/times.js';
import { type Decoded, ok } from '../../decode/decoded.js';
import type { Chapters, ChunkTexts, CountedUnits, RawSegmentation } from '../../decode/encodings/encoding.js';
import { joinChunks } from '../../decode/joined-text.js';
import type { Placed, Placing } from './extent.js';
import { findChunks } from './find-chunks.js';
import { chunkNotFound, otherLength, otherText } from './misfits.js';
import { placeOffsets, segmentationOf, unitsBefore } from './place-offsets.js';

export const OTHER_TEXT = "the length of gold's text, but other characters";

function placePartition(partition: CountedUnits, extent: Extent, own: Text | undefined): Decoded<Placed> {
  const { length, text } = extent;
  const written = partition.text;
  const differs = written && text && firstDifference(text.content, written.content);
  if (lengthOf(partition) === length) return ok(differs ? { ...partition, repair: OTHER_TEXT } : partition);
  if (differs) return otherText(text.content, written.content, differs);
  const spaced = written
    ? undefined
    : [own, text].find((each) => each?.unit === 'character' && each.spacing !== 'none');
  const countsSpaces =
    spaced && countCodePoints(spaced.content) === lengthOf(partition) && countUnits(spaced) === length;
  if (!countsSpaces || partition.types) return otherLength(lengthOf(partition), length, extent, written);
  return ok({ ends: endsAt(partition.ends.map(unitsBefore(spaced)), length), repair: partition.repair });
}

function placeChunks(chunks: ChunkTexts, extent: Extent, placing: Placing): Decoded<Placed> {
  const { text } = extent;
  const joined = (): CountedUnits & { text: Text } =>
    joinChunks(chunks.pieces, text?.unit ?? placing.unit ?? 'character');
  if (!text) return placePartition(joined(), extent, undefined);
  const spans = findChunks(text.content, chunks);
  const unitsTo = unitCounter(text);
  const found =
    typeof spans === 'number'
      ? undefined
      : segmentationOf(
          spans.map(([start, end]) => [unitsTo(start), unitsTo(end)]),
          extent,
        );
  const addsUp = (): boolean => !firstDifference(text.content, chunks.pieces.join(''));
  if (found && (!found.chunks || chunks.starts || text.unit === 'code point' || !addsUp())) return ok(found);
  // Chunks that add up to the document are its partition, even where a search would put one elsewhere.
  const whole = joined();
  if (lengthOf(whole) === extent.length && text.unit !== 'code point') return placePartition(whole, extent, undefined);
  return found ? ok(found) : chunkNotFound(chunks.pieces, spans as number, text.content, whole.text.content);
}

const longestIn = (chunks: string[]): number =>
  chunks.reduce((longest, chunk) => (chunk.length > longest ? Math.max(longest, countCodePoints(chunk)) : longest), 0);

const LATE = 'a time past the end, which counts as an extra boundary';

function placeTimes(chapters: Chapters, extent: Extent, placing: Placing): Placed {
  const { times, titles, firstStart = 0, firstTitle = '' } = chapters;
  const lastEnd = chapters.duration ?? placing.duration;
  const written = { times: times.filter((time) => time !== lastEnd && time !== placing.duration), firstStart };
  const placed = onRecording(written, extent, placing);
  const titleAt = titles && new Map(times.map((time, at) => [time, titles[at]]));
  return {
    ...placed,
    lastEnd,
    titles: titleAt && placed.times.map((time) => titleAt.get(time) ?? firstTitle),
    repair: (placed.times.at(-1) ?? 0) > (extent.duration ?? Infinity) ? LATE : undefined,
  };
}

function allowingForMarkup(placed: Decoded<Placed>, extent: Extent): Decoded<Placed> {
  if (!placed.ok) return placed;
  const extended = withMarkupTakenIn(placed.value, extent);
  if (extended === placed.value) return placed;
  // The chunks are laid out again to see whether they still leave out any text.
  const repair = placed.value.chunks ? segmentationOf(chunksOf(extended), extent).repair : extended.repair;
  return ok({ ...extended, repair });
}

/** Lays a value over its document, or says why it does not fit. */
export function place(decoded: RawSegmentation, extent: Extent, placing: Placing): Decoded<Placed> {
  if ('ends' in decoded) return allowingForMarkup(placePartition(decoded, extent, placing.text), extent);
  if ('times' in decoded) return ok(placeTimes(decoded, extent, placing));
  if (!('pieces' in decoded)) return allowingForMarkup(placeOffsets(decoded, extent, placing), extent);
  const placed = allowingForMarkup(placeChunks(decoded, extent, placing), extent);
  if (placed.ok) placed.value.longest = longestIn(decoded.pieces);
  return placed;
}
