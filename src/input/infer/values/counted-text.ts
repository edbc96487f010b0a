// Which text a value is laid over, and what its numbers count.

import { lengthOf } from '../../../model/segmentation.js';
import {
  countCodePoints,
  countUnits,
  firstDifference,
  runningText,
  type Unit,
  withoutSpaces,
} from '../../../model/text.js';
import { holdsForMost } from '../../../support/lists.js';
import { reachOf } from '../../assemble/placing/extent.js';
import type { OffsetsOrSpans, RawSegmentation } from '../../decode/encodings/encoding.js';
import { AS_SET, choice, NO_CHOICE, type Notation } from '../../decode/plan.js';
import type { ReadOptions } from '../../read-options.js';

/** A document's segmentation, with the texts and the length that stand beside it. */
export interface ValueWithTexts {
  raw: RawSegmentation;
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

type TextChoice = Pick<Notation, 'text' | 'unit' | 'countsUnits'>;

export const isOffsetsOrSpans = (raw: RawSegmentation): raw is OffsetsOrSpans => 'offsets' in raw || 'spans' in raw;

/** The length that a value states or reaches. */
export function statedLength({ raw, length }: Pick<ValueWithTexts, 'raw' | 'length'>): number | undefined {
  if ('ends' in raw) return lengthOf(raw);
  return length ?? ('spans' in raw ? reachOf(raw) : undefined);
}

export function inferText(all: ValueWithTexts[], keys: TextKeys, { unit }: ReadOptions): TextChoice {
  const none: TextChoice = { text: NO_CHOICE, unit: NO_CHOICE, countsUnits: false };
  const areMostly = (test: (raw: RawSegmentation) => unknown): boolean => holdsForMost(all, ({ raw }) => test(raw));
  if (all.length === 0 || areMostly((raw) => 'times' in raw)) return none;
  const isGiven = keys.running === undefined && all.some(({ running }) => running !== undefined);
  const over = (counted: Unit, reason: string, countsUnits = false): TextChoice => ({
    text: choice(keys.running, isGiven ? 'from `text`' : 'by its name'),
    unit: choice(counted, unit === counted ? AS_SET : reason),
    countsUnits,
  });
  const inMostTexts = (test: (running: string, value: ValueWithTexts) => unknown): boolean =>
    holdsForMost(all, (value) => value.running !== undefined && test(value.running, value));

  if (areMostly((raw) => 'pieces' in raw)) {
    const holdsChunk = (running: string, { raw }: ValueWithTexts): boolean =>
      'pieces' in raw &&
      (running.includes(raw.pieces[0]) || withoutSpaces(running).includes(withoutSpaces(raw.pieces[0])));
    return isGiven || inMostTexts(holdsChunk) ? over(unit ?? 'character', 'the chunks are found in it') : none;
  }
  if (areMostly((raw) => 'ends' in raw && raw.text)) {
    const isSame = (running: string, { raw }: ValueWithTexts): unknown =>
      'ends' in raw && raw.text && !firstDifference(running, raw.text.content);
    const areCharacters = areMostly((raw) => 'ends' in raw && raw.text?.unit === 'character');
    return areCharacters && (isGiven || inMostTexts(isSame)) ? over('character', 'it is the same text') : none;
  }

  const lacksLength = all.every(({ raw, length }) => isOffsetsOrSpans(raw) && length === undefined);
  const staysInList = ({ raw, list }: ValueWithTexts): boolean =>
    lacksLength && list !== undefined && isOffsetsOrSpans(raw) && reachOf(raw) <= list.length;
  const fitsList = (value: ValueWithTexts): boolean =>
    value.list !== undefined && (statedLength(value) === value.list.length || (!value.running && staysInList(value)));
  if (holdsForMost(all, fitsList) || all.every(staysInList))
    return {
      text: choice(keys.list, 'it has one item per unit'),
      unit: choice('line', 'an item of the list is a unit'),
      countsUnits: true,
    };

  const matches = (count: (running: string) => number): boolean =>
    inMostTexts((running, value) => statedLength(value) !== undefined && count(running) === statedLength(value));
  if ((unit ?? 'character') === 'character' && matches(countCodePoints))
    return over('character', 'the value counts its code points');
  const counted = (['character', 'word', 'line'] as const).find(
    (each) => (unit ?? each) === each && matches((running) => countUnits(runningText(running, each))),
  );
  if (counted) return over(counted, `the value's length equals the number of ${counted}s in it`, true);
  const isThere = isGiven || (lacksLength && inMostTexts(() => true));
  return isThere ? over(unit ?? 'character', 'offsets and spans count its code points') : none;
}
