// How the values under one key are written.

import { SegEvalError } from '../../model/errors.js';
import { holdsForMost } from '../../support/lists.js';
import { describe, quote } from '../../support/wording.js';
import { itemsOf } from '../decode/encodings/items.js';
import { isRecordFormat, RECORD_FORMAT_NAMES, type RecordFormatName } from '../decode/encodings/record-formats.js';
import { unnested } from '../decode/encodings/spans.js';
import { looksTimed } from '../decode/encodings/time-lists.js';
import { AS_SET, type Choice, choice } from '../decode/plan.js';
import { numberOf } from '../open/cell-values.js';
import { inDoubt, type ReadOptions } from '../read-options.js';
import { isBoundaryKey, meaningOf } from './keys.js';
import {
  commonestKind,
  flagsFormat,
  type Items,
  isFraction,
  kindOf,
  looksInclusive,
  looksLikeOffsets,
  looksLikePositions,
  rises,
} from './kinds.js';
import { markerIn } from './values.js';

export interface Evidence {
  file: string;
  key: string | undefined;
  /** A row a unit, so each item is a label. */
  areLabels: boolean;
  /** Gold holds times. */
  isTimed: boolean;
  /** A value a document, for the first so many or for all. */
  values: (most?: number) => unknown[];
  /** Whether a list of sentences beside every value is one longer than it. */
  areGaps: () => boolean;
  /** Whether most values decode in a format, and then fit their gold documents if there are any. */
  fits: (format: RecordFormatName) => boolean;
}

/** A verdict, or what the values may be. */
type Finding = Choice<RecordFormatName> | [found: string, ...choices: RecordFormatName[]];

function byName({ key, isTimed }: Evidence, listsOf: () => Items[]): Finding | undefined {
  const { stem, format: named } = meaningOf(key ?? '');
  const mayHoldTimes = !named || ['starts', 'offsets', 'spans', 'chunks', 'positions'].includes(named);
  if (isTimed && mayHoldTimes) return choice('times', 'gold holds times');
  // Some names are also in use for other things, so their values are looked at.
  if (named === 'spans' && listsOf().some((items) => items.some(looksTimed))) return undefined;
  if (
    named === 'positions' &&
    listsOf().every(rises) &&
    listsOf().some((items) => numberOf(items.at(-1)) > items.length && items.length > 1)
  )
    return ['Has positions that only rise, as the offsets of boundaries do.', 'offsets', 'last-units', 'positions'];
  const isBeginsAndOthers = (items: Items): boolean =>
    items.every((item) => typeof item === 'string' && /^[BO](-|$)/i.test(item));
  if (named === 'tags' && listsOf().every(isBeginsAndOthers) && listsOf().some((items) => new Set(items).size > 1))
    return [
      'Has only the tags B and O, where O may be a segment of one unit or any unit but the first.',
      'starts',
      'tags',
    ];
  if (named) return choice(named, "by the key's name");
  if (
    !isBoundaryKey(stem) ||
    listsOf().length === 0 ||
    ['flags', 'times', 'pairs', 'chunks', 'strings'].includes(commonestKind(listsOf()))
  )
    return undefined;
  const found = `Has ${quote(key ?? '')}, which may count the units before each boundary, index the last unit, or be seconds.`;
  return [found, 'offsets', 'last-units', 'gaps', 'ends', 'starts', 'masses', 'times'];
}

/** A column in which hardly a value repeats is text, and as labels it would put a boundary in every gap. */
function labelsOrDoubt({ file, key }: Evidence, lists: Items[]): Finding {
  const labels = lists.flat();
  const repeats = labels.filter((label, at) => label === labels[at - 1]).length;
  if (repeats > 0.05 * labels.length) return choice('positions', 'its labels repeat');
  const marker = markerIn(labels.slice(0, 100).map(String));
  const remedy = marker
    ? `If \`${marker}\` marks the boundaries in each, set \`separator\``
    : 'Name the field that holds the segmentation';
  const message = `Has another value in nearly every row of ${quote(key ?? '')}, such as ${describe(labels[0])}. ${remedy}, or set \`format: positions\` if they are labels.`;
  throw new SegEvalError({ file, message });
}

