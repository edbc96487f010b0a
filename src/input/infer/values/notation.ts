// How a table's values are written, and what text they are laid over.

import type { Document, Gold } from '../../../model/document.js';
import { countCodePoints, documentText, type SavedText, type Text } from '../../../model/text.js';
import { holdsForMost } from '../../../support/lists.js';
import { place } from '../../assemble/placing/place.js';
import { barePlacing, type PlannedSide } from '../../assemble/planned-side.js';
import { type Decoded, ok } from '../../decode/decoded.js';
import { Decoder, unitListOf } from '../../decode/decoder.js';
import { decodeValue, unitsAmong } from '../../decode/encodings/decode-value.js';
import type { Conventions, RawSegmentation } from '../../decode/encodings/encoding.js';
import { scoreOf } from '../../decode/encodings/flags.js';
import { itemsOf } from '../../decode/encodings/items.js';
import { isRecordFormat, RECORD_FORMATS, type RecordFormatName } from '../../decode/encodings/record-formats.js';
import { type Entry, valueUnder } from '../../decode/entries.js';
import { textOfReply } from '../../decode/model-answers.js';
import { plainKey } from '../../decode/plain-key.js';
import { choice, type Notation, type ReadPlan, type Structure } from '../../decode/plan.js';
import { isBlank, isObject, numberOf } from '../../open/cell-values.js';
import { Table } from '../../open/table.js';
import { Doubt, formatTrials, type ReadOptions, separatorPattern } from '../../read-options.js';
import { isDurationKey, isLengthKey, isTextKey, meaningOf } from '../keys.js';
import { looksLikeList, ProfiledTable } from '../profile.js';
import type { NamedEntries } from '../rows/owners.js';
import { refuseRivals } from '../rows/rivals.js';
import { isMarked } from '../trials.js';
import { inferText, isOffsetsOrSpans, statedLength, type TextKeys, type ValueWithTexts } from './counted-text.js';
import { type Evidence, inferFormat } from './format.js';
import { COUNTS_CONTENT, inferCountsDropped, type NumbersOverText } from './line-ends.js';
import { type Items, isFraction, kindOfList } from './list-kinds.js';
import { inferOrigin } from './origin.js';

/** What is known of a side's documents from outside its own files. */
export interface OutsideFacts {
  /** An entry's text from the `text` setting. */
  sourceOf?: ((entry: Entry) => SavedText | undefined) | undefined;
  /** For predictions: gold, how it was read, and each entry's gold document. */
  gold?: { gold: Gold; plan: ReadPlan; documentOf: (entry: Entry) => Document | undefined };
}

function textKeysOf(table: ProfiledTable, { field, rows }: Structure, hasSources: boolean): TextKeys {
  // A row that is a segment holds its own text, and not the document's.
  if (rows.value === 'segment') return { list: undefined, running: undefined };
  const beside = field.value?.includes('.') ? field.value.slice(0, field.value.lastIndexOf('.') + 1) : undefined;
  const nested = table.nestedKeys.filter(
    (key) => key.startsWith('data.') || (beside !== undefined && key.startsWith(beside)),
  );
  const keys = [...table.keys, ...nested].filter((key) => key !== field.value && isTextKey(key));
  if (rows.value === 'unit') return { list: keys[0], running: undefined };
  const isList = (key: string): boolean => table.column(key).some(unitListOf);
  const running = keys.filter((key) => !isList(key) && table.column(key).some((value) => typeof value === 'string'));
  return {
    list: keys.find(isList),
    running: hasSources ? undefined : (running.find((key) => plainKey(key) === 'text') ?? running[0]),
  };
}

/** What a format leaves open. `textAt` gives the text of the document that has the value at an index. */
function inferConventions(
  format: RecordFormatName,
  file: string,
  values: unknown[],
  textAt: (at: number) => Text | undefined,
  options: ReadOptions,
): Conventions {
  const itemsIn = (value: unknown): Items => itemsOf(value, RECORD_FORMATS[format]) ?? [];
  if (format === 'inclusive-spans')
    return { origin: inferOrigin(values.map((value, at) => ({ items: itemsIn(value), text: textAt(at) }))) };
  if (format !== 'gaps' && format !== 'ends' && format !== 'starts')
    return { separator: separatorPattern(options) ?? (options.format === 'lines' ? /\n/g : undefined) };
  const { threshold, side } = options;
  const scored = values.find(
    (value) => (typeof value !== 'string' || value.includes('.')) && itemsIn(value).some(isFraction),
  );
  if (scored === undefined) return {};
  if (threshold !== undefined) return { threshold };
  const message = `Holds scores such as ${scoreOf(itemsIn(scored).find(isFraction))}, and not 0 or 1. Set \`threshold\` to the lowest score that marks a boundary.`;
  throw new Doubt({ file, message }, side, [{ threshold: 0.5 }]);
}

