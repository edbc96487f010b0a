import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { parquetWriteBuffer } from 'hyparquet-writer';
import { describe, expect, test } from 'vitest';
import { pairArbitrary, seededRuns } from '../support/expectations.js';
import { jsonLines, readProject } from '../support/folders.js';
import { convert, evaluate } from '../support/library.js';
import { plainScores } from '../support/plain-metrics.js';
import { read, scoreFiles } from '../support/reading.js';

const TWO = [
  { id: 'a', masses: [2, 1] },
  { id: 'b', masses: [1, 2] },
];
const STARTS = { format: 'starts' };

describe('a row a unit', () => {
  test.each([
    ['a.csv', 'doc_id,label\na,1\na,0\na,1\nb,1\nb,1\nb,0\n', STARTS],
    ['a.csv', 'doc_id,turn,label\nb,2,0\na,1,0\nb,0,1\na,2,1\na,0,1\nb,1,1\n', STARTS],
    [
      'a.csv',
      ',id,conversation_id,is_start\n0,1,a,True\n1,2,a,False\n2,3,a,True\n3,4,b,True\n4,5,b,True\n5,6,b,False\n',
    ],
    ['a.tsv', 'meeting\tspeaker\ttopic_id\na\tx\t4\na\ty\t4\na\tx\t9\nb\tx\t9\nb\ty\t2\nb\ty\t2\n'],
    [
      'a.csv',
      'doc,sentence,label\na,One.,Facts\na,Two.,Facts\na,Three.,Rule\nb,One.,Facts\nb,Two.,Rule\nb,Six.,Rule\n',
    ],
    ['a.csv', 'sentence_id,token,tag\na,x,B-X\na,y,I-X\na,z,B-X\nb,x,B-X\nb,y,B-X\nb,z,I-X\n'],
    ['a.csv', 'doc_id,prob\na,0.9\na,0.49\na,0.5\nb,0\nb,1\nb,0.1\n', { ...STARTS, threshold: 0.5 }],
    ['a.csv', 'doc_id;prob\na;0,9\na;0,49\na;0,5\nb;0\nb;1\nb;0,1\n', { ...STARTS, threshold: 0.5 }],
    [
      'a.jsonl',
      jsonLines(
        'aaabbb'.split('').map((source, at) => ({
          metadata: { source },
          label: [1, 0, 1, 1, 1, 0][at],
          embedding: [0.1, 2],
        })),
      ),
      STARTS,
    ],
    ['a.tsv', 'a\tOne\t1\na\tTwo\t0\na\tSix\t1\nb\tOne\t1\nb\t"Two\t1\nb\tSix\t0\n', { ...STARTS, field: 3 }],
  ])('%s: %s', async (file, text, options) => {
    expect((await read(file, text, options)).toSorted((a, b) => a.id.localeCompare(b.id))).toEqual(TWO);
  });

  test("a document's rows are put in order by number, across files", async () => {
    const files = {
      'gold/1.csv': 'doc_id,turn,label\na,10,1\nb,0,1\nb,2,0\n',
      'gold/2.csv': 'doc_id,turn,label\nb,1,1\na,9,0\na,8,1\n',
      'predicted.jsonl': jsonLines(TWO),
    };
    const { metrics } = await scoreFiles(files, { goldFormat: 'starts' });
    expect(metrics.f1.value).toBe(1);
  });

  test('a blank line ends a document in a table without a header', async () => {
    expect(await read('a.txt', 'x B\ny I\nz B\n\nx B\ny B\nz I\n\n', { field: 2 })).toEqual(
      TWO.map(({ masses }) => ({ masses })),
    );
    expect(await read('a.txt', 'x B\n\ny I\nz B\n', { field: 2 })).toEqual([{ id: 'a', masses: [2, 1] }]);
  });

  test('a flag a line is one document', async () => {
    expect(await read('a.txt', '0\n1\n0\n', { format: 'ends' })).toEqual([{ id: 'a', masses: [2, 1] }]);
  });

  test('rows that no key tells apart are refused, and not merged', async () => {
    await expect(read('a.csv', 'turn,label,show\n0,1,x\n1,0,x\n0,1,y\n1,1,y\n', STARTS)).rejects.toThrow(
      /"turn" "0" in more than one row.*`id-field`/,
    );
  });

  test('the order of rows changes no score', () => {
    const pairs = fc.array(
      pairArbitrary.filter(({ gold }) => gold.length > 1),
      { minLength: 2, maxLength: 5 },
    );
    const property = fc.property(pairs, fc.infiniteStream(fc.nat()), (documents, draws) => {
      const rowsOf = (side) =>
        documents
          .flatMap((pair, id) =>
            convert(pair[side], { to: 'ends' }).map((label, turn) => [draws.next().value, { doc_id: id, turn, label }]),
          )
          .sort(([a], [b]) => a - b)
          .map(([, row]) => row);
      const result = evaluate({
        gold: rowsOf('gold'),
        predicted: rowsOf('predicted'),
        format: 'ends',
        perDocument: true,
      });
      for (const { id, scores } of result.documents) expect(scores.b).toBeCloseTo(plainScores(documents[id]).b, 9);
    });
    fc.assert(property, seededRuns(100));
  });

  test("a column of gold's labels beside a model's scores is not taken for the predictions", async () => {
    const rows = 'doc_id,label,prob\na,1,0.2\na,0,0.9\na,1,0.3\n';
    await expect(scoreFiles({ 'gold.csv': rows, 'predicted.csv': rows }, STARTS)).rejects.toThrow('`predicted-field`');
    expect(
      (await scoreFiles({ 'gold.csv': rows, 'predicted.csv': rows }, { ...STARTS, threshold: 0.5 })).metrics.f1.value,
    ).toBe(0);
  });
});