function byValues(evidence: Evidence, lists: Items[], hasText: boolean): Finding {
  const { stem } = meaningOf(evidence.key ?? '');
  // Each value is then an empty list of boundaries, or faulty in any format.
  if (lists.length === 0) return choice('offsets', 'no value holds anything');
  const kind = commonestKind(lists);
  const byLook = (format: RecordFormatName): Finding => choice(format, 'by its values');
  if (stem === 'segments' && (kind === 'numbers' || kind === 'ones') && !looksLikeOffsets(lists))
    return byLook('masses');
  if (stem === 'segments' && (kind === 'strings' || kind === 'tags')) return byLook('chunks');
  switch (kind) {
    case 'ones':
    case 'flags': {
      const found = 'Holds flags, which may mark the gaps between units, the last unit of each segment or the first.';
      if (evidence.areLabels)
        return (
          flagsFormat(lists) ?? [
            'Holds a flag a row, which may mark the last unit of each segment or the first, or be its label.',
            'ends',
            'starts',
            'positions',
          ]
        );
      if (evidence.areGaps()) return choice('gaps', 'the list of sentences is one longer');
      return flagsFormat(lists) ?? [found, 'gaps', 'ends', 'starts', kind === 'ones' ? 'masses' : 'positions'];
    }
    case 'numbers':
      if (stem === 'chapters' || (lists.some((items) => items.some(isFraction)) && lists.every(rises)))
        return byLook('times');
      if (looksLikeOffsets(lists))
        return ['Holds numbers that rise in every document.', 'offsets', 'last-units', 'masses', 'times'];
      if (!evidence.areLabels && !/label|topic|cluster|speaker/.test(stem) && !looksLikePositions(lists))
        return byLook('masses');
      if (evidence.areLabels && looksLikePositions(lists)) return byLook('positions');
      return ["Holds numbers that may be each unit's segment label or each segment's length.", 'positions', 'masses'];
    case 'strings':
      if (evidence.areLabels) return labelsOrDoubt(evidence, lists);
      return ["Holds strings that may be each unit's segment label or each segment's text.", 'positions', 'chunks'];
    case 'pairs':
      if (stem === 'chapters' && !hasText) return byLook('times');
      // Over text, the hole is the space between two sentences.
      if (hasText || !looksInclusive(lists.map(unnested))) return byLook('spans');
      return ['Holds spans whose ends may or may not belong to them.', 'inclusive-spans', 'spans'];
    case 'lists':
      if (stem === 'chapters') return byLook('times');
      if (lists.some((items) => items.some((item) => Array.isArray(item) && item.length === 0))) return byLook('sets');
      return [
        'Holds lists of lists or objects in no evident format.',
        ...RECORD_FORMAT_NAMES.filter((name) => name !== 'times'),
      ];
    case 'times':
    case 'tags':
    case 'chunks':
      return byLook(kind);
  }
}

/** Decides from the key's name or from the values. What stays in doubt is an error that names the formats that fit. */
export function inferFormat(evidence: Evidence, options: ReadOptions, hasText: boolean): Choice<RecordFormatName> {
  const { file, key, values, fits } = evidence;
  const { format, sharedFormat, separator } = options;
  const named = meaningOf(key ?? '').format;
  if (sharedFormat && named !== format && [named, format].every((name) => name === 'ends' || name === 'starts'))
    throw inDoubt(file, options, `Has a key that says ${named}, while \`format\` says ${format}.`, ['ends', 'starts']);
  if (isRecordFormat(format)) return choice(format, AS_SET);
  let lists: Items[] | undefined;
  const listsOf = (): Items[] =>
    (lists ??= values()
      .map((value) => itemsOf(value, { spelled: typeof value === 'string' }) ?? [])
      .filter(({ length }) => length > 0));
  const splitsText = separator !== undefined || format === 'words' || format === 'lines' || format === 'tokens';
  if (
    splitsText &&
    !named &&
    holdsForMost(values(100), (value) => !['numbers', 'flags', 'pairs'].includes(kindOf([value].flat())))
  )
    return choice('chunks', 'the values are text to split');
  const finding = byName(evidence, listsOf) ?? byValues(evidence, listsOf(), hasText);
  if (!Array.isArray(finding)) return finding;
  const [found, ...choices] = finding;
  const fitting = choices.filter(fits);
  if (fitting.length === 1 && options.side === 'predicted') return choice(fitting[0], 'no other format fits gold');
  const example = listsOf()[0]?.slice(0, 6).map(describe).join(', ') ?? '';
  throw inDoubt(file, options, `${found} The first starts ${example}.`, fitting.length > 0 ? fitting : choices);
}
