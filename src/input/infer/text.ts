// Which text a value is laid over, and what its numbers count.

import { lengthOf } from '../../model/segmentation.js';
import {
  countCodePoints,
  countUnits,
  firstDifference,
  runningText,
  type Unit,
  withoutSpaces,
} from '../../model/text.js';
import { holdsForMost } from '../../support/lists.js';
import { reachOf } from '../assemble/placing/extent.js';
import type { RawSegmentation } from '../decode/encodings/encoding.js';
import { AS_SET, choice, type Notation } from '../decode/plan.js';
import type { ReadOptions } from '../read-options.js';

/** A document's value, with what stands beside it. */
export interface Specimen {
  decoded: RawSegmentation;
  length: number | undefined;
  /** Its sentences or tokens. */
  list: string[] | undefined;
  running: string | undefined;
}

export interface TextKeys {
  list: string | undefined;
  /** None where running text comes from the `text` setting, or from nowhere. */
  running: string | undefined;
}

export type TextChoice = Pick<Notation, 'text' | 'unit' | 'countsUnits'>;

/** The length that a value states or reaches. */
function statedLength({ decoded, length }: Specimen): number | undefined {
  if ('ends' in decoded) return lengthOf(decoded);
  return length ?? ('spans' in decoded ? reachOf(decoded) : undefined);
}

export function inferText(specimens: Specimen[], keys: TextKeys, { unit }: ReadOptions): TextChoice {
  const none: TextChoice = { text: choice(undefined, ''), unit: choice(undefined, ''), countsUnits: false };
  const decoded = specimens[0]?.decoded;
  if (!decoded || 'times' in decoded) return none;
  const isGiven = keys.running === undefined && specimens.some(({ running }) => running !== undefined);
  const over = (counted: Unit, reason: string, countsUnits = false): TextChoice => ({
    text: choice(keys.running, isGiven ? 'from `text`' : 'by its name'),
    unit: choice(counted, unit === counted ? AS_SET : reason),
    countsUnits,
  });
  const mostly = (test: (running: string, specimen: Specimen) => unknown): boolean =>
    holdsForMost(specimens, (specimen) => specimen.running !== undefined && test(specimen.running, specimen));
  if ('pieces' in decoded) {
    const holdsChunks = mostly(
      (running, { decoded: own }) => 'pieces' in own && withoutSpaces(running).includes(withoutSpaces(own.pieces[0])),
    );
    return isGiven || holdsChunks ? over(unit ?? 'character', 'the chunks are found in it') : none;
  }
  if ('ends' in decoded && decoded.text) {
    const isSame = mostly(
      (running, { decoded: own }) => 'ends' in own && own.text && !firstDifference(running, own.text.content),
    );
    return decoded.text.unit === 'character' && (isGiven || isSame) ? over('character', 'it is the same text') : none;
  }
  const isOpen = !('ends' in decoded) && specimens.every(({ length }) => length === undefined);
  const fitsList = (specimen: Specimen): boolean =>
    specimen.list !== undefined &&
    (statedLength(specimen) === specimen.list.length ||
      (isOpen && !specimen.running && reachOf(specimen.decoded as never) <= specimen.list.length));
  const staysInList =
    isOpen && specimens.every(({ decoded: own, list }) => list && reachOf(own as never) <= list.length);
  if (holdsForMost(specimens, fitsList) || staysInList)
    return {
      text: choice(keys.list, 'it has an item a unit'),
      unit: choice('line', 'an item of the list is a unit'),
      countsUnits: true,
    };
  const matches = (count: (running: string) => number): boolean =>
    mostly((running, specimen) => count(running) === statedLength(specimen));
  const byUnit = (counted: Unit): boolean =>
    (unit ?? counted) === counted && matches((running) => countUnits(runningText(running, counted)));
  if ((unit ?? 'character') === 'character' && matches(countCodePoints))
    return over('character', 'the value counts its code points');
  const counted = (['character', 'word', 'line'] as const).find(byUnit);
  if (counted) return over(counted, `the value is as long as it has ${counted}s`, true);
  const isThere = isGiven || (isOpen && mostly(() => true));
  return isThere ? over(unit ?? 'character', 'offsets and spans count its code points') : none;
}
