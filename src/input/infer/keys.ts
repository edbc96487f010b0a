// What the names of keys and columns say.

import { memoize } from '../../support/memoize.js';
import { quoteKeys } from '../../support/wording.js';
import { RECORD_FORMAT_NAMES, RECORD_FORMATS, type RecordFormatName } from '../decode/encodings/record-formats.js';
import { plainKey, REMEMBERED_KEYS } from '../decode/plain-key.js';
import type { FileShape } from '../decode/plan.js';
import { Table } from '../open/table.js';
import type { ReadOptions, Side } from '../read-options.js';

const named =
  (pattern: RegExp) =>
  (key: string): boolean =>
    pattern.test(plainKey(key));

/** In order of preference. */
export const ID_KEYS = 'id doc_id document_id docid dial_id dialogue_id name doc document file filename'.split(' ');
export const isIdKey = (key: string): boolean => ID_KEYS.includes(plainKey(key));
export const isAnnotatorKey = named(/^(annotator|coder|rater|system)$/);
export const isSystemKey = named(/^(system|model)$/);
/** What pandas calls an index without a name when it reads a CSV file. */
export const UNNAMED_INDEX = 'Unnamed: 0';
export const isIndexKey = (key: string): boolean => key === UNNAMED_INDEX || key.startsWith('__index_level_');
export const isStartKey = named(/^(start|begin|timestamp)(_\w+)?$/);
export const isOutputKey = named(/output|result|response|reply|answer|completion|generat/);
export const isReplyKey = named(/(^|_)(response|reply|completion)$/);
export const isLengthKey = named(/^length$/);
export const isDurationKey = named(/^duration(_s|_sec|_seconds)?$/);
export const isScoreKey = named(/(^|_)(probs?|proba|probabilit(y|ies)|scores?|logits?|confidence)(_|$)/);
export const isOrderKey = named(
  /^(index|idx|i|position|pos|order|seq|turn|line|start|start_(index|offset|time)|(turn|utt|utterance|sent|sentence|token|word|line|unit|chunk|split|paragraph)_(id|idx|index|no|num|number))$/,
);
/** These say that there are boundaries, but not how they are written. */
export const isBoundaryKey = named(/^boundaries$|(^|_)(boundary|cuts?|breaks?|splits?|breakpoints)(_|$)/);

/** Where the usual APIs put a reply's text, by itself or in the output of a batch. */
export const API_PATHS = ['', 'response.', 'response.body.', 'result.', 'result.message.'].flatMap((envelope) =>
  [
    'choices.message.content',
    'choices.text',
    'message.content',
    'content.text',
    'output.content.text',
    'candidates.content.parts.text',
  ].map((path) => envelope + path),
);

const TEXT_KEYS =
  /^((sentence|utterance|token|word|line|unit|text|paragraph)s?|content|raw(_text)?|(source|full)_text|body|turns|(meeting_)?transcripts?)$/;
/** These name a segmentation without saying how it is written. */
const LOOSE_KEYS = ['segments', 'segmentation', 'labels', 'label', 'boundaries', 'chapters'];
const SIDE_WORDS: Record<Side, RegExp> = {
  gold: /(^|_)(gold|golden|references?|ref|true|(ground_)?truth|targets?|human)(_|$)/,
  predicted: /(^|_)(predicted|predictions?|preds?|hypothesis|hyp)(_|$)/,
};
const FORMAT_KEYS = new Map(
  RECORD_FORMAT_NAMES.flatMap((name) =>
    [plainKey(name), ...(RECORD_FORMATS[name].synonyms ?? [])].map((key) => [key, name] as const),
  ),
);

export interface Meaning {
  /** The key without a word for its side: `labels` for `gold_labels`. */
  stem: string;
  side: Side | undefined;
  format: RecordFormatName | undefined;
  namesSegmentation: boolean;
}

export const meaningOf = memoize((key: string): Meaning => {
  const plain = plainKey(key);
  const side = (['predicted', 'gold'] as const).find((each) => SIDE_WORDS[each].test(plain));
  const stem = side ? plain.replace(SIDE_WORDS[side], '_').replace(/^_|_$/g, '') : plain;
  const format = FORMAT_KEYS.get(stem);
  const namesSegmentation =
    format !== undefined || LOOSE_KEYS.includes(stem) || (side !== undefined && /^y?$/.test(stem));
  return { stem, side, format, namesSegmentation };
}, REMEMBERED_KEYS);

export const isTextKey = (key: string): boolean => TEXT_KEYS.test(meaningOf(key).stem);

const isOtherKnownKey = named(/^(start|end)(_\w+)?$|^(page_content|question|passages|corpus_id|turn|prob)$/);

export const isKnownKey = memoize(
  (key: string): boolean =>
    meaningOf(key).namesSegmentation ||
    [isIdKey, isAnnotatorKey, isTextKey, isLengthKey, isDurationKey, isOtherKnownKey].some((test) => test(key)),
  REMEMBERED_KEYS,
);

export const isNamedBySettings = (key: string, { field, idFields = [], runs, groupBy }: ReadOptions): boolean =>
  [field, ...idFields, runs, groupBy].some((name) => name?.split('.')[0] === key);

/** In a table without a header, a field is the number of a column. */
export const isColumnNumber = (field: string | undefined): boolean => /^[1-9]\d*$/.test(field ?? '');

/** The key or path that a setting names, whatever its case in the file, and whether or not it starts at the wrapper. */
export function keyNamed(setting: string, table: Table & { shape: FileShape }): string | undefined {
  const { wrapper } = table.shape;
  const path = setting.replaceAll('[]', '');
  const name = wrapper !== undefined && path.startsWith(`${wrapper}.`) ? path.slice(wrapper.length + 1) : path;
  if (table.keys.includes(name)) return name;
  // If every request failed, no record has the rest of the path.
  if (API_PATHS.includes(name) && table.keys.includes(name.split('.')[0])) return name;
  if (!name.includes('.')) return table.keys.find((key) => !key.includes('.') && plainKey(key) === plainKey(name));
  return table.column(name).some((value) => [value].flat().some((item) => item !== undefined)) ? name : undefined;
}

export const listOfKeys = (keys: Iterable<string>): string => quoteKeys(keys) || 'no keys';
