// Version 1 counted padding and, in offsets and spans, the spaces of a text. It did not say which predictions were invalid.

import { placeGold } from '../input/assemble/gold.js';
import { place } from '../input/assemble/placing/place.js';
import { type PlannedSide, readyToPlace } from '../input/assemble/planned-side.js';
import { ok } from '../input/decode/decoded.js';
import { decodeValue } from '../input/decode/encodings/decode-value.js';
import { encode } from '../input/decode/encodings/encode.js';
import { RECORD_FORMATS } from '../input/decode/encodings/record-formats.js';
import type { FormatName } from '../input/decode/plan.js';
import type { Document, Reference } from '../model/document.js';
import { lengthOf, type Segmentation } from '../model/segmentation.js';
import { placesOf, type Today } from './align.js';
import { fingerprint, type StoredBaseline, targetsIn } from './stored.js';

const keyOf = (id: string | undefined, annotator: string | undefined): string => `${id}\0${annotator}`;

/** Gold's segmentations with their padding and their spaces still counted, by document and annotator. */
function goldAsWritten(side: PlannedSide): Map<string, Segmentation> {
  const written = new Map<string, Segmentation>();
  for (const entry of side.entries) {
    const ready = readyToPlace(side, entry, undefined);
    if (!ready.ok || 'pieces' in ready.value.raw) continue;
    const gold = placeGold({ raw: ready.value.raw, placing: { ...ready.value.placing, text: undefined } });
    if (gold.ok) written.set(keyOf(entry.id, entry.annotator), gold.value.placed);
  }
  return written;
}

/** Reads the segmentation again, as if it were a prediction in that format. */
function reread(written: Segmentation, document: Document, format: FormatName): Segmentation {
  const flags = format === 'gaps' || format === 'ends' || format === 'starts' ? format : 'positions';
  const decoded = document.isUnit
    ? decodeValue(encode(written, flags), RECORD_FORMATS[flags], {}, document.isUnit)
    : ok({ offsets: written.ends.slice(0, -1) });
  const placed = !decoded.ok
    ? decoded
    : place(decoded.value, document, { countsUnits: false, timeStep: 1, mayOverlap: false });
  return placed.ok ? { ends: placed.value.ends } : written;
}

/** `format` is that of today's predictions, and `excusedInvalid` says that the file was written under `on-invalid: unsegmented`. */
export async function fromVersion1(
  { documents: listed }: StoredBaseline,
  { gold, runs }: Today,
  format: FormatName,
  excusedInvalid: boolean,
  goldEntries: () => Promise<PlannedSide>,
): Promise<StoredBaseline> {
  const mayDiffer = gold.task === 'boundaries' && gold.documents.some(({ isUnit, text }) => isUnit ?? text);
  const asWritten = mayDiffer ? goldAsWritten(await goldEntries()) : undefined;
  const writtenOf = ({ id, length }: Document, { annotator }: Reference): Segmentation | undefined => {
    const written = asWritten?.get(keyOf(id, annotator));
    return written && lengthOf(written) !== length ? written : undefined;
  };
  const targets = targetsIn(gold);
  const ids = new Set(targets.map(({ id }) => id));
  // Documents without ids were numbered, and some of those are now known by a key that both sides share.
  const areNumbered = listed.every(({ id }) => /^[1-9]\d*$/.test(id) && Number(id) <= listed.length);
  const byOrder =
    areNumbered &&
    (gold.byOrder || 2 * listed.filter(({ id }) => ids.has(id)).length < Math.min(listed.length, ids.size));
  const stored = { documents: byOrder ? listed.toSorted((a, b) => Number(a.id) - Number(b.id)) : listed, byOrder };
  const fingerprints = targets.map(({ document, references }) =>
    fingerprint(references.map((each) => writtenOf(document, each) ?? each)),
  );
  const places = placesOf(stored, targets, fingerprints, gold.byOrder);
  const documents = stored.documents.map((earlier, at) => {
    const found = places[at];
    if (found === undefined) return earlier;
    const { document, references, rows } = targets[found];
    const written = writtenOf(document, references[0]);
    const [run] = earlier.runs;
    const moved = written && lengthOf(written) === lengthOf(run) ? reread(run, document, format) : run;
    const invalid = excusedInvalid && run.ends.length === 1 ? runs[0].predictions[rows[0]].invalid : undefined;
    return {
      ...earlier,
      runs: [{ ...moved, invalid }],
      gold: earlier.gold === fingerprints[found] ? fingerprint(references) : earlier.gold,
    };
  });
  return { documents, byOrder };
}
