// Files of thousands of rows, in which one row may differ from the rest.
import fc from 'fast-check';
import { parquetWriteBuffer } from 'hyparquet-writer';
import { describe, expect, test } from 'vitest';
import { predict, randomGold, seeded, sum } from '../support/corpora.js';
import { seededRuns, valuesOf } from '../support/expectations.js';
import { jsonLines } from '../support/folders.js';
import { convert } from '../support/library.js';
import { plainScores } from '../support/plain-metrics.js';
import { read, scoreFiles } from '../support/reading.js';

const COUNT = 3000;
const ODD_ROW = 1501;
const records = (of) => Array.from({ length: COUNT }, (_, at) => ({ id: `doc-${at}`, ...of(at) }));

describe('a key that only one row has', () => {
  test('gives that recording its duration', async () => {
    const side = (times, more) => jsonLines(records((at) => ({ times, ...(at === ODD_ROW && more) })));
    const files = (gold, predicted) => ({ 'gold.jsonl': side([30], gold), 'predicted.jsonl': side([], predicted) });
    // 11 units cut after the sixth: k is 3, and 3 of the 8 windows hold the boundary.
    for (const each of [files({ duration: 60 }), files(undefined, { duration: 60 })])
      expect(valuesOf(await scoreFiles(each)).pk).toBe(3 / 8);
  });

  test('names the annotators that would otherwise be one document twice', async () => {
    const gold = records(() => ({ masses: [2, 2] }));
    gold.splice(ODD_ROW, 2, ...[[2, 2], [4]].map((masses, at) => ({ id: 'both', annotator: `a${at}`, masses })));
    const predicted = gold.toSpliced(ODD_ROW, 2, { id: 'both', masses: [2, 2] });
    const suite = await scoreFiles({ 'gold.jsonl': jsonLines(gold), 'predicted.jsonl': jsonLines(predicted) });
    expect([suite.documentCount, suite.read.annotators]).toEqual([COUNT - 1, 2]);
  });

  test('makes a slice', async () => {
    const side = jsonLines(records((at) => ({ masses: [2, 2], ...(at === ODD_ROW && { lang: 'cs' }) })));
    const { slices } = await scoreFiles({ 'gold.jsonl': side, 'predicted.jsonl': side });
    expect(slices.map(({ name, documentCount }) => [name, documentCount])).toEqual([
      ['(none)', COUNT - 1],
      ['cs', 1],
    ]);
  });
});

test.each([
  ['{"id": "x", "masses": [2,', 'a.jsonl:1502: This record is not valid JSON'],
  ['{"id": "x", "masses": [4]}, {"id": "y", "masses": [4]}', 'a.jsonl:1502: This record is not valid JSON'],
  ['{"id": "x", "masses": [2\n2]}', 'a.jsonl:1502: This record is not valid JSON'],
  [
    '{"id": "x", "masses": [4]}, {"id": "y", "masses": [4]}\n{"id": "z", "masses": [2\n2]}',
    'a.jsonl:1502: This record is not valid JSON',
  ],
  [
    '{"id": "x", "masses": [4]}, {"id": "y", "masses": [4]}\n{"id": "z", "masses": [4], "notes": [{}\n{}]}',
    'a.jsonl:1502: This record is not valid JSON',
  ],
  ['{"masses": [2, 2]}', 'a.jsonl:1502: This record has nothing as its id'],
  ['{"id": "doc-7", "masses": [2, 2]}', 'a.jsonl:1502: Document "doc-7" is also at a.jsonl:8'],
])('one bad row is found: %s', async (line, message) => {
  const lines = records(() => ({ masses: [2, 2] })).map((record) => JSON.stringify(record));
  await expect(read('a.jsonl', lines.with(ODD_ROW, line).join('\n'))).rejects.toThrow(message);
});

test('ids with one FNV-1a hash are two documents', async () => {
  const documents = ['costarring', 'liquid'].map((id) => ({ id, masses: [1, 2] }));
  expect(await read('a.jsonl', jsonLines(documents))).toEqual(documents);
});

