import { endsAt } from '../../model/segmentation.js';
import {
  countCodePoints,
  countUnits,
  runningText,
  SPACE_RUNS,
  type Text,
  textOfUnits,
  type Unit,
} from '../../model/text.js';
import type { CountedUnits } from './encodings/encoding.js';

/** Sections whose items are lines or tokens. Empty ones are dropped, and a document without units is nothing. */
export function joinSections(sections: string[][], unit: Unit): CountedUnits | undefined {
  let length = 0;
  const offsets = sections.map(
    (items) => (length += unit === 'line' ? items.length : countUnits({ content: items.join('\n'), unit })),
  );
  if (length === 0) return undefined;
  const text: Text = { ...textOfUnits(sections.flat()), unit };
  return { ends: endsAt(offsets, length), text: unit === 'line' ? text : { ...text, spacing: 'lost' } };
}

/** Chunks as the whole of a text, one after the other. */
export function joinChunks(pieces: string[], unit: Text['unit']): CountedUnits & { text: Text } {
  let length = 0;
  const offsets = pieces.map((piece) => (length += countUnits(runningText(piece, unit))));
  const ends = endsAt(offsets, length);
  if (unit === 'line' || unit === 'word') return { ends, text: runningText(pieces.join('\n'), unit) };
  // A splitter that keeps any space at a chunk's edge keeps them all.
  const keepsSpaces = pieces.length === 1 || pieces.some((piece) => piece !== piece.trim());
  if (keepsSpaces) return { ends, text: { content: pieces.join(''), unit } };
  const spacing = pieces.some((piece) => piece.search(SPACE_RUNS) >= 0) ? 'lost' : 'none';
  return { ends, text: { content: pieces.join(' '), unit, spacing } };
}

const LONGEST_GAP = 1000;

/** The text that chunks with offsets make up, with spaces where they leave something out. */
export function textAtStarts(pieces: string[], starts: number[]): string {
  let reached = 0;
  const parts = pieces.map((piece, at) => {
    const gap = starts[at] - reached;
    reached = Math.max(reached, starts[at] + countCodePoints(piece));
    return gap >= 0 ? ' '.repeat(Math.min(gap, LONGEST_GAP)) + piece : Array.from(piece).slice(-gap).join('');
  });
  return parts.join('');
}