function durationKeyOf(
  table: ProfiledTable,
  { rows }: Structure,
  entries: Entry[],
  { side }: ReadOptions,
): string | undefined {
  const key = [...table.keys, ...table.nestedKeys.filter((each) => /^(format|metadata|info)\./.test(each))].find(
    (each) => isDurationKey(each) && meaningOf(each).side !== (side === 'gold' ? 'predicted' : 'gold'),
  );
  if (key === undefined || rows.value === 'document') return key;
  // In rows that are chapters, a `duration` is the recording's only if all rows have the same one, and start before it.
  const isOfRecording = (entry: Entry): boolean => {
    const [duration, ...others] = new Set(valueUnder(entry, key, true) as unknown[]);
    const startOf = (row: unknown): number => (isObject(row) && numberOf(row.start)) || 0;
    return others.length === 0 && (entry.value as unknown[]).every((row) => startOf(row) < numberOf(duration));
  };
  return entries.every(isOfRecording) ? key : undefined;
}

/** Predicted offsets count gold's units where their own length says so, and not the code points of gold's text. */
function countsGoldUnits(values: (ValueWithTexts & { gold: Document | undefined })[]): boolean {
  const telling = values.filter(
    ({ raw, gold }) => isOffsetsOrSpans(raw) && gold?.text && countCodePoints(gold.text.content.trim()) !== gold.length,
  );
  return holdsForMost(telling, (value) => statedLength(value) === value.gold?.length);
}

function numbersOverText(value: ValueWithTexts, text: Text | undefined): NumbersOverText[] {
  const { raw } = value;
  if (!text?.dropped || !(isOffsetsOrSpans(raw) || ('ends' in raw && !raw.text))) return [];
  const offsets = 'offsets' in raw ? raw.offsets : 'spans' in raw ? raw.spans.flat() : [];
  return [{ text, length: statedLength(value), cuts: offsets.map((offset) => ({ offset })) }];
}

/** A model's refusal says nothing of the format. Replies in words are no refusals if they hold marks, or gold's text. */
function withoutRefusals(answers: unknown[], areGoldText: () => boolean): unknown[] {
  const lists = answers.filter((answer) => {
    const text = textOfReply(answer);
    return text === undefined || looksLikeList(text) || kindOfList([text]) === 'times';
  });
  return lists.length === answers.length || isMarked(answers) || areGoldText() ? answers : lists;
}