describe('the scores are those of the definitions', () => {
  const random = seeded(7);
  const pairs = records(() => {
    const gold = randomGold(random);
    return { gold, predicted: predict(gold, random, 0.3) };
  });
  const mean = (id) => sum(pairs.map((pair) => plainScores(pair)[id])) / COUNT;
  const expected = { pk: expect.closeTo(mean('pk'), 9), b: expect.closeTo(mean('b'), 9) };
  const shuffled = (items) =>
    items
      .map((item) => [random(), item])
      .sort((a, b) => a[0] - b[0])
      .map(([, item]) => item);
  const lines = (side, among = pairs) => jsonLines(among.map((pair) => ({ id: pair.id, masses: pair[side] })));
  const bare = (side) => jsonLines(pairs.map((pair) => ({ masses: pair[side] })));
  const rows = (side) =>
    pairs.flatMap((pair) => convert(pair[side], { to: 'starts' }).map((flag, turn) => [pair.id, turn, flag]));
  const csv = (all) => ['doc_id,turn,is_start', ...all].join('\n');
  const parquet = (all) => {
    const cell = (value) => (typeof value === 'number' ? BigInt(value) : value);
    const columnData = ['doc_id', 'turn', 'is_start'].map((name, at) => ({
      name,
      data: all.map((row) => cell(row[at])),
    }));
    return Buffer.from(parquetWriteBuffer({ columnData, rowGroupSize: 7001 }));
  };

  test.each([
    [
      'in another order',
      () => ({ 'gold.jsonl': lines('gold'), 'predicted.jsonl': lines('predicted', shuffled(pairs)) }),
    ],
    ['without ids', () => ({ 'gold.jsonl': bare('gold'), 'predicted.jsonl': bare('predicted') })],
    [
      'in shards',
      () => ({
        'gold.jsonl': lines('gold').replaceAll('\n', '\n \n'),
        'predicted/1.jsonl': lines('predicted', pairs.slice(1234)),
        'predicted/2.jsonl': lines('predicted', pairs.slice(0, 1234)),
      }),
    ],
    [
      'a row a unit',
      () => ({ 'gold.csv': csv(shuffled(rows('gold'))), 'predicted.parquet': parquet(rows('predicted')) }),
    ],
    [
      'and the reverse',
      () => ({ 'gold.parquet': parquet(shuffled(rows('gold'))), 'predicted.csv': csv(rows('predicted')) }),
    ],
  ])('%s', async (_, files) => {
    expect(valuesOf(await scoreFiles(files()))).toMatchObject(expected);
  });
});

test('lines that Python wrote with NaN are read among the others', async () => {
  const documents = records((at) => ({ masses: [2, 1 + at] }));
  const text = jsonLines(documents).replace('"doc-1501"', '"doc-1501", "loss": NaN');
  expect(await read('a.jsonl', text)).toEqual(documents);
});

test('documents of every size, with and without types, keep their segments', async () => {
  const sizes = fc.array(fc.record({ segments: fc.integer({ min: 2, max: 90 }), isTyped: fc.boolean() }), {
    minLength: 2,
  });
  const property = fc.asyncProperty(sizes, async (all) => {
    const side = (type) =>
      all.map(({ segments, isTyped }, at) => ({
        id: `d${at}`,
        sets: Array.from({ length: 2 * segments - 1 }, (_, gap) => (gap % 2 ? [isTyped ? type : 1] : [])),
      }));
    const [gold, predicted] = [side(2), side(3)];
    const files = {
      'gold.jsonl': jsonLines(gold),
      'predicted/1.jsonl': jsonLines(predicted.slice(1).toReversed()),
      'predicted/2.jsonl': jsonLines(predicted.slice(0, 1)),
    };
    const { documents } = await scoreFiles(files, { perDocument: true });
    expect(documents.map(({ id, scores }) => [id, scores.f1, scores.b < 1])).toEqual(
      all.map(({ isTyped }, at) => [`d${at}`, 1, isTyped]),
    );
  });
  await fc.assert(property, seededRuns(20));
});

