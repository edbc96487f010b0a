import { type Corpus, duplicateOf, faultOf, type Gold } from './corpus.js';
import type { Entries, Entry } from './entries.js';
import { counted, Problems, placeOf, quote, quoteAll, SegEvalError } from './errors.js';
import type { Rows } from './rows.js';
import { atLength, lengthOf, UNKNOWN_LENGTH } from './segmentation.js';
import { firstDifference } from './text.js';

export type OnInvalid = 'error' | 'unsegmented';

const UNMATCHED = -1;

export interface Matching {
  /** In gold's order. */
  matched: Rows<Entry | undefined>;
  /** The place of each of those among the entries. */
  positions: Int32Array;
  /** Entries that belong to no gold document. */
  outside: Entry[];
}

export function matchToGold(gold: Gold, { entries, byOrder }: Corpus): Matching {
  const inOrder = byOrder || gold.byOrder || (gold.ids.length === 1 && entries.length === 1);
  const positions = new Int32Array(gold.ids.length).fill(UNMATCHED);
  const outside = new Map<string | number, number>();
  const problems = new Problems();
  for (let position = 0; position < entries.length; position++) {
    const id = entries.ids[position];
    // Most files list both sides in one order, which spares the lookup.
    const row = inOrder || id === gold.ids[position] ? position : id === undefined ? id : gold.indexOf.get(id);
    const inGold = row !== undefined && row < positions.length;
    const twin = inGold ? positions[row] : (outside.get(id ?? position) ?? UNMATCHED);
    if (twin !== UNMATCHED) {
      const entry = entries.at(position);
      if (entries.at(twin).annotator !== entry.annotator) throw severalSystems(entries, entry);
      problems.add(entry, duplicateOf(entries.at(twin)));
    } else if (inGold) positions[row] = position;
    else outside.set(id ?? position, position);
  }
  problems.throwIfAny();
  return {
    matched: {
      length: positions.length,
      at: (row) => (positions[row] === UNMATCHED ? undefined : entries.at(positions[row])),
    },
    positions,
    outside: Array.from(outside.values(), (position) => entries.at(position)),
  };
}

function severalSystems(entries: Entries, { file }: Entry): SegEvalError {
  const systems = quoteAll(new Set(Array.from(entries, ({ annotator }) => annotator ?? '')));
  return new SegEvalError({ file, message: `Holds several systems: ${systems}. Choose one with \`predicted-field\`.` });
}

export interface Paired {
  /** One usable prediction a gold document, in gold's order. */
  predicted: Rows<Entry>;
  /** The ids of the predictions for documents outside gold. */
  outside: Set<string>;
  notices: string[];
}

