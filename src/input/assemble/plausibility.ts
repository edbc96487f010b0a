// Readings that decode, but that cannot be what was meant. Each would give a score that says nothing.
import type { Document, Gold, Place, Run } from '../../model/document.js';
import { SegEvalError } from '../../model/errors.js';
import { boundaryCount, lengthOf, type Segmentation, sameSegmentation } from '../../model/segmentation.js';
import { holdsForMost } from '../../support/lists.js';
import { grouped, quote, quoteAll } from '../../support/wording.js';
import type { RawSegmentation } from '../decode/encodings/encoding.js';
import { faultOf } from '../decode/entries.js';
import { planText, type ReadPlan } from '../decode/plan.js';
import { isScoreKey, meaningOf } from '../infer/keys.js';
import { isOutputKey } from '../infer/rivals.js';
import { reachOf } from './placing/extent.js';
import { movedMarker } from './placing/misfits.js';

/** Sentences or words counted against characters get no further than this into a document. */
const FAR_SHORT = 1 / 4;

/** Watches how far offsets and spans get into their documents. */
export class Reaches {
  private first: (Place & { id: string | undefined; reach: number; length: number }) | undefined;
  private boundaries = 0;
  private getsFar = false;

  add(decoded: RawSegmentation, placed: Segmentation, { id, file, line }: Place & { id: string | undefined }): void {
    if (this.getsFar || !('offsets' in decoded || 'spans' in decoded) || placed.ends.length === 1) return;
    const [reach, length] = [reachOf(decoded), lengthOf(placed)];
    this.getsFar = reach >= FAR_SHORT * length;
    this.first ??= { id, file, line, reach, length };
    this.boundaries += boundaryCount(placed);
  }

  /** Fewer than `fewest` boundaries may all be early by chance. */
  refuseIfShort(fewest: number): void {
    if (this.getsFar || !this.first || this.boundaries < fewest) return;
    const { id, file, line, reach, length } = this.first;
    const fault = `has a length of ${grouped(length)} but no boundary past ${grouped(reach)}, and every document is like it, so the two probably count different units. Correct the \`length\`, or say with \`unit\` what the offsets count in the text. If it is right, list the length as the last offset.`;
    throw new SegEvalError({ file, line, message: faultOf(id, fault) });
  }
}

/** Against such gold, predicting nothing is perfect. */
export function refuseGoldWithoutBoundaries({ task, documents }: Gold, [plan]: ReadPlan[]): void {
  const hasBoundary = ({ references }: Document): boolean =>
    references.some(({ ends, times }) => ends.length > 1 || times?.length);
  if (task === 'passages' || documents.some(hasBoundary)) return;
  const remedy = documents[0].text
    ? 'Set `gold-format` or `separator` to how its segments are marked.'
    : 'Check `gold-format`, `gold-field` and `id-field`; `seg-eval inspect` shows how it was read.';
  throw new SegEvalError({
    file: documents[0].file,
    message: `Has no boundary in any document when read as ${planText(plan)}, so there is nothing to score. ${remedy}`,
  });
}

export class MovedMarkerError extends SegEvalError {}

/** Read as text, the marks leave both sides with the same boundaries, whatever the model did. */
export function refuseMovedMarker(document: Document, decoded: RawSegmentation, place: Place): void {
  const own = 'ends' in decoded ? decoded.text?.content : 'pieces' in decoded ? decoded.pieces.join('') : undefined;
  const marker = own !== undefined && document.text && movedMarker(document.text.content, own);
  if (!marker) return;
  const fault = `differs from gold only in where ${quote(marker)} stands. If that marks the boundaries, set \`separator\` to it.`;
  throw new MovedMarkerError({ ...place, message: faultOf(document.id, fault) });
}

/** A wrong format is not a bad prediction, so `on-invalid` does not excuse it. `excesses` has one for each prediction that decodes. */
export function refuseOffByOne(
  excesses: number[],
  first: Place & { id: string; length: number },
  documents: number,
): void {
  const [excess] = excesses;
  if (Math.abs(excess) !== 1 || excesses.some((each) => each !== excess) || (excesses.length === 1 && documents > 1))
    return;
  const fault = `has ${first.length + excess} units, but ${first.length} in gold, and every document is off by one. A document of N units has N-1 \`gaps\`, but N \`ends\` or \`starts\`, and \`inclusive-spans\` reach one further than \`spans\`: check \`gold-format\` and \`predicted-format\`.`;
  throw new SegEvalError({ file: first.file, line: first.line, message: faultOf(first.id, fault) });
}

export function refuseMilliseconds({ documents }: Gold, { predictions }: Run): void {
  const endOf = ({ duration, references }: Document): number => duration ?? references[0].times?.at(-1) ?? Infinity;
  const timed = documents
    .map((document, row) => [predictions[row].times?.[0], endOf(document)])
    .filter(([first]) => first !== undefined);
  if (!holdsForMost(timed, ([first = 0, end = 0]) => first > 10 * end)) return;
  const message =
    'Has times far past the end of most recordings, so they are probably milliseconds. Write seconds, or name the key `start_ms`.';
  throw new SegEvalError({ file: predictions[0].file, message });
}

/** On fewer documents than this, a good model may well be perfect. */
const TOO_MANY_TO_BE_PERFECT = 10;

/** Scripts often write their input back out beside their output, and the field that was read may be that input. */
export function checkForCopyOfGold(
  { documents }: Gold,
  { predictions }: Run,
  [{ field, rivals }]: ReadPlan[],
): string[] {
  const isCopy = (document: Document, row: number): boolean =>
    sameSegmentation(document.references[0], predictions[row]);
  const isLabel = /^labels?$/.test(meaningOf(field.value ?? '').stem);
  const outputs = rivals.filter((key) => isOutputKey(key) || (isLabel && isScoreKey(key)));
  const isWhole = documents.every(isCopy);
  const suspects = isWhole
    ? rivals
    : outputs.length > 0 && 2 * documents.filter(isCopy).length > documents.length
      ? outputs
      : [];
  if (suspects.length > 0) {
    const message = `Has ${quote(field.value ?? '')} equal to gold in ${isWhole ? 'every document' : 'most documents'}, beside ${quoteAll(suspects)}. Say which holds the predictions with \`predicted-field\`.`;
    throw new SegEvalError({ file: predictions[0].file, message });
  }
  return isWhole && documents.length >= TOO_MANY_TO_BE_PERFECT
    ? ['The predictions equal gold in every document. Check that they are not a copy of it.']
    : [];
}
