// What pandas, yt-dlp and code chunkers write.
import { describe, expect, test } from 'vitest';
import { jsonLines } from '../support/folders.js';
import { scoreFiles } from '../support/reading.js';

const f1Of = async (files, settings) => (await scoreFiles(files, { metrics: 'f1', ...settings })).metrics.f1.value;

describe("pandas' index of numbers", () => {
  const MASSES = ['2 4', '3 3', '4 2'];
  /** The three documents in an order, under these labels. */
  const table = (heading, labels, order = [0, 1, 2]) =>
    `${heading},masses\n${order.map((document, row) => `${labels[row]},${MASSES[document]}\n`).join('')}`;
  const UNLABELLED = `masses\n${MASSES.join('\n')}\n`;

  test.each([
    ["holds gold's ids", table('id', [101, 102, 103]), table('', [103, 101, 102], [2, 0, 1])],
    ['is shuffled', table('', [0, 1, 2]), table('', [2, 0, 1], [2, 0, 1])],
    ['is shuffled on both sides', table('', [7, 3, 5]), table('', [5, 7, 3], [2, 0, 1])],
    ["holds the predictions' ids", table('', [7, 3, 5]), table('id', [5, 7, 3], [2, 0, 1])],
    ['only counts the rows', table('id', [1, 2, 3]), table('', [0, 1, 2])],
    ['is what a split left', UNLABELLED, table('', [40, 7, 19])],
  ])('pairs rightly where it %s', async (_, gold, predicted) => {
    expect(await f1Of({ 'gold.csv': gold, 'predicted.csv': predicted })).toBe(1);
  });

  test.each([
    [UNLABELLED, table('', [2, 0, 1])],
    [table('id', [2, 0, 1]), table('', [0, 1, 2])],
  ])('is refused where only one side may have been shuffled', async (gold, predicted) => {
    await expect(f1Of({ 'gold.csv': gold, 'predicted.csv': predicted })).rejects.toThrow('in another order than gold');
  });

  test('orient="table" is read', async () => {
    const schema = { fields: [{ name: 'index' }, { name: 'masses' }], primaryKey: ['index'] };
    const data = [2, 0, 1].map((at) => ({ index: 'abc'[at], masses: MASSES[at].split(' ').map(Number) }));
    expect(await f1Of({ 'gold.csv': table('id', 'abc'), 'predicted.json': JSON.stringify({ schema, data }) })).toBe(1);
  });
});

test.each([
  'id,text,offsets\na,"    ab cd ef",7\n',
  'id,text,offsets\na,    ab cd ef,7\n',
  'id, text, offsets\na, "    ab cd ef", 7\n',
  'id, text, offsets\na,    ab cd ef  , 3\n',
])('offsets count the spaces that a text cell starts with: %j', async (gold) => {
  expect(await f1Of({ 'gold.csv': gold, 'predicted.jsonl': '{"id": "a", "chunks": ["ab", "cd ef"]}' })).toBe(1);
});

test.each([
  ['1', '\n', '[[2, 2], [4, 5], [7, 8]]'],
  ['1', '\n\n', '[[3, 3], [5, 6], [8, 9]]'],
  ['1', '\n', '[[1, 3], [4, 6], [7, 8]]'],
  ['0', '\n', '[[1, 1], [3, 4], [6, 7]]'],
  ['0', '', '[[0, 0], [2, 3], [5, 6]]'],
])('line numbers count from %s in a file that opens with %j: %s', async (_, opening, spans) => {
  const chunks = ['import os', 'def a():\n  x', 'def b():\n  y'];
  const files = {
    'texts/a.py': `${opening}${chunks.join('\n\n')}\n`,
    'gold.jsonl': jsonLines([{ id: 'a', chunks }]),
    'predicted.jsonl': `{"id": "a", "spans": ${spans}}`,
  };
  expect(await f1Of(files, { text: 'texts', unit: 'line', predictedFormat: 'inclusive-spans' })).toBe(1);
});

test('a prediction that leaves out its first span does not shift the other documents', async () => {
  const files = {
    'gold.json': '{"a": [2, 4], "b": [2, 2, 2]}',
    'predicted.json': '{"a": [[1, 2], [3, 6]], "b": [[3, 4], [5, 6]]}',
  };
  const { metrics } = await scoreFiles(files, { predictedFormat: 'inclusive-spans', metrics: 'precision' });
  expect(metrics.precision.value).toBe(1);
});

describe("yt-dlp's records", () => {
  const format = { format_id: '18', ext: 'mp4', fragments: [{ url: 'u', duration: 5.5 }], http_headers: {} };
  const chaptersAt = (time) => [
    { start_time: 0, title: 'A', end_time: time },
    { start_time: time, title: 'B', end_time: 600 },
  ];
  const video = (id, chapters) => ({
    id,
    title: `Talk ${id}`,
    fulltitle: `Talk ${id}`,
    display_id: id,
    description: 'Live at 10:30',
    formats: [format],
    requested_formats: [format],
    requested_downloads: [{ ...format, filename: 'f' }],
    thumbnails: [{ url: 'u', id: '0' }],
    thumbnail: 'u',
    categories: ['Education'],
    tags: ['diy', 'wood'],
    channel_id: 'UC1',
    channel: 'C',
    uploader: 'C',
    uploader_id: '@c',
    creators: null,
    availability: 'public',
    duration: 600,
    duration_string: '10:00',
    timestamp: 1.7e9,
    release_timestamp: null,
    upload_date: '20240101',
    view_count: 5,
    like_count: 1,
    comment_count: null,
    average_rating: null,
    age_limit: 0,
    epoch: 1.7e9,
    automatic_captions: { en: [{ ext: 'vtt', url: 'u' }] },
    subtitles: {},
    requested_subtitles: null,
    heatmap: [{ start_time: 0, end_time: 6, value: 1 }],
    chapters,
    is_live: false,
    live_status: 'not_live',
    playlist: 'Talks',
    playlist_id: 'PL1',
    playlist_index: 1,
    n_entries: 3,
    webpage_url: `w/${id}`,
    extractor: 'youtube',
    extractor_key: 'Youtube',
    format: '18 - 640x360',
    format_id: '18',
    ext: 'mp4',
    language: 'en',
    width: 640,
    height: 360,
    fps: 30,
    _format_sort_fields: ['res'],
    _has_drm: null,
  });
  const videos = [video('a', null), video('b', chaptersAt(90)), video('c', chaptersAt(200)), video('d', undefined)];
  const saved = videos.map((each) => ({ ...each, _type: 'video', _version: { version: '2025.01.01' } }));
  const playlist = (entries) => ({ id: 'PL1', tags: [], _type: 'playlist', entries, extractor_key: 'YoutubeTab' });
  const infoFiles = [playlist(), ...saved].map((each) => [`gold/T [${each.id}].info.json`, JSON.stringify(each)]);

  test.each([
    ['--write-info-json', Object.fromEntries(infoFiles)],
    ['-j', { 'gold.jsonl': jsonLines(saved) }],
    ['-J', { 'gold.json': JSON.stringify(playlist([null, ...videos])) }],
    ['-J of a channel', { 'gold.json': JSON.stringify(playlist(videos.map((each) => playlist([each])))) }],
  ])('from %s are gold, without the videos that have no chapters', async (_, gold) => {
    const suite = await scoreFiles({ ...gold, 'predicted.json': '{"b": [90], "c": [200]}' });
    expect([suite.documentCount, suite.metrics['near-f1'].value]).toEqual([2, 1]);
    expect(suite.notices).toContain('2 videos without chapters, left out of gold.');
  });
});
