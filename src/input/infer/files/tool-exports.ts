// JSON in the shapes that particular tools and data sets write.

import type { Fault } from '../../decode/decoded.js';
import type { Choice, Container } from '../../decode/plan.js';
import { isObject } from '../../open/cell-values.js';
import type { Member } from '../../open/json-places.js';
import { type Sheet, sheetOfRecords } from '../../open/sheet.js';
import type { ReadOptions } from '../../read-options.js';
import { meaningOf } from '../keys.js';
import { looksLikeList } from '../profile.js';
import type { Json } from './json-shape.js';
import type { ShapedSheet } from './shaped-sheet.js';

/** The members of the value at a path, down to a depth. */
export type MembersAt = (path: string[], depth: number) => Member[];

function isSegeval(value: Json): value is { items: Json } {
  const isCodings = (codings: unknown): boolean =>
    isObject(codings) && !Object.keys(codings).some((key) => meaningOf(key).format);
  return isObject(value.items) && ('segmentation_type' in value || Object.values(value.items).every(isCodings));
}

/** By document, and then by annotator. */
function segevalSheet(items: Json, documents: Member[]): Sheet {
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
    // Of a document that is listed twice, parsing keeps only the later annotators.
    else
      for (const coding of members)
        add(
          id,
          coding,
          codings[coding.key],
          Object.hasOwn(codings, coding.key) ? undefined : 'is listed twice. Remove one.',
        );
  }
  return { lines, keys: [], column: () => [], records, faults, ids, annotators };
}

/** LlamaIndex keeps nodes by their own ids, and may keep the source documents among their chunks. */
function docstoreSheet(nodes: Json, members: Member[], wantsSources: boolean): Sheet {
  const all = members.map(({ key, line }) => {
    const node = nodes[key];
    const data = isObject(node) ? node.__data__ : node;
    const isSource = (isObject(node) && node.__type__ === '4') || (isObject(data) && data.class_name === 'Document');
    return { line, data, isSource };
  });
  const wanted = all.filter(({ isSource }) => isSource === wantsSources);
  const kept = wanted.length > 0 ? wanted : all;
  return sheetOfRecords(
    kept.map(({ data }) => data),
    kept.map(({ line }) => line),
  );
}

const objectsIn = (list: unknown): Json[] => (Array.isArray(list) ? list.filter(isObject) : []);

/** SQuAD nests articles, paragraphs and questions. A paragraph without questions becomes a row without answers. */
function squadRows({ data }: Json): Json[] {
  return objectsIn(data).flatMap(({ title, paragraphs }) =>
    objectsIn(paragraphs)
      .filter(({ qas }) => Array.isArray(qas))
      .flatMap(({ qas, ...paragraph }) =>
        (objectsIn(qas).length > 0 ? objectsIn(qas) : [{}]).map((each) => ({ title, ...paragraph, ...each })),
      ),
  );
}

export function rowsOfExport(
  whole: Json,
  membersAt: MembersAt,
  container: Choice<Container>,
  options: ReadOptions,
): ShapedSheet | undefined {
  if (isSegeval(whole))
    return { sheet: segevalSheet(whole.items, membersAt(['items'], 2)), shape: { container, impliedFormat: 'masses' } };
  const nodes = whole['docstore/data'];
  if (isObject(nodes))
    return {
      sheet: docstoreSheet(nodes, membersAt(['docstore/data'], 1), options.isSourceText === true),
      shape: { container },
    };
  const questions = squadRows(whole);
  return questions.length > 0
    ? { sheet: sheetOfRecords(questions, { length: questions.length }), shape: { container } }
    : undefined;
}

const ERROR_KEYS = ['error', 'errors', 'detail', 'message'];
const KEYS_BESIDE_ERROR = ['type', 'object', 'code', 'status', 'status_code', 'statusCode', 'param', 'request_id'];

/** What an API sends instead of an answer, such as `{"error": {"message": "Rate limit"}}`. */
export function isApiError(whole: unknown): boolean {
  const body: unknown = Array.isArray(whole) && whole.length === 1 ? whole[0] : whole;
  if (!isObject(body)) return false;
  const explains = (value: unknown): boolean =>
    [value].flat().some((item) => (isObject(item) ? (item.message ?? item.code ?? item.type) : isWords(item)));
  const keys = Object.keys(body).filter((key) => !KEYS_BESIDE_ERROR.includes(key));
  return keys.length > 0 && keys.every((key) => ERROR_KEYS.includes(key) && explains(body[key]));
}

const isWords = (value: unknown): boolean =>
  typeof value === 'string' && !looksLikeList(value) && !/\d:\d\d|[[{]/.test(value);

/** A playlist may hold its videos, or a channel its playlists. An entry that could not be fetched is null. */
function videosIn(record: unknown): unknown[] {
  const isPlaylist = isObject(record) && (record._type === 'playlist' || record._type === 'multi_video');
  return isPlaylist ? objectsIn(record.entries).flatMap(videosIn) : [record];
}

/** The videos among yt-dlp's records. One that has no chapters is no part of gold. */
export function rowsOfVideos(rows: ShapedSheet, { side, field = 'chapters', isSourceText }: ReadOptions): ShapedSheet {
  const { records = [], keys, lines, faults } = rows.sheet;
  if (!(keys.includes('_type') || keys.includes('extractor_key')) || faults?.size) return rows;
  const videos = records.flatMap((record, row) => videosIn(record).map((video) => ({ video, line: lines[row] })));
  // A video's `tags` are its keywords. Any other key that names a format was added by the user.
  const addsFormat = keys.some((key) => key !== 'tags' && meaningOf(key).format);
  const readsChapters = side !== 'predicted' && !isSourceText && field === 'chapters' && !addsFormat;
  const lacksChapters = (video: unknown): boolean =>
    readsChapters && isObject(video) && (video._type ?? 'video') === 'video' && objectsIn(video.chapters).length === 0;
  const kept = videos.filter(({ video }) => !lacksChapters(video));
  const sheet = sheetOfRecords(
    kept.map(({ video }) => video),
    kept.map(({ line }) => line),
  );
  return { ...rows, sheet, withoutChapters: videos.length - kept.length };
}
