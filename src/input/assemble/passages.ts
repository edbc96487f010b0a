// Gold as questions, each with the passages of a source text that answer it.

import type { Document, Gold } from '../../model/document.js';
import { Problems, SegEvalError } from '../../model/errors.js';
import type { Span } from '../../model/segmentation.js';
import { countUnits, type Text, unitCounter, unitFinder } from '../../model/text.js';
import { groupBy } from '../../support/lists.js';
import { memoize } from '../../support/memoize.js';
import { describe } from '../../support/wording.js';
import { chunkOf } from '../decode/encodings/chunks.js';
import type { Fault } from '../decode/encodings/encoding.js';
import { fieldOf, isBlank, isObject, isWhole } from '../decode/encodings/items.js';
import { parseList } from '../decode/encodings/printed-lists.js';
import { spanOf } from '../decode/encodings/spans.js';
import { duplicateOf, faultOf, optionalReader } from '../entries.js';
import { keyNamed, listOfKeys, plainKey } from '../infer/keys.js';
import { nameOf } from '../infer/values.js';
import type { OpenFiles } from '../open/open.js';
import type { Table } from '../open/table.js';
import { fieldSetting, type ReadOptions } from '../options.js';
import { AS_SET, choice, type ReadPlan } from '../plan.js';
import { Slicer } from '../slices.js';
import type { GoldReading } from './gold.js';
import { findChunks } from './placing/find-chunks.js';
import { pastTheText } from './placing/misfits.js';
import type { SourceText, SourceTexts } from './source-texts.js';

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

interface Source extends SourceText {
  text: Text;
  length: number;
  indexOf: (offset: number) => number;
  offsetOf: (index: number) => number;
}

const sourceOf = (given: SourceText): Source => {
  const text: Text = { content: given.content, unit: 'code point' };
  const length = countUnits(text);
  const offsetOf = length === given.content.length ? (index: number) => index : unitCounter(text);
  return { ...given, text, length, indexOf: unitFinder(text), offsetOf };
};

/** Where a passage lies in the content: at its offsets if its quote is there, else at the quote. */
function findPassage(passage: unknown, { content, length, indexOf }: Source): Span | Fault {
  const quoted = isObject(passage) ? (fieldOf(passage, ['quote', 'answer']) ?? chunkOf(passage)) : passage;
  const [start, end] = spanOf(isObject(passage) && Array.isArray(passage.span) ? passage.span : passage);
  if (typeof quoted !== 'string' || quoted.trim() === '') {
    if (!isWhole(start, 0) || !isWhole(end, start + 1))
      return `has ${describe(passage)} as a passage. Give a quote, or a start and a later end.`;
    return end > length ? pastTheText(end, content) : [indexOf(start), indexOf(end)];
  }
  if (start >= 0 && content.startsWith(quoted, indexOf(start))) return [indexOf(start), indexOf(start) + quoted.length];
  const found = findChunks(content, { pieces: [quoted] });
  if (typeof found === 'number')
    return `quotes ${describe(quoted)}, which its text does not hold. Quote the text exactly, or correct the source.`;
  const [[from, to]] = found;
  const first = content.indexOf(content.slice(from, to));
  return content.includes(content.slice(from, to), first + 1)
    ? `quotes ${describe(quoted)}, which its text holds more than once. Quote more of it, or give its \`start_index\`.`
    : [from, to];
}

function questionOf(
  passages: unknown[],
  source: Source,
  place: Pick<Document, 'id' | 'file' | 'line' | 'question'>,
  passageCount: number,
): Document | Fault {
  const found = passages.map((passage) => findPassage(passage, source));
  const fault = found.find((each) => typeof each === 'string');
  if (fault !== undefined) return fault;
  const core = ([start, end]: Span): Span => {
    const passage = source.content.slice(start, end);
    return passage.trim() === '' ? [start, end] : [end - passage.trimStart().length, start + passage.trimEnd().length];
  };
  const sorted = (found as Span[]).sort((a, b) => a[0] - b[0]);
  const inCodePoints = (spans: Span[]): Span[] =>
    spans.map(([start, end]) => [source.offsetOf(start), source.offsetOf(end)]);
  const { length, text } = source;
  const question = place.question?.trim() ? { text: place.question, source: source.id, passageCount } : undefined;
  const reference = {
    ends: [length],
    passages: { spans: inCodePoints(sorted), cores: inCodePoints(sorted.map(core)), share: 1, question },
  };
  return { ...place, length, text, source: source.id, references: [reference] };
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
  const opened = memoize(sourceOf);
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
          const document = given ? questionOf(own, opened(given), place, passages.length) : texts.lacking(name);
          const twin = documents.get(place.id);
          if (typeof document === 'string') problems.add(place, faultOf(ownId, document));
          else if (twin) problems.add(place, duplicateOf(place.id, twin));
          else {
            documents.set(place.id, document);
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
    .map(
      (given) =>
        questionOf([], opened(given), { id: given.id, file: given.file ?? '', line: undefined }, 0) as Document,
    );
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
