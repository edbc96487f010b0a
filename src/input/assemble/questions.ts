import type { Document, Gold } from '../../model/document.js';
import { Problems, SegEvalError } from '../../model/errors.js';
import { groupBy } from '../../support/lists.js';
import { memoize } from '../../support/memoize.js';
import { failed } from '../decode/decoded.js';
import { fieldOf } from '../decode/encodings/items.js';
import { duplicateOf, faultOf, optionalReader } from '../decode/entries.js';
import { AS_SET, choice, type ReadPlan } from '../decode/plan.js';
import { passageOf } from '../decode/question-rows.js';
import { keyNamed, listOfKeys, plainKey } from '../infer/keys.js';
import { nameOf } from '../infer/values.js';
import { isBlank, isObject } from '../open/cell-values.js';
import type { OpenFiles } from '../open/open.js';
import { parseList } from '../open/printed-lists.js';
import { Table } from '../open/table.js';
import { fieldSetting, type ReadOptions } from '../read-options.js';
import { Slicer } from '../slices.js';
import type { GoldReading } from './gold.js';
import { questionOf, searchable } from './passages.js';
import { SourceTexts } from './source-texts.js';

const SOURCE_KEYS = [
  'source',
  'corpus_id',
  'doc_id',
  'document_id',
  'document',
  'doc',
  'file_path',
  'file',
  'filename',
  'path',
];
const firstKey = (table: Table, names: string[]): string | undefined =>
  names.flatMap((name) => table.keys.filter((key) => plainKey(key) === name))[0];

/** The key that holds the passages, if the table is one of questions. */
export function passagesKey(table: Table, { format, field }: ReadOptions): string | undefined {
  if (format !== undefined && format !== 'passages') return undefined;
  const isAsked = format === 'passages' || firstKey(table, ['question', 'query']) !== undefined;
  const others =
    format === 'passages' ? ['passage', 'quotes', 'quote', 'evidence', 'excerpts', 'spans', 'answers'] : [];
  const usual = firstKey(
    table,
    isAsked ? ['passages', 'references', 'snippets', 'reference_contexts', ...others] : ['passages'],
  );
  return field !== undefined && (format === 'passages' || usual !== undefined) ? keyNamed(field, table) : usual;
}

function planOf(table: Table, field: string, id: string | undefined, options: ReadOptions): ReadPlan {
  const none = choice(undefined, '');
  return {
    files: table.sheets.map(({ file }) => file),
    container: table.sheets[0].container,
    wrapper: table.sheets[0].wrapper,
    rows: choice('document', 'each holds a question'),
    field: choice(field, options.field === undefined ? 'by its name' : AS_SET),
    id: choice(id, id === undefined ? 'questions are numbered within their source' : 'by its name'),
    order: none,
    annotator: undefined,
    rivals: [],
    format: choice('passages', options.format ? AS_SET : "by the key's name"),
    conventions: {},
    text: choice(undefined, 'from `text`'),
    unit: choice(undefined, 'passages are measured in code points'),
    countsUnits: true,
    length: undefined,
    duration: undefined,
  };
}

export function readPassages({ tables }: OpenFiles, options: ReadOptions, texts: SourceTexts | undefined): GoldReading {
  if (!texts)
    throw new SegEvalError({
      file: tables[0].file,
      message: 'Holds passages, but not the documents that they are from. Name those with `text`.',
    });
  const problems = new Problems();
  const opened = memoize(searchable);
  const documents = new Map<string, Document>();
  const slicer = new Slicer(tables, options.groupBy);
  const counts = new Map<string, number>();
  const plans = tables.map((table) => {
    const field = passagesKey(table, options);
    if (field === undefined)
      throw new SegEvalError({
        file: table.file,
        message: `Has no passages, only ${listOfKeys(table.keys)}. Name their key with \`${fieldSetting(options)}\`.`,
      });
    const id = firstKey(table, ['id', 'question_id', 'qid', 'query_id']);
    const [read, readId, readSource, readQuestion] = [
      field,
      id,
      firstKey(table, SOURCE_KEYS),
      firstKey(table, ['question', 'query']),
    ].map((key) => optionalReader(table, key));
    table.sheets.forEach(({ file, lines, faultAt }, sheet) =>
      Array.from(lines).forEach((line, at) => {
        const row = table.starts[sheet] + at;
        const value = read(row);
        const listed =
          typeof value === 'string' && /^\[\s*[[{"'\]]/.test(value)
            ? (parseList(value) ?? [value])
            : isBlank(value)
              ? []
              : Array.isArray(value)
                ? value
                : [value];
        const passages: unknown[] = typeof listed[0] === 'number' ? [listed] : listed;
        const ownId = nameOf(readId(row));
        if (passages.length === 0)
          problems.add(
            { file, line },
            faultOf(ownId, faultAt?.(at) ?? 'has no passage. Give it one, or remove the question.'),
          );
        const bySource = groupBy(passages, (passage) =>
          nameOf((isObject(passage) ? fieldOf(passage, SOURCE_KEYS) : undefined) ?? readSource(row)),
        );
        for (const [name, own] of bySource) {
          const given = texts.find(name);
          if (given) counts.set(given.id, (counts.get(given.id) ?? 0) + 1);
          const numbered = `${given?.id}#${counts.get(given?.id ?? '')}`;
          const question = readQuestion(row);
          const place = {
            id: ownId === undefined ? numbered : bySource.size > 1 ? `${ownId}#${name}` : ownId,
            file,
            line,
            question: typeof question === 'string' ? question : undefined,
          };
          const document = given
            ? questionOf(own.map(passageOf), opened(given), place, passages.length)
            : failed(texts.lacking(name));
          const twin = documents.get(place.id);
          if (!document.ok) problems.add(place, faultOf(ownId, document.fault));
          else if (twin) problems.add(place, duplicateOf(place.id, twin));
          else {
            documents.set(place.id, document.value);
            slicer.note(table, row);
          }
        }
      }),
    );
    return planOf(table, field, id, options);
  });
  problems.throwIfAny();
  const questions = [...documents.values()];
  for (const { source = '', references } of questions)
    if (references[0].passages) references[0].passages.share = 1 / (counts.get(source) ?? 1);
  const { grouping, slices } = slicer.divide(questions);
  const otherTexts = texts.texts
    .filter(({ id, content }) => !counts.has(id) && content !== '')
    .flatMap((given) => {
      const text = questionOf([], opened(given), { id: given.id, file: given.file ?? '', line: undefined }, 0);
      return text.ok ? text.value : [];
    });
  const gold: Gold = {
    task: 'passages',
    documents: questions,
    otherTexts,
    annotators: 1,
    hasTypes: false,
    slices,
    byOrder: false,
  };
  return { gold, plans, grouping, chosen: undefined, notices: [] };
}
