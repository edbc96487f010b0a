// A text drops its carriage returns, and its blank lines where a line is the unit. A file's numbers may count them.

import { endsAt, lengthOf } from '../../model/segmentation.js';
import type { Text } from '../../model/text.js';
import { firstWhere } from '../../support/lists.js';
import type { RawDocument } from './decoder.js';

/** Turns an offset that counts what the text dropped into one that does not. */
export const withoutDropped = (offset: number, { dropped = [] }: Pick<Text, 'dropped'>): number =>
  offset - firstWhere(dropped.length, (at) => dropped[at] >= offset);

/** The same for all the numbers of a document. */
export function recounted(document: RawDocument, text: Text): RawDocument {
  const { raw, length } = document;
  const count = (offset: number): number => withoutDropped(offset, text);
  const counted = { ...document, length: length && count(length) };
  if ('offsets' in raw) return { ...counted, raw: { offsets: raw.offsets.map(count) } };
  if ('spans' in raw)
    return { ...counted, raw: { spans: raw.spans.map(([start, end]) => [count(start), count(end)]) } };
  if (!('ends' in raw) || raw.text || raw.types) return document;
  return { ...counted, raw: { ...raw, ends: endsAt(raw.ends.map(count), count(lengthOf(raw))) } };
}
