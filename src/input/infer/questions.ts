// Whether gold holds questions, and under which keys.

import { SegEvalError } from '../../model/errors.js';
import { documentText } from '../../model/text.js';
import { groupBy } from '../../support/lists.js';
import { type SourceText, SourceTexts } from '../assemble/source-texts.js';
import { withoutDropped } from '../decode/dropped.js';
import { plainKey } from '../decode/plain-key.js';
import { AS_SET, type Choice, choice, NO_CHOICE, type ReadPlan } from '../decode/plan.js';
import {
  type QuestionEntry,
  type QuestionKeys,
  questionEntries,
  type RawPassage,
  SOURCE_KEYS,
} from '../decode/question-rows.js';
import { Table } from '../open/table.js';
import { fieldSetting, type ReadOptions } from '../read-options.js';
import type { OpenFiles } from './files/open-files.js';
import { keyNamed, listOfKeys } from './keys.js';
import { ProfiledTable } from './profile.js';
import { holdsNames } from './rows/ids.js';
import { inferCountsDropped, type NumbersOverText } from './values/line-ends.js';

const firstKey = (table: Table, names: string[]): string | undefined =>
  names.flatMap((name) => table.keys.filter((key) => plainKey(key) === name))[0];

/** The key that holds the passages, if the table is one of questions. */
function passagesKey(table: ProfiledTable, { format, field }: ReadOptions): string | undefined {
  if (format !== undefined && format !== 'passages') return undefined;
  const isAsked = format === 'passages' || firstKey(table, ['question', 'query']) !== undefined;
  const ofQuestions = isAsked
    ? ['references', 'snippets', 'reference_contexts', ...(firstKey(table, ['context']) ? ['answers'] : [])]
    : [];
  const others =
    format === 'passages' ? ['passage', 'quotes', 'quote', 'evidence', 'excerpts', 'spans', 'answers'] : [];
  const usual = firstKey(table, ['passages', ...ofQuestions, ...others]);
  return field !== undefined && (format === 'passages' || usual !== undefined) ? keyNamed(field, table) : usual;
}

export const holdsQuestions = ({ tables }: OpenFiles, options: ReadOptions): boolean =>
  options.format === 'passages' || tables.some((table) => passagesKey(table, options));

function questionKeys(table: ProfiledTable, options: ReadOptions, hasTexts: boolean): QuestionKeys {
  const { file } = table;
  const passages = passagesKey(table, options);
  if (passages === undefined)
    throw new SegEvalError({
      file,
      message: `Has no passages, only ${listOfKeys(table.keys)}. Name their key with \`${fieldSetting(options)}\`.`,
    });
  const context = hasTexts ? undefined : firstKey(table, ['context']);
  if (!hasTexts && context === undefined)
    throw new SegEvalError({
      file,
      message: 'Holds passages, but not the documents that they are from. Name those with `text`.',
    });
  // Beside a `context`, the source only names that text in reports, so it must not be running text.
  const source =
    context === undefined
      ? firstKey(table, SOURCE_KEYS)
      : [firstKey(table, SOURCE_KEYS), firstKey(table, ['title'])].find((key) => key && holdsNames(table, key));
  return {
    passages,
    context,
    source,
    id: firstKey(table, ['id', 'question_id', 'qid', 'query_id']),
    question: firstKey(table, ['question', 'query']),
  };
}

/** Makes source texts of the records' contexts. They go by their title, with a number if they share it or have none. */
function textsOfContexts(entries: QuestionEntry[]): SourceTexts {
  const texts: SourceText[] = [];
  const byContext = [...groupBy(entries, ({ context }) => context)].filter(([context]) => context !== undefined);
  const counts = groupBy(byContext, ([, [{ source }]]) => source);
  const numbers = new Map<string | undefined, number>();
  for (const [content = '', own] of byContext) {
    const { source: name, file } = own[0];
    const number = numbers.set(name, (numbers.get(name) ?? 0) + 1).get(name);
    const id = name === undefined ? String(number) : counts.get(name)?.length === 1 ? name : `${name}#${number}`;
    texts.push({ id, content, file });
    for (const entry of own) entry.source = id;
  }
  return new SourceTexts(texts);
}

/** Takes the carriage returns out of the passages' offsets and quotes, if they count those. */
function settleLineEnds(entries: QuestionEntry[], texts: SourceTexts): Choice<boolean> {
  const bySource = groupBy(entries, ({ source }) => texts.find(source));
  const overReturns = [...bySource].flatMap(([saved, own]) =>
    saved?.findReturns
      ? { text: documentText(saved, 'code point'), passages: own.flatMap(({ passages }) => passages) }
      : [],
  );
  // A quote that is not at its offset is searched for, so only bare offsets need the count to be confirmed.
  const cutsOf = ({ quoted, start, end }: RawPassage): NumbersOverText['cuts'] =>
    quoted === undefined ? [{ offset: start }, { offset: end }] : [{ offset: start, quoted }];
  const numbers = overReturns.map(({ text, passages }) => ({
    text,
    length: undefined,
    cuts: passages.flatMap(cutsOf).filter(({ offset }) => offset >= 0),
  }));
  const counts = inferCountsDropped(numbers, entries[0].file);
  for (const { text, passages } of overReturns)
    for (const passage of passages) {
      passage.quoted = passage.quoted?.replaceAll('\r\n', '\n');
      if (counts.value)
        [passage.start, passage.end] = [withoutDropped(passage.start, text), withoutDropped(passage.end, text)];
    }
  return counts;
}

export interface PlannedQuestions {
  plans: ReadPlan[];
  entries: QuestionEntry[];
  texts: SourceTexts;
}

export function planQuestions(
  { tables }: OpenFiles,
  options: ReadOptions,
  given: SourceTexts | undefined,
): PlannedQuestions {
  const keyed = tables
    .filter(({ shape }) => !shape.holdsNoRows)
    .map((table) => ({ table, keys: questionKeys(table, options, given !== undefined) }));
  const entries = keyed.flatMap(({ table, keys }) => questionEntries(table, keys));
  if (entries.length === 0)
    throw new SegEvalError({ file: tables[0].file, message: 'Holds no questions. Check the step that writes it.' });
  const texts = given ?? textsOfContexts(entries);
  const countsDropped = settleLineEnds(entries, texts);
  const plans = keyed.map(
    ({ table, keys }): ReadPlan => ({
      ...table.shape,
      files: table.files.map(({ path }) => path),
      rows: choice('document', 'each holds a question'),
      field: choice(keys.passages, options.field === undefined ? 'by its name' : AS_SET),
      id: choice(keys.id, keys.id === undefined ? 'questions are numbered within their source' : 'by its name'),
      order: NO_CHOICE,
      rivals: [],
      format: choice('passages', options.format ? AS_SET : "by the key's name"),
      conventions: {},
      text: choice(keys.context, given ? 'from `text`' : 'by its name'),
      unit: choice(undefined, 'passages are measured in code points'),
      countsUnits: true,
      countsDropped,
    }),
  );
  return { plans, entries, texts };
}
