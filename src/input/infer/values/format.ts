// How the values under one key are written.

import { holdsForMost, total } from '../../../support/lists.js';
import { describe, quoteKey } from '../../../support/wording.js';
import { itemsOf } from '../../decode/encodings/items.js';
import { isRecordFormat, RECORD_FORMAT_NAMES, type RecordFormatName } from '../../decode/encodings/record-formats.js';
import { unnested } from '../../decode/encodings/spans.js';
import { looksTimed } from '../../decode/encodings/time-lists.js';
import { AS_SET, type Choice, choice, type ReadPlan } from '../../decode/plan.js';
import { isScalar, numberOf } from '../../open/cell-values.js';
import { Allowance } from '../../open/limits.js';
import { Doubt, fieldTrials, formatTrials, type ReadOptions } from '../../read-options.js';
import { isBoundaryKey, isColumnNumber, meaningOf } from '../keys.js';
import { splitsText } from '../rows/row-kind.js';
import { isMarked, separatorTrials } from '../trials.js';
import {
  areBeginsAndOthers,
  changesOnce,
  commonestKind,
  flagsFormat,
  type Items,
  isFraction,
  kindOfList,
  type ListKind,
  looksInclusive,
  looksLikeOffsets,
  looksLikePositions,
  marksOtherEdge,
  rises,
} from './list-kinds.js';

export interface Evidence {
  file: string;
  key: string | undefined;
  /** A value for each document. */
  values: unknown[];
  /** A row is a unit, so each item is a label. */
  areLabels: boolean;
  /** The document has running text. */
  hasText: boolean;
  /** The document's length is known from its text, from a `length` key or from gold. */
  hasLength: boolean;
  /** Gold holds times. */
  isTimed: boolean;
  /** For predictions, how gold was read. */
  gold?: Pick<ReadPlan, 'field' | 'format'> | undefined;
  /** Whether a list of sentences beside every value is one longer than the value. */
  areGaps: () => boolean;
  /** Whether most values decode in a format, and then fit their gold documents. */
  fits: (format: RecordFormatName) => boolean;
}

/** What the values may be. */
interface Finding {
  /** What was found, for the message if it stays in doubt. */
  found: string;
  choices: RecordFormatName[];
  /** Formats that are offered if they work, but are never taken without asking. */
  unusual?: RecordFormatName[];
  /** The choice that the values themselves point to, if they do. */
  likely?: Choice<RecordFormatName> | undefined;
}

const byValues = (format: RecordFormatName, ...others: RecordFormatName[]): Finding => ({
  found: '',
  choices: [format, ...others],
  likely: choice(format, 'by its values'),
});

function findFlags({ areLabels, areGaps }: Evidence, lists: Items[], kind: ListKind): Finding {
  const choices: RecordFormatName[] = areLabels ? ['ends', 'starts'] : ['gaps', 'ends', 'starts'];
  if (kind === 'ones' && !areLabels) choices.push('masses');
  if (kind === 'begins') choices.push('tags');
  if (!lists.some((items) => items.some(isFraction))) choices.push('positions');
  const likely = !areLabels && areGaps() ? choice('gaps', 'the list of sentences is one longer') : flagsFormat(lists);
  const found = `Holds flags, which may mark ${areLabels ? '' : 'the gaps between units, '}the last unit of each segment or the first.`;
  return { found, choices, likely };
}

function findNumbers({ areLabels }: Evidence, lists: Items[], stem: string): Finding {
  const rising: RecordFormatName[] = lists.every(rises) ? ['offsets', 'last-units', 'times'] : [];
  const choices: RecordFormatName[] = ['positions', 'masses'];
  if (stem === 'chapters' || (rising.length > 0 && lists.some((items) => items.some(isFraction))))
    return byValues('times');
  if (looksLikeOffsets(lists))
    return {
      found: 'Holds numbers that increase within every document.',
      choices: ['offsets', 'last-units', 'masses', 'positions', 'times'],
    };
  const namesLabels = areLabels || /label|topic|cluster|speaker/.test(stem);
  if (stem === 'segments' || (!namesLabels && !looksLikePositions(lists)))
    return byValues('masses', ...choices, ...rising);
  if (areLabels && looksLikePositions(lists)) return byValues('positions');
  return {
    found: "Holds numbers that may be each unit's segment label or each segment's length.",
    choices,
    unusual: rising,
  };
}

