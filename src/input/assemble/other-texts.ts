import { type ChunkedText, chunkedText } from '../../model/collection.js';
import type { Gold } from '../../model/document.js';
import type { Entry } from '../decode/entries.js';
import { Repairs } from '../repairs.js';
import { pairingById, targetsOf } from './pairing.js';
import { type Decoders, type PredictedContext, placeRun } from './place-run.js';

/**
 * Among the entries that no question needs, finds the chunks of the other source texts. Those compete in a search.
 * Such a text may have no chunks at all. The entries that are still left over are returned as `strays`.
 */
export function placeOtherTexts(
  gold: Gold,
  entries: Entry[],
  decoders: Decoders,
  context: PredictedContext,
  repairs: Repairs,
): { texts: ChunkedText[]; strays: Entry[] } {
  const { otherTexts = [] } = gold;
  const targets = targetsOf({ ...gold, documents: otherTexts });
  const hasText = ({ id }: Entry): boolean => id !== undefined && targets.names().find(id) !== undefined;
  if (otherTexts.length === 0 || !entries.some(hasText)) return { texts: [], strays: entries };
  const optional: PredictedContext = { ...context, excused: [...context.excused, 'missing'] };
  const { predictions, strays } = placeRun(otherTexts, pairingById(targets, entries), decoders, optional, repairs);
  const texts = otherTexts.map((text, row) => chunkedText(text, predictions[row], false));
  return { texts: texts.filter(({ segmentation }) => !segmentation.invalid), strays };
}
