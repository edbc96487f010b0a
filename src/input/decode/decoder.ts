import { MOST_UNITS, TOO_LONG } from '../../model/segmentation.js';
import { documentText, type SavedText, type Text, textOfUnits } from '../../model/text.js';
import { describe } from '../../support/wording.js';
import { isBlank, isObject, numberOf } from '../open/cell-values.js';
import { type Decoded, failed, ok } from './decoded.js';
import { timeOf } from './encodings/chapter-lines.js';
import { chunkOf } from './encodings/chunk-lists.js';
import { decodeValue, unitsAmong } from './encodings/decode-value.js';
import type { Encoding, RawSegmentation } from './encodings/encoding.js';
import { isWhole, itemsOf } from './encodings/items.js';
import { RECORD_FORMATS, type RecordFormatName } from './encodings/record-formats.js';
import { type Entry, valueUnder } from './entries.js';
import type { ReadPlan } from './plan.js';

/** A list of sentences or tokens, also as a cell prints one. */
export function unitListOf(value: unknown): string[] | undefined {
  const items = typeof value === 'string' && !/^\[["'].*["']\]$/s.test(value) ? undefined : itemsOf(value, {});
  const units = items?.map((item) => (isObject(item) ? (item.utterance ?? chunkOf(item)) : item));
  return units?.every((unit) => typeof unit === 'string') ? units : undefined;
}

/** An entry's segmentation, with what its record says of the document. */
export interface RawDocument {
  raw: RawSegmentation;
  length: number | undefined;
  duration: number | undefined;
  text: Text | undefined;
}

/** Decodes the entries of one table, strictly as its plan says. */
export class Decoder {
  /** None for a text layout, which has decoded its documents already. */
  private readonly encoding: Encoding | undefined;

  constructor(readonly plan: ReadPlan) {
    this.encoding = plan.container.value === 'text' ? undefined : RECORD_FORMATS[plan.format.value as RecordFormatName];
  }

  /** Where the entry's own labels are padded, whether each position is a unit. */
  unitsIn({ value }: Entry): boolean[] | undefined {
    return this.encoding && unitsAmong(value, this.encoding);
  }

  segmentationOf({ value, fault }: Entry, isUnit?: boolean[]): Decoded<RawSegmentation> {
    if (fault !== undefined) return failed(fault);
    return this.encoding
      ? decodeValue(value, this.encoding, this.plan.conventions, isUnit)
      : ok(value as RawSegmentation);
  }

  /** `source` is the document's text from the `text` setting. */
  documentOf(entry: Entry, isUnit?: boolean[], source?: SavedText): Decoded<RawDocument> {
    const raw = this.segmentationOf(entry, isUnit);
    if (!raw.ok) return raw;
    const { plan } = this;
    const givenLength = plan.length && valueUnder(entry, plan.length);
    const givenDuration = plan.duration && valueUnder(entry, plan.duration);
    const length = isBlank(givenLength) ? undefined : numberOf(givenLength);
    const duration = isBlank(givenDuration) ? undefined : timeOf(givenDuration);
    if (length !== undefined && length > MOST_UNITS) return failed(TOO_LONG);
    if (length !== undefined && !isWhole(length, 1))
      return failed(`has ${describe(givenLength)} as its \`length\`. Give a whole number of 1 or more.`);
    if (Number.isNaN(duration))
      return failed(`has ${describe(givenDuration)} as its \`duration\`. Give seconds, or a clock such as 1:23:45.`);
    return ok({ raw: raw.value, length, duration, text: this.textOf(entry, source) });
  }

  private textOf(entry: Entry, source: SavedText | undefined): Text | undefined {
    const { text: key, unit, rows } = this.plan;
    if (unit.value === undefined) return undefined;
    const own = key.value === undefined ? undefined : valueUnder(entry, key.value, rows.value === 'unit');
    const list = unit.value === 'line' ? unitListOf(own) : undefined;
    if (list) return list.length > 0 ? textOfUnits(list) : undefined;
    const saved = key.value === undefined ? source : entry.table.textAt(key.value, entry.row);
    return saved && /\S/.test(saved.content) ? documentText(saved, unit.value) : undefined;
  }
}
