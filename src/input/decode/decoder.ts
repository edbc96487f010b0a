import type { Extent } from '../../model/document.js';
import { MOST_UNITS, TOO_LONG } from '../../model/segmentation.js';
import { runningText, type Text, textOfUnits } from '../../model/text.js';
import { describe } from '../../support/wording.js';
import type { Placing } from '../assemble/placing/extent.js';
import { isBlank, isObject, numberOf } from '../open/cell-values.js';
import type { Reader } from '../open/sheet.js';
import { Table } from '../open/table.js';
import type { ReadOptions } from '../read-options.js';
import { type Decoded, failed, ok } from './decoded.js';
import { timeOf } from './encodings/chapter-lines.js';
import { chunkOf } from './encodings/chunk-lists.js';
import { decodeValue, unitsAmong } from './encodings/decode-value.js';
import type { Encoding, RawSegmentation } from './encodings/encoding.js';
import { isWhole, itemsOf } from './encodings/items.js';
import { RECORD_FORMATS, type RecordFormatName } from './encodings/record-formats.js';
import { type Entry, firstRow } from './entries.js';
import type { Notation } from './plan.js';

/** A list of sentences or tokens, also as a cell prints one. */
export function unitListOf(value: unknown): string[] | undefined {
  const items = typeof value === 'string' && !/^\[["'].*["']\]$/s.test(value) ? undefined : itemsOf(value, {});
  const units = items?.map((item) => (isObject(item) ? (item.utterance ?? chunkOf(item)) : item));
  return units?.every((unit) => typeof unit === 'string') ? units : undefined;
}

/** What an entry has under a key: a list of its rows' values, if those are its units. */
export const besideOf = (entry: Entry, read: Reader, areUnits: boolean): unknown =>
  areUnits && typeof entry.rows !== 'number' ? entry.rows.map((row) => read(row)) : read(firstRow(entry));

/** Decodes one table's entries, strictly as its plan says. */
export class Decoder {
  /** None for a text layout, which has decoded its documents already. */
  private readonly encoding: Encoding | undefined;
  private readonly read: Record<'text' | 'length' | 'duration', Reader | undefined>;
  private readonly bare: Placing;

  constructor(
    table: Table,
    readonly notation: Notation,
    private readonly areUnits: boolean,
    { side, timeStep, collar, unit }: ReadOptions,
  ) {
    const isLayout = table.sheets[0].container.value === 'text';
    this.encoding = isLayout ? undefined : RECORD_FORMATS[notation.format.value as RecordFormatName];
    const reader = (key: string | undefined): Reader | undefined => (key === undefined ? undefined : table.reader(key));
    this.read = {
      text: reader(notation.text.value),
      length: reader(notation.length),
      duration: reader(notation.duration),
    };
    this.bare = { countsUnits: notation.countsUnits, timeStep, collar, unit, mayOverlap: side === 'predicted' };
  }

  /** Where the entry's own labels are padded, whether each position is a unit. */
  unitsIn({ value }: Entry): Extent['isUnit'] {
    return this.encoding && unitsAmong(value, this.encoding);
  }

  decode({ value, fault }: Entry, isUnit?: boolean[]): Decoded<RawSegmentation> {
    if (fault !== undefined) return failed(fault);
    return this.encoding
      ? decodeValue(value, this.encoding, this.notation.conventions, isUnit)
      : ok(value as RawSegmentation);
  }

  /** `source` is the document's text from the `text` setting. */
  placingOf(entry: Entry, source?: string): Decoded<Placing> {
    const { read, bare } = this;
    if (!read.text && !read.length && !read.duration && source === undefined) return ok(bare);
    const row = firstRow(entry);
    const [givenLength, givenDuration] = [read.length?.(row), read.duration?.(row)];
    const length = isBlank(givenLength) ? undefined : numberOf(givenLength);
    const duration = isBlank(givenDuration) ? undefined : timeOf(givenDuration);
    if (length !== undefined && !isWhole(length, 1))
      return failed(
        length > MOST_UNITS
          ? TOO_LONG
          : `has ${describe(givenLength)} as its \`length\`. Give a whole number of 1 or more.`,
      );
    if (Number.isNaN(duration))
      return failed(`has ${describe(givenDuration)} as its \`duration\`. Give seconds, or a clock such as 1:23:45.`);
    const { countsUnits, timeStep, collar, unit, mayOverlap } = bare;
    return ok({
      countsUnits,
      timeStep,
      collar,
      unit,
      mayOverlap,
      length,
      duration,
      text: this.textOf(read.text ? besideOf(entry, read.text, this.areUnits) : source),
    });
  }

  private textOf(value: unknown): Text | undefined {
    const unit = this.notation.unit.value;
    const list = unit === 'line' ? unitListOf(value) : undefined;
    if (list) return list.length > 0 ? textOfUnits(list) : undefined;
    return unit && typeof value === 'string' && /\S/.test(value) ? runningText(value, unit) : undefined;
  }
}