/** A column in which hardly a value repeats is text. As labels, it would put a boundary in every gap. */
function findStrings({ key, areLabels }: Evidence, lists: Items[]): Finding {
  if (!areLabels)
    return {
      found: "Holds strings that may be each unit's segment label or each segment's text.",
      choices: ['positions', 'chunks'],
    };
  const repeats = total(lists.map((labels) => labels.filter((label, at) => label === labels[at - 1]).length));
  const found = `Has a different value in nearly every row of ${quoteKey(key ?? '')}.`;
  const areLabelsIndeed = repeats > 0.05 * total(lists.map(({ length }) => length));
  return {
    found,
    choices: ['positions', 'chunks'],
    likely: areLabelsIndeed ? choice('positions', 'its labels repeat') : undefined,
  };
}

function findByValues(evidence: Evidence, lists: Items[], stem: string): Finding {
  // Each value is then an empty list of boundaries, or faulty in any format.
  if (lists.length === 0)
    return byValues(evidence.gold?.format.value === 'passages' ? 'chunks' : 'offsets', 'last-units');
  const kind = commonestKind(lists);
  if (stem === 'segments' && kind === 'ones') return byValues('masses');
  if (stem === 'segments' && (kind === 'strings' || kind === 'tags')) return byValues('chunks');
  if (isBoundaryKey(stem) && ['ones', 'numbers', 'tags', 'lists'].includes(kind)) {
    const found = `Has ${quoteKey(evidence.key ?? '')}, which may count the units before each boundary, index the last unit, or be seconds.`;
    return { found, choices: ['offsets', 'last-units', 'gaps', 'ends', 'starts', 'masses', 'sets', 'tags', 'times'] };
  }
  if (kind === 'ones' || kind === 'flags' || kind === 'begins') return findFlags(evidence, lists, kind);
  if (kind === 'numbers') return findNumbers(evidence, lists, stem);
  if (kind === 'strings') return findStrings(evidence, lists);
  if (kind !== 'pairs' && kind !== 'lists') return byValues(kind);
  if (stem === 'chapters' && !(kind === 'pairs' && evidence.hasText)) return byValues('times');
  if (kind === 'lists') {
    if (lists.some((items) => items.some((item) => Array.isArray(item) && item.length === 0))) return byValues('sets');
    return {
      found: 'Holds lists of lists or objects in a format that is not recognised.',
      choices: RECORD_FORMAT_NAMES,
    };
  }
  // Over text, the hole between two spans is the space between two sentences.
  if (evidence.hasText || !looksInclusive(lists.map(unnested))) return byValues('spans', 'inclusive-spans');
  return {
    found: 'Holds spans, and their ends may be inclusive or exclusive.',
    choices: ['inclusive-spans', 'spans', 'times'],
  };
}

/** Some names are also in use for other things, so their values are looked at. */
function doubtName(named: RecordFormatName, listsOf: () => Items[]): Finding | undefined {
  if (named === 'spans' && listsOf().some((items) => items.some(looksTimed))) return byValues('times');
  const leaps = (items: Items): boolean => items.length > 1 && numberOf(items.at(-1)) > items.length;
  if (named === 'positions' && listsOf().every(rises) && listsOf().some(leaps))
    return {
      found: 'Has positions that only rise, as the offsets of boundaries do.',
      choices: ['offsets', 'last-units', 'positions'],
    };
  if (named === 'tags' && listsOf().every(areBeginsAndOthers) && listsOf().some((items) => new Set(items).size > 1))
    return {
      found: 'Has only the tags B and O, where O may be a segment of one unit or any unit but the first.',
      choices: ['starts', 'tags'],
    };
  return undefined;
}