function inferNotation(
  table: ProfiledTable,
  structure: Structure,
  all: Entry[],
  options: ReadOptions,
  { sourceOf, gold }: OutsideFacts,
): Notation {
  const entries = all.filter(({ fault }) => fault === undefined);
  const areLabels = structure.rows.value === 'unit';
  const keys = textKeysOf(table, structure, sourceOf !== undefined);
  const listOf = (entry: Entry): string[] | undefined =>
    keys.list === undefined ? undefined : unitListOf(valueUnder(entry, keys.list, areLabels));
  const decodeIn = (format: RecordFormatName, conventions: Conventions, entry: Entry): Decoded<RawSegmentation> => {
    const isUnit = gold?.documentOf(entry)?.isUnit ?? unitsAmong(entry.value, RECORD_FORMATS[format]);
    return decodeValue(entry.value, RECORD_FORMATS[format], conventions, isUnit);
  };
  const values = entries.map(({ value }) => value);
  const savedTextOf = (entry: Entry): SavedText | undefined =>
    keys.running === undefined ? sourceOf?.(entry) : table.textAt(keys.running, entry.row);
  const textAt = (at: number): Text | undefined => {
    const saved = options.unit === 'line' ? savedTextOf(entries[at]) : undefined;
    return saved ? documentText(saved, 'line') : gold?.documentOf(entries[at])?.text;
  };
  const fitsGold = (format: RecordFormatName): boolean => {
    const conventions = inferConventions(format, table.file, values, textAt, {
      ...options,
      threshold: options.threshold ?? 0.5,
    });
    const matched = entries.filter((entry) => gold?.documentOf(entry));
    return holdsForMost(matched, (entry) => {
      const raw = decodeIn(format, conventions, entry);
      return raw.ok && place(raw.value, gold?.documentOf(entry) as Document, barePlacing(options)).ok;
    });
  };
  const isTimed = gold?.gold.task === 'times';
  const goldTexts = gold?.gold.documents.filter(({ text }) => text) ?? [];
  const evidence: Evidence = {
    file: table.file,
    key: structure.replies?.key ?? structure.field.value,
    values: structure.replies ? withoutRefusals(values, () => fitsGold('chunks')) : values,
    areLabels,
    hasText:
      sourceOf !== undefined || keys.running !== undefined || goldTexts.some(({ text }) => text?.unit === 'character'),
    hasLength: Boolean(gold ?? sourceOf ?? keys.running ?? keys.list ?? table.keys.find(isLengthKey)),
    isTimed,
    gold: gold?.plan,
    areGaps: () =>
      entries.every((entry) => listOf(entry)?.length === (itemsOf(entry.value, { spelled: true })?.length ?? 0) + 1),
    fits: (format) => (format === 'times') === isTimed && fitsGold(format),
  };

  const { impliedFormat, container, holdsNoRows } = table.shape;
  const isLayout = container.value === 'text';
  // `[]` is a recording without chapters. In any other format it is empty, as it is in masses.
  const ofNoRows = isTimed || options.format === 'times' ? 'times' : 'masses';
  const implied = holdsNoRows ? ofNoRows : isLayout || !isRecordFormat(options.format) ? impliedFormat : undefined;
  const format = implied
    ? choice(implied, impliedFormat && !isLayout ? "segeval's own layout" : container.reason)
    : inferFormat(evidence, options);
  if (gold && (format.value === 'times') !== isTimed) {
    const message = `Was read as ${format.value}, while gold ${isTimed ? 'holds' : 'does not hold'} times.`;
    throw new Doubt({ file: table.file, message }, isTimed ? 'predicted' : 'gold', formatTrials(['times']));
  }
  const encoded = isLayout ? undefined : (format.value as RecordFormatName);
  // Where a row is a unit, the column's few distinct values say as much as all its rows.
  const valuesOfFlags = areLabels ? [table.values(structure.field.value)] : values;
  const conventions = encoded ? inferConventions(encoded, table.file, valuesOfFlags, textAt, options) : {};
  if (encoded) refuseRivals(table, structure, encoded, options);

  const lengthKey = structure.rows.value === 'document' ? table.keys.find(isLengthKey) : undefined;
  const isPositional =
    encoded !== undefined && (RECORD_FORMATS[encoded].needsLength === true || encoded.endsWith('spans'));
  const hasOwnText = sourceOf !== undefined || keys.running !== undefined || keys.list !== undefined;
  const meetsGoldText = goldTexts.some(({ text }) => isPositional || text?.dropped);
  const decoded = (hasOwnText || meetsGoldText ? entries : []).flatMap((entry) => {
    const raw = encoded ? decodeIn(encoded, conventions, entry) : ok(entry.value as RawSegmentation);
    const length = lengthKey && valueUnder(entry, lengthKey);
    const saved = savedTextOf(entry);
    if (!raw.ok) return [];
    const stated = isBlank(length) ? undefined : numberOf(length);
    return {
      raw: raw.value,
      length: stated,
      list: listOf(entry),
      running: saved?.content,
      saved,
      gold: gold?.documentOf(entry),
    };
  });
  const text = inferText(decoded, keys, options);
  const countsUnits = gold ? countsGoldUnits(decoded) : text.countsUnits;
  const unit = text.unit.value;
  const overDropped = decoded.flatMap((value) => {
    const isOverList = unit !== undefined && keys.list !== undefined && text.text.value === keys.list;
    const own = unit !== undefined && value.saved ? documentText(value.saved, unit) : undefined;
    return isOverList ? [] : numbersOverText(value, own ?? value.gold?.text);
  });
  return {
    format,
    conventions,
    ...text,
    countsUnits,
    countsDropped: countsUnits ? COUNTS_CONTENT : inferCountsDropped(overDropped, table.file),
    length: isPositional ? lengthKey : undefined,
    duration: encoded === 'times' ? durationKeyOf(table, structure, entries, options) : undefined,
  };
}

/** Completes the plan of each table of a side. */
export function planSide(named: NamedEntries, options: ReadOptions, facts: OutsideFacts): PlannedSide {
  const { structures, entries } = named;
  const decoders = new Map<Table, Decoder>();
  for (const [table, structure] of structures) {
    const own = structures.size === 1 ? entries : entries.filter((entry) => entry.table === table);
    // Files without rows come last. `[]` is a recording without chapters if the other files hold times.
    const [first] = decoders.values();
    const isTimed = table.shape.holdsNoRows && first?.plan.format.value === 'times';
    const notation = inferNotation(table, structure, own, isTimed ? { ...options, format: 'times' } : options, facts);
    decoders.set(
      table,
      new Decoder({ ...table.shape, ...structure, ...notation, files: table.files.map(({ path }) => path) }),
    );
  }
  return { entries, byOrder: named.byOrder, decoders, options };
}