describe('a table of many rows with quoted cells', () => {
  const note = fc.oneof(
    fc.stringMatching(/^[a ,"\n]{0,40}$/),
    fc.integer({ min: 1, max: 3000 }).map((count) => 'a,"b"\n'.repeat(count)),
  );
  const tables = fc
    .array(note, { minLength: 2, maxLength: 300, size: 'max' })
    .map((notes) => notes.map((text, at) => `d${at},"${text.replaceAll('"', '""')}","2,${at + 1}"\n`));
  const header = 'id,note,masses\n';

  test('is read whole', async () => {
    const property = fc.asyncProperty(tables, async (rows) => {
      expect(await read('a.csv', header + rows.join(''))).toEqual(
        rows.map((_, at) => ({ id: `d${at}`, masses: [2, at + 1] })),
      );
    });
    await fc.assert(property, seededRuns(15));
  });

  test.each([
    ['x,"a"b",4\n', 'Has a misplaced quotation mark'],
    ['x,a,0\n', 'Document "x" has'],
  ])('names the line of %j', async (bad, message) => {
    const property = fc.asyncProperty(tables, fc.nat(), async (rows, place) => {
      const at = 1 + (place % rows.length);
      const line = (header + rows.slice(0, at).join('')).split('\n').length;
      await expect(read('a.csv', header + rows.toSpliced(at, 0, bad).join(''))).rejects.toThrow(
        `a.csv:${line}: ${message}`,
      );
    });
    await fc.assert(property, seededRuns(10));
  });
});

test('cells that end alike stay apart', async () => {
  const id = fc
    .tuple(fc.stringMatching(/^[a-c]{1,3}$/), fc.constantFrom('-0001', '-0002', 'x'))
    .map((parts) => parts.join(''));
  const property = fc.asyncProperty(fc.uniqueArray(id, { minLength: 2 }), async (ids) => {
    const rows = [1, 0, 1].flatMap((flag, turn) => ids.map((each) => [each, turn, flag]));
    const documents = await read('a.csv', ['doc_id,turn,is_start', ...rows].join('\n'));
    expect(documents).toEqual(ids.map((each) => ({ id: each, masses: [2, 1] })));
  });
  await fc.assert(property, seededRuns(50));
});

test.each([true, false])('ids in Parquet keep digits that a number cannot (statistics: %s)', async (statistics) => {
  const ids = [2n ** 60n, 2n ** 60n + 1n, 7n];
  const columnData = [
    { name: 'doc_id', data: ids.flatMap((id) => [id, id]) },
    { name: 'is_start', data: ids.flatMap(() => [1n, 1n]) },
  ];
  const file = Buffer.from(parquetWriteBuffer({ columnData, statistics, rowGroupSize: 4 }));
  expect(await read('a.parquet', file)).toEqual(ids.map((id) => ({ id: String(id), masses: [1, 1] })));
});

test('no row is lost from a table whose rows are far shorter than its header', async () => {
  const documents = records(() => ({ masses: [2, 3] }));
  const header = ['id', 'masses', ...Array.from({ length: 40 }, (_, at) => `note${at}`)];
  expect(await read('a.csv', [header, ...documents.map(({ id }) => [id, '2 3'])].join('\n'))).toEqual(documents);
});

test('several systems are refused where only later rows name them', async () => {
  const predicted = [undefined, 'a', 'b'].map((system) => ({ id: 'x', system, masses: [2, 3] }));
  const gold = predicted.map(() => ({ masses: [2, 3] }));
  const files = { 'gold.jsonl': jsonLines(gold), 'predicted.jsonl': jsonLines(predicted) };
  await expect(scoreFiles(files)).rejects.toThrow('Holds several systems');
});
