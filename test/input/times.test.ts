import { expect, test } from 'vitest';
import { jsonLines } from '../support/folders.js';
import { read, scoreFiles } from '../support/reading.js';

const chapters = (edgeOf) =>
  [
    [0, 83],
    [83, 3725],
    [3725, 4000],
  ].map(([start, end], id) => edgeOf(start, end, id));
const json = (value) => JSON.stringify(value, null, 1);

test.each([
  ['seconds', 'a.json', json({ times: [0, 83, 3725, 4000], duration: 4000 }), 4000],
  ['clocks', 'a.json', json(['0:00', '1:23', '1:02:05'])],
  [
    "a language model's",
    'a.json',
    json([
      { title: 'A', start: '00:00' },
      { title: 'C', start: '01:02:05' },
      { title: 'B', start: '01:23' },
    ]),
  ],
  [
    "yt-dlp's",
    'a.json',
    json({
      id: 'a',
      tags: ['news'],
      duration: 4000,
      description: '1:00 x',
      chapters: chapters((start, end) => ({ start_time: start, title: 'x', end_time: end })),
    }),
    4000,
  ],
  [
    "ffprobe's",
    'a.json',
    json({
      chapters: chapters((start, end, id) => ({
        id,
        time_base: '1/1000',
        start: 1000 * start,
        start_time: start.toFixed(6),
        end: 1000 * end,
        end_time: end.toFixed(6),
        tags: { title: 'x' },
      })),
    }),
    4000,
  ],
  [
    "Podcasting 2.0's",
    'a.json',
    json({
      version: '1.2.0',
      chapters: [...chapters((startTime) => ({ startTime, title: 'x' })), { startTime: 200, toc: false }],
    }),
  ],
  ['milliseconds by name', 'a.json', json({ chapters: chapters((start) => ({ start_ms: 1000 * start })) })],
  [
    'fractions',
    'a.json',
    json({
      segments: [
        [0.2, 83],
        [83, 3725],
        [3725, 4000.5],
      ],
    }),
    4000.5,
  ],
  ['a row a chapter', 'a.csv', 'Video ID,Start Time,Title\na,0:00,One\na,1:23,Two\na,1:02:05,Six\n'],
  [
    'WebVTT',
    'a.vtt',
    'WEBVTT\n\n00:00.000 --> 01:23.000\nOne\n\nc2\n01:23.000 --> 01:02:04.999 align:start\nTwo\n\n01:02:05.000 --> 01:06:40.000\n',
    4000,
  ],
  [
    'a description',
    'a.txt',
    'Live at 10:30 pm, see John 3:16\n\nChapters:\n- 00:00 One\n2. [1:23] Two at 5:00\n\nSix – 1:02:05\nThanks!\nRecorded at 14:45\n',
  ],
  ['colons after the times', 'a.txt', '0:00: One\n1:23: Two\n1:02:05: Six\n'],
  ['a sentence with a time below the list', 'a.txt', '0:00 One\n1:23 Two\n1:02:05 Six\n\nNext live at 2:30:00\n'],
  ['corrections below the list', 'a.txt', '0:00 One\n1:23 Two\n1:02:05 Six\n\nCorrections:\n1:05 It was 1998\n'],
  ['music below the list', 'a.txt', '0:00 One\n1:23 Two\n1:02:05 Six\n\n0:00 A song\n1:30:00 Another\n'],
  ['a double-spaced list out of order', 'a.txt', '0:00 One\n\n1:02:05 Six\n\n1:23 Two\n'],
  ['a reply in its code fence', 'a.json', '```json\n["0:00", "1:23", "1:02:05"]\n```\n'],
  ['ranges', 'a.txt', '0:00 - 1:23 One\n1:23 - 1:02:05 Two\n1:02:05 - 1:06:40 Six\n', 4000],
  [
    'Audacity',
    'a.txt',
    '0.000000\t83.000000\tOne\n\\\t100.0\t200.0\n83.000000\t3725.000000\t2\n3725.000000\t4000.000000\t\n',
    4000,
  ],
  ["Audacity's points", 'a.txt', '83,000000\t83,000000\tTwo\n3725,000000\t3725,000000\tSix\n'],
  ['.lab', 'a.lab', '# made by hand\n0.4 83 One\n83 3725 Two\n3725 4000 Six\n', 4000],
])('%s', async (_, file, text, duration) => {
  expect(await read(file, text)).toEqual([{ id: 'a', times: [83, 3725], duration }]);
});

const GOLD = { 'gold.jsonl': jsonLines([{ id: 'a', times: [83, 200], duration: 300 }]) };

test.each([
  ['predicted.jsonl', '{"id": "a", "boundaries": [83, 200]}'],
  ['predicted.json', '[{"start": 0, "end": 83}, {"start": 83, "end": 200}, {"start": 200, "end": 300}]'],
  ['predicted.txt', '83\n200\n'],
  ['predicted.jsonl', '{"id": "a", "output": "0:00 One\\n1:23 Two\\n3:20 Six"}', { predictedField: 'output' }],
])('beside timed gold, %s is times too: %s', async (file, text, settings) => {
  expect((await scoreFiles({ ...GOLD, [file]: text }, settings)).metrics['near-f1'].value).toBe(1);
});

test.each([
  ['{"id": "a", "masses": [14, 20, 17]}', 'while gold holds times'],
  ['{"id": "a", "times": [83000, 200000]}', 'probably milliseconds'],
  ['{"id": "a", "times": [83, "soon"]}', '[text hidden] as item 2, where a time is'],
])('%s is refused', async (text, message) => {
  await expect(scoreFiles({ ...GOLD, 'predicted.jsonl': text })).rejects.toThrow(message);
});

test("yt-dlp's descriptions pair with its JSON", async () => {
  const files = ['x-1', 'y_2'].flatMap((id, at) => [
    [`gold/A talk [${id}].description`, `0:00 One\n${at + 1}:00 Two\n`],
    [`predicted/A talk [${id}].info.json`, json({ id, chapters: [{ start_time: 0 }, { start_time: 60 * (at + 1) }] })],
  ]);
  expect((await scoreFiles(Object.fromEntries(files))).metrics['near-f1'].value).toBe(1);
});

test("chapters' own numbers are no documents' ids", async () => {
  const files = ['a', 'b'].flatMap((name, at) => [
    [`gold/${name}.txt`, `0:00 One\n${at + 1}:00 Two\n`],
    [`predicted/${name}.json`, json([0, at + 1].map((minute, id) => ({ id, start: `${minute}:00`, title: 'x' })))],
  ]);
  expect(await scoreFiles(Object.fromEntries(files))).toMatchObject({
    documentCount: 2,
    metrics: { 'near-f1': { value: 1 } },
  });
});

test('predictions that stop early do not cut gold short', async () => {
  const { metrics } = await scoreFiles({
    'gold.jsonl': '{"id": "a", "times": [100, 300, 500]}',
    'predicted.jsonl': '{"id": "a", "chapters": [{"start": 0, "end": 100}, {"start": 100, "end": 190}]}',
  });
  expect([metrics.b.value, metrics['near-recall'].value]).toEqual([null, 1 / 3]);
});

test('a time past the end is noted', async () => {
  const { notices } = await scoreFiles({ ...GOLD, 'predicted.jsonl': '{"id": "a", "times": [83, 200, 301]}' });
  expect(notices).toEqual(['1 predicted document with a time past the end, which counts as an extra boundary.']);
});
