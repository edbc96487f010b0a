import { chunks } from './chunks.js';
import { ends, gaps, starts } from './flags.js';
import { masses } from './masses.js';
import { lastUnits, offsets } from './offsets.js';
import { positions } from './positions.js';
import { sets } from './sets.js';
import { inclusiveSpans, spans } from './spans.js';
import { tags } from './tags.js';
import { times } from './times.js';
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
export const RECORD_FORMATS = table;
export const RECORD_FORMAT_NAMES = Object.keys(table);
export const isRecordFormat = (name) => typeof name === 'string' && Object.hasOwn(table, name);
export const WRITABLE_FORMATS = RECORD_FORMAT_NAMES.filter((name) => RECORD_FORMATS[name].encode);
