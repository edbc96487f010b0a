// Gold as questions, each with the passages of a source text that answer it.

import type { Place } from '../../model/document.js';
import { groupBy, range } from '../../support/lists.js';
import { isBlank, isObject, nameOf, numberOf } from '../open/cell-values.js';
import { Table } from '../open/table.js';
import type { Fault } from './decoded.js';
import { chunkOf } from './encodings/chunk-lists.js';
import { fieldOf, itemsOf } from './encodings/items.js';
import { spanOf } from './encodings/spans.js';

/** A passage as it was written. Its offsets count code points, and are NaN where it has none. */
export interface RawPassage {
  quoted: string | undefined;
  start: number;
  end: number;
}

/** The passages that one question has in one text. */
export interface QuestionEntry extends Place {
  id: string | undefined;
  question: string | undefined;
  /** The name of the text, or the text itself where the record holds it. */
  source: string | undefined;
  context: string | undefined;
  passages: RawPassage[];
  /** How many passages the question has in all texts together. */
  passageCount: number;
  fault: Fault | undefined;
  table: Table;
  row: number;
}

/** The keys that hold each part of a question. */
export type QuestionKeys = Record<'id' | 'question' | 'source' | 'context', string | undefined> & { passages: string };

export const SOURCE_KEYS = 'source corpus_id doc_id document_id document doc file_path file filename path'.split(' ');

function passageOf(item: unknown): RawPassage {
  const written = isObject(item) ? (fieldOf(item, ['quote', 'answer']) ?? chunkOf(item)) : item;
  const quoted = typeof written === 'string' && written.trim() !== '' ? written : undefined;
  const [start, end] = spanOf(isObject(item) && Array.isArray(item.span) ? item.span : item);
  return { quoted, start: isObject(item) && 'answer_start' in item ? numberOf(item.answer_start) : start, end };
}

function listedIn(value: unknown): readonly unknown[] {
  const isPrinted = typeof value === 'string' && /^\[\s*[[{"'\]]/.test(value);
  const items = isPrinted || typeof value === 'object' ? itemsOf(value, {}) : undefined;
  // Two bare numbers are one span.
  return typeof items?.[0] === 'number' ? [items] : (items ?? (isBlank(value) ? [] : [value]));
}

export function questionEntries(table: Table, keys: QuestionKeys): QuestionEntry[] {
  const cell = (key: string | undefined, row: number): unknown =>
    key === undefined ? undefined : table.column(key)[row];
  const string = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);
  const values = table.keys.includes(keys.passages) ? table.parsed(keys.passages) : table.column(keys.passages);
  return table.files.flatMap(({ path: file, start, end }) =>
    range(end - start).flatMap((at) => {
      const row = start + at;
      const listed = listedIn(values[row]);
      const bySource = groupBy(listed, (item) =>
        nameOf((isObject(item) ? fieldOf(item, SOURCE_KEYS) : undefined) ?? cell(keys.source, row)),
      );
      const id = nameOf(cell(keys.id, row));
      const parts = bySource.size > 0 ? [...bySource] : [[nameOf(cell(keys.source, row)), []] as const];
      return parts.map(([source, items]): QuestionEntry => {
        const passages = items.map(passageOf);
        // SQuAD lists an answer once for each person who gave it.
        const distinct = [...new Map(passages.map((passage) => [JSON.stringify(passage), passage])).values()];
        const own = keys.context === undefined ? passages : distinct;
        return {
          id: id !== undefined && parts.length > 1 ? `${id}#${source}` : id,
          file,
          line: table.lines[row],
          question: string(cell(keys.question, row)),
          source,
          context: string(cell(keys.context, row)),
          passages: own,
          passageCount: listed.length - (passages.length - own.length),
          fault: table.faults.get(row),
          table,
          row,
        };
      });
    }),
  );
}
