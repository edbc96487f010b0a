import { type Document, type Prediction, predictionId, unsegmented } from '../../model/document.js';
import { Problems, placeOf } from '../../model/errors.js';
import { type InvalidReason, lengthOf } from '../../model/segmentation.js';
import { countUnits, firstDifference } from '../../model/text.js';
import { quoteAll } from '../../support/wording.js';
import type { Decoded, Fault } from '../decode/decoded.js';
import { EMPTY_FILE, type Entry, faultOf } from '../decode/entries.js';
import { Allowance } from '../open/limits.js';
import type { Matches } from './match-entries.js';
import { extentOf, type Placed } from './placing/extent.js';
import { otherText } from './placing/misfits.js';
import { place } from './placing/place.js';
import { decoderOf, type PlannedSide, type ReadyToPlace, readyToPlace } from './planned-side.js';
import { EarlyOffsets, type Misfit, refuseMovedMarker, refuseOffByOne } from './plausibility.js';
import { Repairs } from './repairs.js';

/** Which unusable predictions are scored as having no boundaries, and are no error. */
export type Excused = readonly InvalidReason[];

export interface PredictedContext {
  excused: Excused;
  /** The predictions are a baseline, which may have been made for other gold. */
  areEarlier?: boolean;
}

/** Gold's padding says which positions are units. A prediction that is padded in another way says so itself. */
function readyFor(side: PlannedSide, entry: Entry, document: Document): Decoded<ReadyToPlace> {
  const ready = readyToPlace(side, entry, document.isUnit, undefined, document);
  const fits = ready.ok && !('ends' in ready.value.raw && lengthOf(ready.value.raw) !== document.length);
  const own = fits ? undefined : decoderOf(side, entry).unitsIn(entry);
  return own ? readyToPlace(side, entry, own, undefined, document) : ready;
}

/** Offsets into another text than gold's mean other places. A text that was only cut short still has the same start. */
function placePrediction({ raw, placing }: ReadyToPlace, document: Document): Decoded<Placed> {
  const own = placing.text;
  const gold = document.text;
  const difference =
    own?.unit === 'character' &&
    gold?.unit === 'character' &&
    !('ends' in raw || 'pieces' in raw) &&
    firstDifference(gold.content, own.content);
  return difference && difference[1] < own.content.length && countUnits(own) !== document.length
    ? otherText(gold.content, own.content, difference)
    : place(raw, document, placing);
}

function predictionOf(placed: Placed, { file, line }: Entry, document: Document): Prediction {
  const { ends, types, times, titles, firstStart, lastEnd, chunks, writtenChunks, longest, text } = placed;
  if (times) return { ends, times, titles, firstStart, lastEnd, file, line };
  const prediction: Prediction =
    chunks || longest ? { ends, chunks, writtenChunks, longest, file, line } : { ends, file, line };
  if (types) prediction.types = types;
  if (text && !document.text) prediction.text = text;
  return prediction;
}

const readmeHint = ({ file }: Document): string =>
  /(^|\/)readme\.md$/i.test(file)
    ? ' If this README is no document, give `gold` its folder and not a glob, as in `gold: docs`.'
    : '';

/** Adds the problems of the documents that have no entry, and of the entries that have no document. */
function addUnmatched(
  documents: Document[],
  { matched, strays }: Matches,
  side: PlannedSide,
  context: PredictedContext,
  problems: Problems,
): void {
  const anyMatched = matched.find(Boolean);
  const strayIds = strays.flatMap(({ id }) => id ?? []);
  // Ids that never pair are a fault of the setup, and excusing it would leave a gate that sees no prediction.
  const excused = !context.areEarlier && !anyMatched && strayIds.length > 0 ? [] : context.excused;
  const hint = strayIds.length > 0 ? ` Predicted ids that gold lacks: ${quoteAll(strayIds, 2)}.` : '';
  const remedy = anyMatched
    ? 'Add one, or set `on-invalid: unsegmented`.'
    : 'Gold and the predictions have no id in common. Use the same ids, or set `id-field`.';
  const missing = `has no prediction in ${placeOf({ file: (anyMatched ?? side.entries[0]).file })} or in any other predicted file. ${remedy}${hint}`;
  for (const entry of strays) {
    // A file that cannot be read and is named after no document may hold any number of them.
    const isUnknownFile = decoderOf(side, entry).plan.holdsNoRows && entry.fault !== EMPTY_FILE;
    if (entry.fault && (isUnknownFile || !excused.includes('unreadable')))
      problems.add(entry, faultOf(entry.id, entry.fault));
  }
  if (!excused.includes('missing'))
    for (const document of documents.filter((_, row) => !matched[row]))
      problems.add(document, faultOf(predictionId(document), missing + readmeHint(document)));
}

/** Lays one run's entries over their documents. */
export function placeRun(
  documents: Document[],
  matches: Matches,
  side: PlannedSide,
  context: PredictedContext,
  repairs: Repairs,
): Prediction[] {
  const [problems, early, allowance] = [new Problems(), new EarlyOffsets(), new Allowance('segments')];
  const misfits: Misfit[] = [];
  const unusable = (document: Document, { file, line }: Entry, invalid: InvalidReason, fault: Fault): Prediction => {
    if (!context.excused.includes(invalid)) problems.add({ file, line }, faultOf(predictionId(document), fault));
    return { ...unsegmented(document, invalid), file, line };
  };
  const predictions = documents.map((document, row): Prediction => {
    const entry = matches.matched[row];
    if (!entry) return { ...unsegmented(document, 'missing'), file: side.entries[0].file, line: undefined };
    const ready = readyFor(side, entry, document);
    if (!ready.ok) return unusable(document, entry, 'unreadable', ready.fault);
    const { raw, placing } = ready.value;
    const placed = placePrediction(ready.value, document);
    if (!placed.ok || placed.value.repair) refuseMovedMarker(document, raw, entry);
    if (!placed.ok) {
      const own = extentOf(raw, { ...placing, text: undefined });
      if (own.ok && !(own.value.text && document.text)) misfits.push({ entry, document, length: own.value.length });
      return unusable(document, entry, 'misfit', placed.fault);
    }
    allowance.spend(placed.value.ends.length, entry.file);
    repairs.add(placed.value.repair);
    early.add(raw, placed.value, entry);
    return predictionOf(placed.value, entry, document);
  });
  if (predictions.every(({ invalid }) => invalid)) refuseOffByOne(misfits, documents.length);
  addUnmatched(documents, matches, side, context, problems);
  problems.throwIfAny();
  early.refuseIfAllAre(10);
  return predictions;
}
