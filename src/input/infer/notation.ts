import type { Document } from '../../model/document.js';
import { SegEvalError } from '../../model/errors.js';
import { countCodePoints } from '../../model/text.js';
import { listOf } from '../../support/lazy-list.js';
import { holdsForMost, spreadOver } from '../../support/lists.js';
import { quote } from '../../support/wording.js';
import { reachOf } from '../assemble/placing/extent.js';
import { place } from '../assemble/placing/place.js';
import { type Decoded, ok } from '../decode/decoded.js';
import { besideOf, unitListOf } from '../decode/decoder.js';
import { decodeValue, unitsAmong } from '../decode/encodings/decode-value.js';
import type { Conventions, RawSegmentation } from '../decode/encodings/encoding.js';
import { itemsOf } from '../decode/encodings/items.js';
import { isRecordFormat, RECORD_FORMATS, type RecordFormatName } from '../decode/encodings/record-formats.js';
import { type Entries, type Entry, firstRow } from '../decode/entries.js';
import { choice, type Notation, type Structure } from '../decode/plan.js';
import { isBlank, numberOf } from '../open/cell-values.js';
import { Table } from '../open/table.js';
import type { ReadOptions } from '../read-options.js';
import { inferConventions } from './conventions.js';
import { type Evidence, inferFormat } from './format.js';
import { isDurationKey, isLengthKey, isTextKey, meaningOf, plainKey } from './keys.js';
import { refuseRivals } from './rivals.js';
import { inferText, type Specimen, type TextKeys } from './text.js';

/** What else is known of an entry's document. */
export interface Surroundings {
  /** Its text from the `text` setting. */
  sourceOf?: (entry: Entry) => string | undefined;
  /** For predictions, its gold. */
  goldOf?: (entry: Entry) => Document | undefined;
  isTimed?: boolean;
}

const SPECIMENS = 50;

function textKeysOf(table: Table, { field, rows }: Structure, hasSources: boolean): TextKeys {
  // A row that is a segment holds its own text, not the document's.
  if (rows.value === 'segment') return { list: undefined, running: undefined };
  const beside = field.value?.includes('.') ? field.value.slice(0, field.value.lastIndexOf('.') + 1) : undefined;
  const nested = table
    .nestedKeys()
    .filter((key) => key.startsWith('data.') || (beside !== undefined && key.startsWith(beside)));
  const keys = [...table.keys, ...nested].filter((key) => key !== field.value && isTextKey(key));
  if (rows.value === 'unit') return { list: keys[0], running: undefined };
  const isList = (key: string): boolean => table.sample(key).some(unitListOf);
  const running = keys.filter((key) => !isList(key) && table.sample(key).some((value) => typeof value === 'string'));
  return {
    list: keys.find(isList),
    running: hasSources ? undefined : (running.find((key) => plainKey(key) === 'text') ?? running[0]),
  };
}

/** Predicted offsets count gold's units where their own length says so, and not the code points of its text. */
function countsGoldUnits(pairs: [Specimen, Document | undefined][]): boolean {
  const telling = pairs.filter(([, gold]) => gold?.text && countCodePoints(gold.text.content.trim()) !== gold.length);
  return holdsForMost(
    telling,
    ([{ decoded, length }, gold]) => (length ?? ('spans' in decoded ? reachOf(decoded) : undefined)) === gold?.length,
  );
}

