import { chunks } from './chunk-lists.js';
import type { Encoding } from './encoding.js';
import { ends, gaps, starts } from './flags.js';
import { masses } from './masses.js';
import { lastUnits, offsets } from './offsets.js';
import { positions } from './positions.js';
import { sets } from './sets.js';
import { inclusiveSpans, spans } from './spans.js';
import { tags } from './tags.js';
import { times } from './time-lists.js';

const table = {
  masses,
  positions,
  gaps,
  ends,
  starts,
  sets,
  offsets,
  'last-units': lastUnits,
  spans,
  'inclusive-spans': inclusiveSpans,
  tags,
  chunks,
  times,
};

export type RecordFormatName = keyof typeof table;

export const RECORD_FORMATS: Record<RecordFormatName, Encoding> = table;

export const RECORD_FORMAT_NAMES = Object.keys(table) as RecordFormatName[];

export const isRecordFormat = (name: unknown): name is RecordFormatName =>
  typeof name === 'string' && Object.hasOwn(table, name);

export const WRITABLE_FORMATS = RECORD_FORMAT_NAMES.filter((name) => RECORD_FORMATS[name].encode);
