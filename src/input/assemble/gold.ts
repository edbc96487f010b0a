import { compareIds, type Document, type Extent, type Gold, type Reference } from '../../model/document.js';
import { Problems } from '../../model/errors.js';
import type { SavedText } from '../../model/text.js';
import { pick } from '../../support/lists.js';
import { hasRepeats } from '../../support/repeats.js';
import { quote } from '../../support/wording.js';
import { type Decoded, failed, ok } from '../decode/decoded.js';
import { duplicateOf, type Entry, faultOf } from '../decode/entries.js';
import { Allowance } from '../open/limits.js';
import { extentOfGold, type Placed } from './placing/extent.js';
import { place } from './placing/place.js';
import { decoderOf, type PlannedSide, type ReadyToPlace, readyToPlace } from './planned-side.js';
import { EarlyOffsets } from './plausibility.js';
import { Repairs } from './repairs.js';
import { type SourceText, SourceTexts } from './source-texts.js';

/** Gives each entry its text from the `text` setting. A lone document takes the only text, whatever its name. */
export function sourceFinder(
  { entries }: Pick<PlannedSide, 'entries'>,
  texts: SourceTexts,
): (entry: Entry) => SourceText | undefined {
  const isLone = entries.every(({ id }) => id === entries[0].id);
  return ({ id }) => texts.find(id) ?? (isLone ? texts.find(undefined) : undefined);
}

/** Gold sets its own length, by its text or else by its segmentation. */
export function placeGold({ raw, placing }: ReadyToPlace): Decoded<{ extent: Extent; placed: Placed }> {
  const extent = extentOfGold(raw, placing);
  if (!extent.ok) return extent;
  const placed = place(raw, extent.value, placing);
  return placed.ok ? ok({ extent: extent.value, placed: placed.value }) : placed;
}

function documentOf(
  side: PlannedSide,
  entry: Entry,
  source: SavedText | undefined,
  repairs: Repairs,
  early: EarlyOffsets,
): Decoded<Document> {
  const isUnit = decoderOf(side, entry).unitsIn(entry);
  const ready = readyToPlace(side, entry, isUnit, source);
  if (!ready.ok) return ready;
  const { raw, placing } = ready.value;
  let gold = placeGold(ready.value);
  // A value that counts its own units stands without the text in its record, as when that text was cut short.
  if (!gold.ok && 'ends' in raw && placing.text && !source)
    gold = placeGold({ raw, placing: { ...placing, text: undefined } });
  if (!gold.ok) return gold;
  const { extent, placed } = gold.value;
  const { id = '', file, line, annotator } = entry;
  const { ends, types, times, titles, firstStart, lastEnd, leftOut } = placed;
  const { length, text, duration } = extent;
  if (times)
    return ok({
      id,
      file,
      line,
      length,
      duration,
      references: [{ ends, times, titles, firstStart, lastEnd, annotator }],
    });
  repairs.add(placed.repair);
  early.add(raw, placed, entry);
  return ok({ id, file, line, length, text, isUnit, references: [{ ends, types, leftOut, annotator }] });
}

function addAnnotator(document: Document, other: Document, problems: Problems): void {
  const [reference] = other.references;
  const { references } = document;
  const isRepeated = ({ annotator }: Reference): boolean =>
    annotator === reference.annotator || annotator === undefined;
  if (reference.annotator === undefined || references.some(isRepeated))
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

/** Adds each later document of an id to the first one. Returns the indexes of those first ones. */
function joinAnnotators(documents: Document[], problems: Problems): number[] {
  const firsts = new Map<string, number>();
  documents.forEach((document, at) => {
    const first = firsts.get(document.id);
    if (first === undefined) firsts.set(document.id, at);
    else addAnnotator(documents[first], document, problems);
  });
  return [...firsts.values()];
}

export interface AssembledGold {
  gold: Gold;
  /** The row that each document came from. */
  rows: Pick<Entry, 'table' | 'row'>[];
  notices: string[];
}

/** Makes one document of the entries that share an id. */
export function assembleGold(side: PlannedSide, texts: SourceTexts | undefined): AssembledGold {
  const [problems, repairs, early, allowance] = [
    new Problems(),
    new Repairs(),
    new EarlyOffsets(),
    new Allowance('segments'),
  ];
  const sourceOf = texts && sourceFinder(side, texts);
  const placed: Document[] = [];
  const entries: Entry[] = [];
  side.entries.forEach((entry) => {
    const source = sourceOf?.(entry);
    const lacksText = texts && !source && entry.fault === undefined;
    const document = lacksText ? failed(texts.lacking(entry.id)) : documentOf(side, entry, source, repairs, early);
    if (!document.ok) return problems.add(entry, faultOf(entry.id, document.fault));
    allowance.spend(document.value.references[0].ends.length, entry.file);
    placed.push(document.value);
    entries.push(entry);
  });
  const firsts = hasRepeats(placed.map(({ id }) => id)) ? joinAnnotators(placed, problems) : undefined;
  const [documents, rows] = firsts ? [pick(placed, firsts), pick(entries, firsts)] : [placed, entries];
  problems.throwIfAny();
  early.refuseIfAllAre(2);
  const gold: Gold = {
    task: documents[0].references[0].times ? 'times' : 'boundaries',
    documents,
    annotators: documents.reduce((most, { references }) => Math.max(most, references.length), 1),
    hasTypes: documents.some(({ references }) => references.some(({ types }) => types)),
    byOrder: side.byOrder,
  };
  return { gold, rows, notices: repairs.notices(side.options) };
}