describe('Parquet', () => {
  const columnData = [
    { name: 'doc_id', data: 'aaabbb'.split('') },
    { name: 'turn', data: [2n, 1n, 0n, 0n, 1n, 2n] },
    { name: 'is_start', data: [true, false, true, true, true, false] },
  ];
  test.each([
    { codec: 'SNAPPY' },
    { codec: 'GZIP', compressors: { GZIP: gzipSync } },
    { codec: 'UNCOMPRESSED', rowGroupSize: 2 },
  ])('with $codec', async (options) => {
    expect(await read('a.parquet', Buffer.from(parquetWriteBuffer({ columnData, ...options })))).toEqual(TWO);
  });

  test('with zstd and a list a row, as pandas writes it', async () => {
    expect(await read('a.parquet', readFileSync(new URL('../../__fixtures__/zstd.parquet', import.meta.url)))).toEqual(
      TWO,
    );
  });

  test('that is damaged', async () => {
    await expect(read('a.parquet', readProject('LICENSE'))).rejects.toThrow('a.parquet: Is a damaged Parquet file');
  });
});

describe('wrappers and ids', () => {
  const dialogues = TWO.map(({ id, masses }) => ({
    dial_id: id,
    turns: convert(masses, { to: 'positions' }).map((topic_id) => ({ utterance: 'Hi', topic_id })),
  }));
  test.each([
    [{ dial_data: { test: dialogues } }],
    [{ version: 2, dial_data: { test: dialogues } }, 'dial_data.test[].turns[].topic_id'],
    [{ train: dialogues.slice(1), test: dialogues }, 'test[]'],
    [{ database: Object.fromEntries(TWO.map(({ id, masses }) => [id, { masses }])) }],
  ])('%j', async (value, field) => expect(await read('a.json', JSON.stringify(value), { field })).toEqual(TWO));

  test('several lists of documents need a choice', async () => {
    await expect(read('a.json', JSON.stringify({ train: dialogues, test: dialogues }))).rejects.toThrow(
      'Set `field` to "train[]" or "test[]"',
    );
  });

  test.each([
    ['k', 'id', ['x', 'y']],
    ['id', 'episode', ['x', 'y']],
    ['id', 'id', ['data\\x.txt', './data/y.txt']],
  ])('gold by %s pairs with predictions by %s: %j', async (goldKey, key, [x, y]) => {
    const files = {
      'gold.jsonl': jsonLines([
        { [goldKey]: 'x', masses: [2, 4] },
        { [goldKey]: 'y', masses: [4, 2] },
      ]),
      'predicted.jsonl': jsonLines([
        { [key]: y, masses: [4, 2] },
        { [key]: x, masses: [2, 4] },
      ]),
    };
    expect(await scoreFiles(files)).toMatchObject({ notices: [], metrics: { f1: { value: 1 } } });
  });

  test('a name that two files have is no guess', async () => {
    const files = {
      'gold/en/a.json': '[2,4]',
      'gold/de/a.json': '[4,2]',
      'predicted.jsonl': jsonLines([
        { id: 'a', masses: [2, 4] },
        { id: 'de/a', masses: [4, 2] },
      ]),
    };
    await expect(scoreFiles(files)).rejects.toThrow('"en/a" has no prediction');
  });
});

describe('what is never gold', () => {
  const system = (name, masses) => ({ id: 'a', system: name, masses });
  test('predictions inside the gold folder', async () => {
    const files = {
      'data/a.jsonl': jsonLines([{ id: 'a', annotator: 'x', masses: [2, 4] }]),
      'data/out.jsonl': jsonLines([{ id: 'a', annotator: 'model', masses: [4, 2] }]),
    };
    expect((await scoreFiles(files, { gold: 'data', predicted: 'data/out.jsonl' })).metrics.f1.value).toBe(0);
  });

  test('systems, none of which is named as gold', async () => {
    const files = { 'gold.jsonl': jsonLines([system('v0', [2, 4]), system('v1', [4, 2]), system('v2', [4, 2])]) };
    const settings = { predicted: 'gold.jsonl', predictedField: 'v2' };
    await expect(scoreFiles(files, settings)).rejects.toThrow('none is named as gold: "v0", "v1"');
    expect((await scoreFiles(files, { ...settings, goldField: 'v0' })).metrics.f1.value).toBe(0);
  });
});

describe('padding', () => {
  test.each([
    [[1, 0, 1, 1, 0, 0, 1, 1]],
    [[1, 0, 1, 1, 0, 0, 1, 1, 0, 1]],
    [[0, 1, 0, 0]],
    [[-100, 0, 1, 0, 0, -100, -100]],
  ])('%j is the same four units', (predictions) => {
    const gold = [{ id: 'a', labels: [-100, 0, 1, -100, 0, 1, -100, -100] }];
    expect(evaluate({ gold, predicted: [{ id: 'a', predictions }], format: 'ends' }).metrics.b.value).toBe(1);
  });
});

test.each([
  ['windows-949', [0x81, 0x41, 0x20, 0xb0, 0xa1, 0xb0, 0xa1], '갂 가가'],
  ['big5', [0x87, 0x40, 0x20, 0xa4, 0x40, 0xa4, 0x40], '䏰 一一'],
])('%s is read as the Encoding Standard says', async (charset, bytes, text) => {
  const files = { 'gold.txt': Buffer.from(bytes), 'predicted.txt': Buffer.from(`\ufeff${text}`) };
  expect(await scoreFiles(files, { charset, preset: 'sighan' })).toMatchObject({
    notices: [],
    metrics: { 'span-f1': { value: 1 } },
  });
});
