import type { Document } from '../../model/document.js';
import type { SavedText } from '../../model/text.js';
import { type Decoded, ok } from '../decode/decoded.js';
import { Decoder } from '../decode/decoder.js';
import { recounted } from '../decode/dropped.js';
import type { RawSegmentation } from '../decode/encodings/encoding.js';
import type { Entry } from '../decode/entries.js';
import { Table } from '../open/table.js';
import type { ReadOptions } from '../read-options.js';
import type { Placing } from './placing/extent.js';

/** One side's entries, with all that has been decided about them. */
export interface PlannedSide {
  entries: Entry[];
  /** The files hold no ids, so the entries are numbered from 1. */
  byOrder: boolean;
  decoders: Map<Table, Decoder>;
  options: ReadOptions;
}

export const decoderOf = ({ decoders }: PlannedSide, { table }: Entry): Decoder => decoders.get(table) as Decoder;

/** How to place a value that has nothing beside it. */
export const barePlacing = ({ timeStep, collar, unit, side }: ReadOptions): Placing => ({
  countsUnits: false,
  timeStep,
  collar,
  unit,
  mayOverlap: side === 'predicted',
});

/** An entry's segmentation, and how to lay it over its document. */
export interface ReadyToPlace {
  raw: RawSegmentation;
  placing: Placing;
}

/** `source` is the text that the `text` setting gives to gold, and `gold` is the document that a prediction is for. */
export function readyToPlace(
  side: PlannedSide,
  entry: Entry,
  isUnit: boolean[] | undefined,
  source?: SavedText,
  gold?: Document,
): Decoded<ReadyToPlace> {
  const decoder = decoderOf(side, entry);
  const document = decoder.documentOf(entry, isUnit, source);
  if (!document.ok) return document;
  const { countsUnits, countsDropped } = decoder.plan;
  const counted = countsDropped.value ? (document.value.text ?? gold?.text) : undefined;
  const { raw, length, duration, text } = counted?.dropped ? recounted(document.value, counted) : document.value;
  const { timeStep, collar, unit } = side.options;
  return ok({
    raw,
    placing: { countsUnits, timeStep, collar, unit, mayOverlap: gold?.text !== undefined, length, duration, text },
  });
}
