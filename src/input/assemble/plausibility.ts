// Signs, met while placing, that a side was read in the wrong way. `on-invalid` excuses none of them.
import type { Document, Place } from '../../model/document.js';
import { SegEvalError } from '../../model/errors.js';
import { boundaryCount, lengthOf, type Segmentation } from '../../model/segmentation.js';
import { grouped, quote } from '../../support/wording.js';
import type { RawSegmentation } from '../decode/encodings/encoding.js';
import { type Entry, faultOf } from '../decode/entries.js';
import { Doubt } from '../read-options.js';
import { reachOf } from './placing/extent.js';
import { movedMarker } from './placing/misfits.js';

/** Sentences or words counted against characters get no further than this into a document. */
const FAR_SHORT = 1 / 4;

/** Watches whether offsets and spans all stay near the start of their documents. */
export class EarlyOffsets {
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
  refuseIfAllAre(fewest: number): void {
    if (this.getsFar || !this.first || this.boundaries < fewest) return;
    const { id, file, line, reach, length } = this.first;
    const fault = `has a length of ${grouped(length)} but no boundary past ${grouped(reach)}, and the same is true of every document. So the length and the offsets probably count different units. Correct the \`length\`, or say with \`unit\` what the offsets count in the text. If it is right, list the length as the last offset.`;
    throw new SegEvalError({ file, line, message: faultOf(id, fault) });
  }
}

/** Read as text, the marks leave both sides with the same boundaries, whatever the model did. */
export function refuseMovedMarker(document: Document, decoded: RawSegmentation, place: Place): void {
  const own = 'ends' in decoded ? decoded.text?.content : 'pieces' in decoded ? decoded.pieces.join('') : undefined;
  const marker = own !== undefined && document.text && movedMarker(document.text.content, own);
  if (!marker) return;
  const message = faultOf(
    document.id,
    `differs from gold only in where ${quote(marker)} stands, which may be its \`separator\`.`,
  );
  throw new Doubt({ file: place.file, line: place.line, message }, 'predicted', [{ separators: [marker] }]);
}

/** A prediction that decodes, but has another length than its document. */
export interface Misfit {
  entry: Entry;
  document: Document;
  length: number;
}

/** For a run in which no prediction fits. */
export function refuseOffByOne(misfits: Misfit[], documentCount: number): void {
  const [excess, ...others] = new Set(misfits.map(({ document, length }) => length - document.length));
  if (Math.abs(excess) !== 1 || others.length > 0 || (misfits.length === 1 && documentCount > 1)) return;
  const [{ entry, document, length }] = misfits;
  const fault = `has ${length} units, but ${document.length} in gold, and every document is off by one. A document of N units has N-1 \`gaps\`, but N \`ends\` or \`starts\`, and \`inclusive-spans\` include their end, while \`spans\` do not. Check \`gold-format\` and \`predicted-format\`.`;
  throw new SegEvalError({ file: entry.file, line: entry.line, message: faultOf(document.id, fault) });
}