/** Decides how a table's values are written, and what text they are laid over. */
export function inferNotation(
  table: Table,
  structure: Structure,
  all: Entries,
  options: ReadOptions,
  surroundings: Surroundings,
): Notation {
  const { sourceOf, goldOf, isTimed = false } = surroundings;
  const isSound = ({ fault }: Entry): boolean => fault === undefined;
  const sound = (most = all.length): Entry[] => {
    const first = listOf(all, most);
    return first.every(isSound) ? first : listOf(all).filter(isSound).slice(0, most);
  };
  const sampleOf = (entries: Entries): Entry[] =>
    spreadOver(entries.length, SPECIMENS).map((at) => entries.at(at) as Entry);
  const sample = sampleOf(sampleOf(all).every(isSound) ? all : sound());
  const areLabels = structure.rows.value === 'unit';
  const keys = textKeysOf(table, structure, sourceOf !== undefined);
  const lengthKey = structure.rows.value === 'document' ? table.keys.find(isLengthKey) : undefined;
  const beside = (entry: Entry, key: string | undefined): unknown =>
    key && besideOf(entry, table.reader(key), areLabels);
  const specimenOf = (entry: Entry, decoded: RawSegmentation): Specimen => {
    const [running, length] = [
      sourceOf?.(entry) ?? beside(entry, keys.running),
      lengthKey && table.reader(lengthKey)(firstRow(entry)),
    ];
    return {
      decoded,
      length: isBlank(length) ? undefined : numberOf(length),
      list: unitListOf(beside(entry, keys.list)),
      running: typeof running === 'string' ? running : undefined,
    };
  };
  const decodeIn = (format: RecordFormatName, conventions: Conventions, entry: Entry): Decoded<RawSegmentation> =>
    decodeValue(
      entry.value,
      RECORD_FORMATS[format],
      conventions,
      goldOf?.(entry)?.isUnit ?? unitsAmong(entry.value, RECORD_FORMATS[format]),
    );

  const evidence: Evidence = {
    file: table.file,
    key: structure.field.value,
    areLabels,
    isTimed,
    values: (most) => sound(most).map(({ value }) => value),
    areGaps: () =>
      keys.list !== undefined &&
      sound().every(
        (entry) =>
          unitListOf(beside(entry, keys.list))?.length === (itemsOf(entry.value, { spelled: true })?.length ?? 0) + 1,
      ),
    fits: (format) =>
      (!goldOf || (format === 'times') === isTimed) &&
      holdsForMost(sample, (entry) => {
        const decoded = decodeIn(
          format,
          {
            threshold: /\.\d*[1-9]/.test(String(entry.value)) ? 0.5 : undefined,
          },
          entry,
        );
        const gold = goldOf?.(entry);
        return (
          decoded.ok &&
          (!gold || place(decoded.value, gold, { countsUnits: false, timeStep: options.timeStep, mayOverlap: true }).ok)
        );
      }),
  };
  const [{ format: implied, container }] = table.sheets;
  const hasText =
    sourceOf !== undefined ||
    keys.running !== undefined ||
    sample.some((entry) => goldOf?.(entry)?.text?.unit === 'character');
  const isLayout = container.value === 'text';
  const format =
    implied && (isLayout || !isRecordFormat(options.format))
      ? choice(implied, isLayout ? container.reason : "segeval's own layout")
      : inferFormat(evidence, options, hasText);
  const encoded = isLayout ? undefined : (format.value as RecordFormatName);
  const conventions = encoded ? inferConventions(encoded, evidence, options) : {};
  if (encoded) refuseRivals(table, structure, encoded, options);
  if (goldOf && (format.value === 'times') !== isTimed) {
    const message = `Was read as ${format.value}${structure.field.value ? ` from ${quote(structure.field.value)}` : ''}, while gold ${isTimed ? 'holds' : 'does not hold'} times. If both sides do, set \`format: times\`.`;
    throw new SegEvalError({ file: table.file, message });
  }

  const mayLieOverText = hasText || keys.list !== undefined || sample.some((entry) => goldOf?.(entry)?.text);
  const pairs = (mayLieOverText ? sample : []).flatMap((entry): [Specimen, Document | undefined][] => {
    const decoded = encoded ? decodeIn(encoded, conventions, entry) : ok(entry.value as RawSegmentation);
    return !decoded.ok ? [] : [[specimenOf(entry, decoded.value), goldOf?.(entry)]];
  });
  const text = inferText(
    pairs.map(([specimen]) => specimen),
    keys,
    options,
  );
  const isPositional =
    encoded !== undefined && (RECORD_FORMATS[encoded].needsLength === true || encoded.endsWith('spans'));
  const isWhole = (key: string): boolean =>
    isDurationKey(key) && meaningOf(key).side !== (options.side === 'gold' ? 'predicted' : 'gold');
  return {
    format,
    conventions,
    ...text,
    countsUnits: goldOf ? countsGoldUnits(pairs) : text.countsUnits,
    length: isPositional ? lengthKey : undefined,
    duration:
      encoded === 'times' && (structure.rows.value === 'document' || hasOneValueADocument(table, sample))
        ? [...table.keys, ...table.nestedKeys().filter((key) => /^(format|metadata|info)\./.test(key))].find(isWhole)
        : undefined,
  };
}

/** In rows that are chapters, a `duration` is the recording's only if it is the same in all of a document's rows. */
function hasOneValueADocument(table: Table, sample: Entry[]): boolean {
  const key = table.keys.find(isDurationKey);
  const valuesOf = (entry: Entry): unknown[] => besideOf(entry, table.reader(key), true) as unknown[];
  const latest = (entry: Entry): number =>
    Math.max(...(entry.value as Record<string, unknown>[]).map((row) => numberOf(row?.start) || 0));
  return (
    key !== undefined &&
    sample.every((entry) => new Set(valuesOf(entry)).size === 1 && numberOf(valuesOf(entry)[0]) > latest(entry))
  );
}