/** A model's output looks different as the model gets better or worse. Under a key like gold's, it has gold's format. */
function formatOfGold(
  { gold, key, fits }: Evidence,
  { choices }: Finding,
  lists: Items[],
): RecordFormatName | undefined {
  const format = choices.find((each) => each === gold?.format.value);
  if (!gold || !format) return undefined;
  const [own, ofGold] = [key, gold.field.value].map((name) => meaningOf(name ?? '').stem.replace(/s$/, ''));
  const isAlike = own === ofGold || (meaningOf(key ?? '').side === 'predicted' && /^y?$/.test(own));
  // Flags are labels only under gold's own key, or if each document changes its label once at most.
  const mayBeLabels = own === ofGold || !choices.includes('ends') || lists.every(changesOnce);
  const isRefuted = format === 'positions' ? !mayBeLabels : marksOtherEdge(lists, format);
  return isAlike && !isRefuted && fits(format) ? format : undefined;
}

function settle(evidence: Evidence, finding: Finding, lists: Items[], { side }: ReadOptions): Choice<RecordFormatName> {
  const { found, choices, unusual = [], likely } = finding;
  const { file, gold, fits, values } = evidence;
  // Masses that add up to gold's lengths are surer than any likeness of the keys.
  const isPlain = !gold || likely?.value === gold.format.value || (likely?.value === 'masses' && fits('masses'));
  const followed = isPlain ? undefined : formatOfGold(evidence, finding, lists);
  if (followed) return choice(followed, 'gold has that format under a similar key');
  if (likely) return likely;
  const fitting = gold ? choices.filter(fits) : [];
  if (fitting.length === 1) return choice(fitting[0], 'no other format fits gold');
  const example = lists[0].slice(0, 6).some(isScalar)
    ? ` For example, one document has ${lists[0].slice(0, 6).map(describe).join(', ')}.`
    : '';
  const needsLength = choices.includes('offsets') && !evidence.hasLength;
  const message = `${found}${example}${needsLength ? ' If they are offsets, give each record its `length` first.' : ''}`;
  const texts = evidence.areLabels ? lists.flat() : values;
  // Any column of strings would read as chunks, so one without a name, or with marks in it, is not offered as such.
  const mayBeChunks = !isColumnNumber(evidence.key) && !isMarked(texts);
  const formats = [...choices, ...unusual].filter((format) => format !== 'chunks' || mayBeChunks);
  // The values may be only the labels of spans, which stand under the key above.
  const parent = evidence.key?.match(/.+(?=\.)/) ?? [];
  throw new Doubt({ file, message }, side, [
    ...separatorTrials(texts),
    ...formatTrials(formats),
    ...fieldTrials(parent),
  ]);
}

/** Decides from the key's name, from the values, or from gold. What could be read in two ways is a `Doubt`. */
export function inferFormat(evidence: Evidence, options: ReadOptions): Choice<RecordFormatName> {
  const { file, key, values, isTimed } = evidence;
  const { format, sharedFormat, side } = options;
  const { stem, format: named } = meaningOf(key ?? '');
  if (sharedFormat && named !== format && [named, format].every((name) => name === 'ends' || name === 'starts')) {
    const message = `Has a key that says ${named}, while \`format\` says ${format} for both sides.`;
    throw new Doubt({ file, message }, side, formatTrials(['ends', 'starts']));
  }
  if (isRecordFormat(format)) return choice(format, AS_SET);
  const isText = (value: unknown): boolean => !['numbers', 'flags', 'pairs'].includes(kindOfList([value].flat()));
  if ((splitsText(options) || format === 'tokens') && !named && holdsForMost(values, isText))
    return choice('chunks', 'the values are text to split');
  if (isTimed && (!named || ['starts', 'offsets', 'spans', 'chunks', 'positions'].includes(named)))
    return choice('times', 'gold holds times');
  let lists: Items[] | undefined;
  // A string of flags or tags counts as one value when its file is opened, but here it becomes a list.
  const allowance = new Allowance('values');
  const itemsIn = (value: unknown): Items => {
    const items = itemsOf(value, { spelled: typeof value === 'string' }) ?? [];
    allowance.spend(items.length, file);
    return items;
  };
  const listsOf = (): Items[] => (lists ??= values.map(itemsIn).filter(({ length }) => length > 0));
  const finding = named ? doubtName(named, listsOf) : findByValues(evidence, listsOf(), stem);
  return finding
    ? settle(evidence, finding, listsOf(), options)
    : choice(named as RecordFormatName, "by the key's name");
}
