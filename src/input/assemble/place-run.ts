import { type Document, type Prediction, predictionId, type Run, unsegmented } from '../../model/document.js';
import { Problems, placeOf } from '../../model/errors.js';
import { type InvalidReason, lengthOf } from '../../model/segmentation.js';
import { quoteAll } from '../../support/wording.js';
import type { Decoded, Fault } from '../decode/decoded.js';
import { Decoder } from '../decode/decoder.js';
import type { RawSegmentation } from '../decode/encodings/encoding.js';
import { type Entry, faultOf } from '../decode/entries.js';
import { Allowance } from '../open/limits.js';
import { Table } from '../open/table.js';
import { Repairs } from '../repairs.js';
import type { Pairing } from './pairing.js';
import { extentOf, type Placed } from './placing/extent.js';
import { place } from './placing/place.js';
import { Reaches, refuseMovedMarker, refuseOffByOne } from './plausibility.js';

/** Which unusable predictions are scored as having no boundaries, and are no error. */
export type Excused = readonly InvalidReason[];

export type Decoders = Map<Table, Decoder>;

/** Gold's padding says which positions are units. A prediction padded in another way says so itself. */
function decodeFor(document: Document, entry: Entry, decoder: Decoder): Decoded<RawSegmentation> {
  const decoded = decoder.decode(entry, document.isUnit);
  const fits = decoded.ok && !('ends' in decoded.value && lengthOf(decoded.value) !== document.length);
  const own = fits ? undefined : decoder.unitsIn(entry);
  return own ? decoder.decode(entry, own) : decoded;
}

function predictionOf(
  { ends, types, times, titles, chunks, text }: Placed,
  { file, line }: Entry,
  document: Document,
): Prediction {
  const prediction: Prediction = times ? { ends, times, titles, file, line } : { ends, file, line };
  if (types) prediction.types = types;
  if (chunks) prediction.chunks = chunks;
  if (text && !document.text) prediction.text = text;
  return prediction;
}

export interface PredictedContext {
  excused: Excused;
  /** They are a baseline, made perhaps for other gold. */
  areEarlier?: boolean;
}

/** Lays one run's entries over their documents. The strays are the entries that have none. */
export function placeRun(
  documents: Document[],
  pairing: Pairing,
  decoders: Decoders,
  { excused: asSet, areEarlier }: PredictedContext,
  repairs: Repairs,
): Omit<Run, 'name'> & { strays: Entry[] } {
  const [problems, reaches, allowance] = [new Problems(), new Reaches(), new Allowance('segments')];
  const excesses: number[] = [];
  let [someFit, hasTypes] = [false, false];
  let firstMisfit: (Entry & { id: string; length: number }) | undefined;
  const unusable = (document: Document, { file, line }: Entry, invalid: InvalidReason, fault: Fault): Prediction => {
    if (!asSet.includes(invalid)) problems.add({ file, line }, faultOf(predictionId(document), fault));
    return { ...unsegmented(document, invalid), file, line };
  };
  const predictionFor = (document: Document, entry: Entry): Prediction => {
    const decoder = decoders.get(entry.table) as Decoder;
    const raw = decodeFor(document, entry, decoder);
    if (!raw.ok) return unusable(document, entry, 'unreadable', raw.fault);
    const beside = decoder.placingOf(entry);
    if (!beside.ok) return unusable(document, entry, 'unreadable', beside.fault);
    const [decoded, placing] = [raw.value, beside.value];
    const laid = place(
      decoded,
      document,
      placing.mayOverlap === Boolean(document.text) || 'ends' in decoded ? placing : { ...placing, mayOverlap: false },
    );
    if (!laid.ok || laid.value.repair) refuseMovedMarker(document, decoded, entry);
    if (laid.ok) {
      const placed = laid.value;
      someFit = true;
      hasTypes ||= placed.types !== undefined;
      allowance.spend(placed.ends.length, entry.file);
      repairs.add(placed.repair);
      reaches.add(decoded, placed, entry);
      return predictionOf(placed, entry, document);
    }
    const own = extentOf(decoded, { ...placing, text: undefined });
    if (own.ok && !(own.value.text && document.text)) excesses.push(own.value.length - document.length);
    firstMisfit ??= { ...entry, id: document.id, length: document.length };
    return unusable(document, entry, 'misfit', laid.fault);
  };
  const predictions = new Array<Prediction>(documents.length);
  const strays = pairing((entry, row) => {
    predictions[row] = predictionFor(documents[row], entry);
  });
  if (firstMisfit && !someFit) refuseOffByOne(excesses, firstMisfit, documents.length);

  const firstPaired = documents.findIndex((_, row) => predictions[row]);
  const anyPaired = firstPaired < 0 ? undefined : predictions[firstPaired];
  const { file } = anyPaired ?? strays[0];
  const strayIds = strays.flatMap(({ id }) => id ?? []);
  // Ids that never pair are a fault of the setup, and excusing it would leave a gate that sees no prediction.
  const excused = !areEarlier && !anyPaired && strayIds.length > 0 ? [] : asSet;
  const hint = strayIds.length > 0 ? ` Predicted ids that gold lacks: ${quoteAll(strayIds, 2)}.` : '';
  const remedy = anyPaired
    ? 'Add one, or set `on-invalid: unsegmented`.'
    : 'No id is on both sides: make them agree, or set `id-field`.';
  const missing = `has no prediction in ${placeOf({ file })} or beside it. ${remedy}${hint}`;
  for (let row = 0; row < documents.length; row++) {
    if (predictions[row]) continue;
    if (!excused.includes('missing')) problems.add(documents[row], faultOf(predictionId(documents[row]), missing));
    predictions[row] = { ...unsegmented(documents[row], 'missing'), file, line: undefined };
  }
  if (!excused.includes('unreadable'))
    for (const entry of strays) if (entry.fault) problems.add(entry, faultOf(entry.id, entry.fault));
  problems.throwIfAny();
  reaches.refuseIfShort(10);
  return { predictions, hasTypes, strays };
}
