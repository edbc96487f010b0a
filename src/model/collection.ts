// A search for a question runs over the chunks of all texts, so each prediction for a question carries them all.
import type { Document } from './document.js';
import type { ChunkedText, Collection, Segmentation } from './segmentation.js';

export const chunkedText = (
  { source = '', text }: Document,
  segmentation: Segmentation,
  hasQuestions: boolean,
): ChunkedText => ({ id: source, content: text?.content ?? '', segmentation, hasQuestions });

/** Copies of a run's predictions that carry the collection. The questions on one text still share one prediction. */
export function withCollection<Row extends Segmentation | undefined>(rows: Row[], collection: Collection): Row[] {
  const copies = new Map(Array.from(new Set(rows), (row) => [row, row && { ...row, collection }]));
  return rows.map((row) => copies.get(row) as Row);
}

/** The texts of a run's collection that no question asks about. */
export const textsWithoutQuestions = (rows: (Segmentation | undefined)[]): ChunkedText[] =>
  rows.find(Boolean)?.collection?.filter(({ hasQuestions }) => !hasQuestions) ?? [];