export function pairWithGold(gold: Gold, corpus: Corpus, onInvalid: OnInvalid): Paired {
  const { entries } = corpus;
  const { matched, positions, outside } = matchToGold(gold, corpus);
  const { file } = entries.at(0);
  if ((gold.byOrder || corpus.byOrder) && entries.length !== gold.ids.length) {
    const counts = `${counted(entries.length, 'prediction')} for ${counted(gold.ids.length, 'gold document')}`;
    const message = `Found ${counts}. Records without ids pair by order, so add the missing ones or give both sides an \`id\`.`;
    throw new SegEvalError({ file, message });
  }
  refuseOffByOne(gold, matched);

  const problems = new Problems();
  const broken = outside.filter(({ fault }) => fault !== undefined);
  if (onInvalid === 'error') for (const entry of broken) problems.add(entry, faultOf(entry));
  const strays = outside.flatMap(({ id }) => id ?? []);
  const unusable: string[] = [];
  const otherText: string[] = [];
  const replacements = new Map<number, Entry>();
  for (let row = 0; row < positions.length; row++) {
    if (positions[row] !== UNMATCHED && entries.plainLength(positions[row]) === gold.lengths[row]) continue;
    const entry = matched.at(row);
    const [reference] = gold.annotations.at(row);
    const usable = entry && entry.fault === undefined ? atLength(entry, gold.lengths[row]) : undefined;
    if (usable?.text && reference.text && firstDifference(reference.text, usable.text)) otherText.push(gold.ids[row]);
    if (usable) {
      if (usable !== entry) replacements.set(row, usable);
    } else if (onInvalid === 'unsegmented') {
      unusable.push(gold.ids[row]);
      replacements.set(row, {
        ...(entry ?? { ...reference, file, line: undefined }),
        ends: [gold.lengths[row]],
        types: undefined,
        text: undefined,
      });
    } else problems.add(entry ?? reference, entry ? misfitOf(entry, reference) : missingOf(reference, file, strays));
  }
  problems.throwIfAny();

  const notices = [
    ...listing(unusable, 'document', 'with a missing or unusable prediction, scored as having no boundaries'),
    ...listing(strays, 'prediction', 'for documents outside gold, not scored'),
    ...listing(otherText, 'document', "whose predicted text differs from gold's, at the same length"),
  ];
  const nameless = outside.length - strays.length;
  if (nameless > 0) notices.push(`${counted(nameless, 'broken record')} in the predictions could not be read.`);
  const at = (row: number): Entry => (replacements.size > 0 && replacements.get(row)) || entries.at(positions[row]);
  return { predicted: { length: positions.length, at }, outside: new Set(strays), notices };
}

const listing = (ids: string[], noun: string, which: string): string[] =>
  ids.length === 0 ? [] : [`${counted(ids.length, noun)} ${which}: ${quoteAll(ids, 3)}.`];

function missingOf({ id }: Entry, predictedFile: string, strays: string[]): string {
  const hint = strays.length > 0 ? ` Predicted ids that gold lacks: ${quoteAll(strays, 2)}.` : '';
  const fault = `has no prediction in ${placeOf({ file: predictedFile })} or beside it. Add one, or set \`on-invalid: unsegmented\`.`;
  return faultOf({ id, fault }) + hint;
}

function misfitOf(entry: Entry, reference: Entry): string {
  if (entry.fault !== undefined) return faultOf(entry);
  const found = lengthOf(entry) === UNKNOWN_LENGTH ? `a boundary at ${entry.ends.at(-2)}` : `${lengthOf(entry)} units`;
  const texts = reference.text && entry.text && firstDifference(reference.text, entry.text);
  const remedy = texts
    ? `The text first differs where gold has ${quote(texts[0])} and the prediction ${quote(texts[1])}. Segment gold's exact text.`
    : 'Both sides must cover the same units.';
  const fault = `has ${found}, but ${lengthOf(reference)} units in gold (${placeOf(reference)}). ${remedy}`;
  return faultOf({ id: reference.id, fault });
}

/** A wrong format is not a bad prediction, so `on-invalid` does not excuse it. */
function refuseOffByOne(gold: Gold, matched: Matching['matched']): void {
  let first: { entry: Entry; excess: number } | undefined;
  let count = 0;
  for (let index = 0; index < matched.length; index++) {
    const entry = matched.at(index);
    if (!entry || entry.fault !== undefined) continue;
    const excess = lengthOf(entry) - gold.lengths[index];
    first ??= { entry, excess };
    if (Math.abs(excess) !== 1 || excess !== first.excess || (entry.text && gold.annotations.at(index)[0].text)) return;
    count++;
  }
  if (!first || (count === 1 && matched.length > 1)) return;
  const { entry, excess } = first;
  const fault = `has ${lengthOf(entry)} units, but ${lengthOf(entry) - excess} in gold, and every document is off by one. A document of N units has N-1 \`gaps\`, but N \`ends\` or \`starts\`: check \`gold-format\` and \`predicted-format\`.`;
  throw new SegEvalError({ file: entry.file, line: entry.line, message: faultOf({ id: entry.id, fault }) });
}
