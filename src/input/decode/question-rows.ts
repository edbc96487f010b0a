import { isObject } from '../open/cell-values.js';
import { chunkOf } from './encodings/chunk-lists.js';
import { fieldOf } from './encodings/items.js';
import { spanOf } from './encodings/spans.js';

/** A passage as it was written. Its offsets count code points, and are NaN where it has none. */
export interface RawPassage {
  quoted: string | undefined;
  start: number;
  end: number;
}

export function passageOf(item: unknown): RawPassage {
  const quoted = isObject(item) ? (fieldOf(item, ['quote', 'answer']) ?? chunkOf(item)) : item;
  const [start, end] = spanOf(isObject(item) && Array.isArray(item.span) ? item.span : item);
  return { quoted: typeof quoted === 'string' && quoted.trim() !== '' ? quoted : undefined, start, end };
}
