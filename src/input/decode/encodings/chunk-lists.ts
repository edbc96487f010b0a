import { endsAt } from '../../../model/segmentation.js';
import { SPACE_RUNS, textOfUnits } from '../../../model/text.js';
import { range } from '../../../support/lists.js';
import { isObject, numberOf } from '../../open/cell-values.js';
import { type Decoded, ok } from '../decoded.js';
import { type ChunkTexts, type CountedUnits, EMPTY, type Encoding } from './encoding.js';
import { badItem, fieldOf } from './items.js';
import { START_KEYS } from './spans.js';

export const CHUNK_KEYS = ['page_content', 'pageContent', 'text', 'content', 'chunk', 'chunk_text', 'sentence'];

/** LangChain's `dumpd` puts a document's fields under `kwargs`. */
const fieldsOf = (item: unknown): unknown => (isObject(item) && isObject(item.kwargs) ? item.kwargs : item);

export function chunkOf(item: unknown): unknown {
  const fields = fieldsOf(item);
  return isObject(fields)
    ? (fieldOf(fields, CHUNK_KEYS) ?? (CHUNK_KEYS.some((key) => fields[key] === '') ? '' : item))
    : item;
}

function startOf(item: unknown): number {
  const fields = fieldsOf(item);
  return isObject(fields) ? numberOf(fieldOf(fields, START_KEYS)) : Number.NaN;
}

const EXPECTED = 'the chunks are all strings or all lists of strings';

/** Each chunk lists its units. */
function listsOfUnits(items: readonly unknown[]): Decoded<CountedUnits> {
  const bad = items.findIndex((item) => !Array.isArray(item) || item.some((unit) => typeof unit === 'object'));
  if (bad >= 0) return badItem(items, bad, EXPECTED);
  let length = 0;
  const offsets = (items as unknown[][]).map((units) => (length += units.length));
  return length === 0 ? EMPTY : ok({ ends: endsAt(offsets, length), text: textOfUnits(items.flat().map(String)) });
}

export const chunks: Encoding = {
  split: (text, { separator }) => text.split(separator ?? SPACE_RUNS),
  decode(items): Decoded<ChunkTexts | CountedUnits> {
    const texts = items.map(chunkOf);
    if (Array.isArray(texts[0])) return listsOfUnits(texts);
    const bad = texts.findIndex((text) => typeof text !== 'string');
    if (bad >= 0) return badItem(items, bad, EXPECTED);
    const kept = range(items.length).filter((at) => (texts[at] as string).trim() !== '');
    if (kept.length === 0) return EMPTY;
    const starts = isObject(items[0]) ? items.map(startOf) : [];
    // Offsets that repeat count from each section's start, and LangChain writes -1 for a chunk that it lost.
    const isPlaced = starts.length > 0 && starts.every((start) => start >= 0) && new Set(starts).size === starts.length;
    if (!isPlaced) return ok({ pieces: kept.map((at) => texts[at] as string) });
    kept.sort((a, b) => starts[a] - starts[b]);
    return ok({ pieces: kept.map((at) => texts[at] as string), starts: kept.map((at) => starts[at]) });
  },
};
