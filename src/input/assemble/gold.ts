import { compareIds, type Document, type Gold } from '../../model/document.js';
import { Problems } from '../../model/errors.js';
import { listOf } from '../../support/lazy-list.js';
import { range } from '../../support/lists.js';
import { quote } from '../../support/wording.js';
import { type Decoded, failed, ok } from '../decode/decoded.js';
import { Decoder } from '../decode/decoder.js';
import type { RawSegmentation } from '../decode/encodings/encoding.js';
import { duplicateOf, type Entry, faultOf, firstRow } from '../decode/entries.js';
import type { Choice } from '../decode/plan.js';
import type { KnownToPartner } from '../infer/ids.js';
import { Allowance } from '../open/limits.js';
import type { OpenFiles } from '../open/open.js';
import type { ReadOptions } from '../read-options.js';
import { Repairs } from '../repairs.js';
import { readEntries } from '../side.js';
import { planTables, type SideReading } from '../side-plan.js';
import { Slicer } from '../slices.js';
import { extentOfGold, type Placing } from './placing/extent.js';
import { place } from './placing/place.js';
import { Reaches } from './plausibility.js';
import { SourceTexts } from './source-texts.js';

export interface GoldReading extends SideReading {
  gold: Gold;
  grouping: Choice<string>;
}

/** `repairs` is told what was made good. */
function documentOver(entry: Entry, decoded: RawSegmentation, placing: Placing, repairs?: Repairs): Decoded<Document> {
  const extent = extentOfGold(decoded, placing);
  if (!extent.ok) return extent;
  const placed = place(decoded, extent.value, placing);
  if (!placed.ok) return placed;
  const { ends, types, times, titles } = placed.value;
  const { length, text, duration } = extent.value;
  const { id = '', file, line, annotator } = entry;
  if (!times) {
    repairs?.add(placed.value.repair);
    const references = [types || annotator !== undefined ? { ends, types, annotator } : { ends }];
    return ok({ id, file, line, length, text, references });
  }
  return ok({ id, file, line, length, duration, references: [{ ends, times, titles, annotator }] });
}

function documentOf(
  entry: Entry,
  decoder: Decoder,
  source: string | undefined,
  repairs: Repairs,
  reaches: Reaches,
): Decoded<Document> {
  const isUnit = decoder.unitsIn(entry);
  const raw = decoder.decode(entry, isUnit);
  if (!raw.ok) return raw;
  const beside = decoder.placingOf(entry, source);
  if (!beside.ok) return beside;
  const [decoded, placing] = [raw.value, beside.value];
  const over = documentOver(entry, decoded, placing, repairs);
  // A value that counts its own units stands without the text beside it, as when that was cut short.
  if (!over.ok)
    return 'ends' in decoded && placing.text && source === undefined
      ? documentOver(entry, decoded, { ...placing, text: undefined })
      : over;
  const document = over.value;
  const reference = document.references[0];
  reaches.add(decoded, reference, entry);
  if (isUnit) document.isUnit = isUnit;
  if (isUnit || (placing.text && !('pieces' in decoded))) {
    const literal = isUnit ? decoder.decode(entry) : raw;
    const written = !literal.ok ? literal : documentOver(entry, literal.value, { ...placing, text: undefined });
    if (written.ok && written.value.length !== document.length) reference.written = written.value.references[0];
  }
  return over;
}

function addAnnotator(document: Document, other: Document, problems: Problems): void {
  const [reference] = other.references;
  const { references } = document;
  if (
    references.some(
      ({ annotator }) =>
        annotator === reference.annotator || annotator === undefined || reference.annotator === undefined,
    )
  )
    return problems.add(other, duplicateOf(document.id, document));
  if (other.length !== document.length) {
    const [one, first] = [other, document].map(
      (each) => `${each.length} units from ${quote(each.references[0].annotator ?? '')}`,
    );
    return problems.add(other, faultOf(other.id, `has ${one} but ${first}. Make the lengths agree.`));
  }
  references.push(reference);
  // A fixed order keeps the order of rows from showing in any score.
  references.sort((a, b) => compareIds(a.annotator ?? '', b.annotator ?? ''));
}

/** Makes one document of those that share an id. */
function joinAnnotators(all: Document[], slicer: Slicer, problems: Problems): Document[] {
  const byId = new Map<string, Document>();
  const firsts = range(all.length).filter((at) => {
    const first = byId.get(all[at].id);
    if (first) addAnnotator(first, all[at], problems);
    else byId.set(all[at].id, all[at]);
    return !first;
  });
  slicer.keep(firsts);
  return [...byId.values()];
}

export function readGold(
  open: OpenFiles,
  options: ReadOptions,
  texts?: SourceTexts,
  partner?: KnownToPartner,
): GoldReading {
  const side = readEntries(open, options, partner);
  const { entries, byOrder, chosen } = side;
  const isLone = texts && new Set(listOf(entries).map(({ id }) => id)).size === 1;
  const sourceOf =
    texts &&
    (({ id }: Entry): string | undefined => (texts.find(id) ?? (isLone ? texts.find(undefined) : undefined))?.content);
  const { plans, decoders } = planTables(side, options, { ...(sourceOf && { sourceOf }) });
  const [problems, repairs, reaches] = [new Problems(), new Repairs(), new Reaches()];
  const allowance = new Allowance('segments');
  const slicer = new Slicer(open.tables, options.groupBy);
  const all: Document[] = [];
  let hasTypes = false;
  entries.forEach((entry) => {
    const source = sourceOf?.(entry);
    const lacksText = texts && source === undefined && entry.fault === undefined;
    const read = lacksText
      ? failed(texts.lacking(entry.id))
      : documentOf(entry, decoders.get(entry.table) as Decoder, source, repairs, reaches);
    if (!read.ok) return problems.add(entry, faultOf(entry.id, read.fault));
    const document = read.value;
    allowance.spend(document.references[0].ends.length, entry.file);
    slicer.note(entry.table, firstRow(entry));
    hasTypes ||= document.references[0].types !== undefined;
    all.push(document);
  });
  const joined = new Set(all.map(({ id }) => id)).size < all.length ? joinAnnotators(all, slicer, problems) : undefined;
  const documents = joined ?? all;
  const annotators = joined?.reduce((most, { references }) => Math.max(most, references.length), 0) ?? 1;
  problems.throwIfAny();
  reaches.refuseIfShort(2);
  const { grouping, slices } = slicer.divide(documents);
  const gold: Gold = {
    task: documents[0].references[0].times ? 'times' : 'boundaries',
    documents,
    annotators,
    hasTypes,
    slices,
    byOrder,
  };
  return { gold, plans, chosen, grouping, notices: [...side.notices, ...repairs.notices(options)] };
}
