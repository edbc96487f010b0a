import { SegEvalError } from '../../model/errors.js';
import { quote } from '../../support/wording.js';
import type { Fault } from '../decode/decoded.js';
import { findWrapper, isOneDocument, isOneRecord, isSegevalItems } from '../infer/json-shape.js';
import type { ReadOptions } from '../read-options.js';
import { isObject } from './cell-values.js';
import type { Member } from './json-places.js';
import { type Sheet, sheetOfRecords } from './sheet.js';

/** The members of a JSON value, down to a depth. */
type Outline = (depth: number) => Member[];

const membersOf = (value: unknown, depth: number): Member[] =>
  depth > 0 && typeof value === 'object' && value !== null
    ? Object.entries(value).map(([key, inner]) => ({ key, line: undefined, members: membersOf(inner, depth - 1) }))
    : [];

function membersBelow(members: Member[], path: string[], file: string): Member[] {
  if (path.length === 0) return members;
  const [first, second] = members.filter(({ key }) => key === path[0]);
  if (second)
    throw new SegEvalError({ file, line: second.line, message: `Has ${quote(path[0])} twice. Join the two.` });
  return membersBelow(first.members, path.slice(1), file);
}

function segevalSheet(items: Record<string, unknown>, documents: Member[]): Sheet {
  const [lines, records, ids, annotators]: [Member['line'][], unknown[], string[], string[]] = [[], [], [], []];
  const faults = new Map<number, Fault>();
  const add = (id: string, { key, line }: Member, record: unknown, fault?: Fault): void => {
    if (fault) faults.set(ids.length, fault);
    lines.push(line);
    records.push(record);
    ids.push(id);
    annotators.push(key);
  };
  for (const document of documents) {
    const { key: id, members } = document;
    const codings = items[id];
    if (!isObject(codings) || members.length === 0)
      add(id, document, undefined, 'has no annotator. Write it as `{"annotator": [2, 3, 6]}`.');
    // Of a document listed twice, parsing keeps only the later annotators.
    else
      for (const coding of members)
        add(
          id,
          coding,
          codings[coding.key],
          Object.hasOwn(codings, coding.key) ? undefined : 'is listed twice. Remove one.',
        );
  }
  return {
    lines,
    keys: [],
    reader: () => (row) => records[row],
    faultAt: (row) => faults.get(row),
    ids,
    annotators,
    format: 'masses',
  };
}

/** Finds the rows in one JSON value. `outline` comes from its text, where there is one. */
export function sheetOfValue(
  whole: unknown,
  file: string,
  options: ReadOptions,
  outline: Outline = (depth) => membersOf(whole, depth),
): Sheet {
  if (isObject(whole) && isSegevalItems(whole))
    return segevalSheet(whole.items, membersBelow(outline(3), ['items'], file));
  // LlamaIndex persists its nodes by their own ids, which are no documents'.
  const nodes = isObject(whole) && whole['docstore/data'];
  if (isObject(nodes)) {
    const records = Object.values(nodes).map((node) => (isObject(node) ? node.__data__ : node));
    return sheetOfRecords(
      records,
      membersBelow(outline(2), ['docstore/data'], file).map(({ line }) => line),
    );
  }
  const path = findWrapper(whole, file, options);
  const value = path.reduce((outer, key) => (outer as Record<string, unknown>)[key], whole);
  const isLone =
    path.length === 0 &&
    (Array.isArray(value)
      ? isOneDocument(value, file, options)
      : !isObject(value) || isOneRecord(value, options.field));
  if (isLone) return sheetOfRecords([value], [1]);
  const members = membersBelow(outline(path.length + 1), path, file);
  const lines = members.map(({ line }) => line);
  const wrapper = path.join('.') || undefined;
  if (!isObject(value)) return { ...sheetOfRecords(value as unknown[], lines), wrapper };
  const ids = members.map(({ key }) => key);
  return {
    ...sheetOfRecords(
      ids.map((id) => value[id]),
      lines,
    ),
    ids,
    wrapper,
  };
}
