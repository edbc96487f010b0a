// Direct tests of what is inferred from a table.
import { describe, expect, test } from 'vitest';
import { choice } from '../../src/input/decode/plan.js';
import { inferHeader, isQuoted } from '../../src/input/infer/files/dialect.js';
import { jsonRows } from '../../src/input/infer/files/json-rows.js';
import { tablesOf } from '../../src/input/infer/files/open-files.js';
import { inferStructure } from '../../src/input/infer/rows/structure.js';
import { inferCountsDropped } from '../../src/input/infer/values/line-ends.js';
import { readGold, readPredictions } from '../../src/input/read.js';

const OPTIONS = { charset: 'utf-8', timeStep: 6000 };

function inputOf(records, given) {
  const options = { ...OPTIONS, ...given };
  const tables = tablesOf([{ ...jsonRows(records, 'f', choice('JSON', ''), options), path: 'f', id: 'f' }]);
  return { options, opened: { tables, paths: ['f'], notices: [] } };
}

function structureOf(records, given, other) {
  const { opened, options } = inputOf(records, given);
  return inferStructure(opened.tables[0], options, other);
}

const goldOf = (records, options) => readGold(inputOf(records, { side: 'gold', ...options }));

function predictedPlan(goldRecords, records, options) {
  const gold = goldOf(goldRecords, options);
  const input = inputOf(records, { side: 'predicted' });
  return readPredictions(input, { gold: gold.gold, sides: { gold } }, { excused: [] }).sides.predicted.plans[0];
}

const withIds = (key, ...values) => values.map((value, id) => ({ id, [key]: value }));
const column = (key, values, rest = { masses: [2, 3] }) => values.map((value) => ({ [key]: value, ...rest }));

describe('the id', () => {
  test.each([
    ['source', ['a', 'b', 'c', 'c'], 'source'],
    ['source', ['a', 'a', 'b', 'b'], undefined],
    ['title', ['History of the old town', 'A walk in the park'], 'title'],
    ['source', ['My notes/Plans for next year.md', `${'folder/'.repeat(30)}a`], 'source'],
    ['source', ['Hi', 'The patient was ill'], undefined],
    ['source', ['Thank you.', 'Go on.'], undefined],
    ['source', ['今天天气很好', '走吧'], undefined],
    ['document', ['It rains a lot.', 'We stay at home.'], undefined],
    ['__index_level_0__', ['v2', 'v10'], '__index_level_0__'],
    ['__index_level_0__', [4, 2], undefined],
  ])('under %s of %j is %s', (key, values, id) => {
    expect(structureOf(column(key, values)).id.value).toBe(id);
  });

  test('is running text only where the other side has those very ids', () => {
    const titles = ['Alice in Wonderland', 'The Time Machine'];
    const shares = { hasId: () => false, namesUnder: () => new Set(titles) };
    const names = { hasId: (name) => titles.includes(name), namesUnder: () => new Set() };
    expect([shares, names].map((other) => structureOf(column('book', titles), {}, other).id.value)).toEqual([
      undefined,
      'book',
    ]);
  });

  test('running text groups rows, but does not name their document', () => {
    const rows = ['We go home.', 'We go home.', 'It is late.', 'It is late.'].map((source, at) => ({
      source,
      is_start: 1 - (at % 2),
    }));
    expect(goldOf([...rows, { source: 'It is late.', is_start: 1 }]).gold).toMatchObject({
      byOrder: true,
      documents: [
        { id: '1', length: 2 },
        { id: '2', length: 3 },
      ],
    });
  });
});

describe('a row', () => {
  const rows = (...labels) => labels.map((label) => ({ doc_id: 'a', label }));
  test('is a unit even if one label is odd', () => {
    expect(structureOf(rows('1', '0', '1 0', '0')).rows.value).toBe('unit');
  });
  test('is a document if most labels are lists', () => {
    expect(structureOf(rows('1 0', '0 1', '1')).rows.value).toBe('document');
  });
  test('goes by its turn, even if nearly all turns are the same', () => {
    const many = Array.from({ length: 3000 }, (_, id) => ({ doc_id: id, turn: 0, is_start: 1 }));
    expect(structureOf([...many, { doc_id: 7, turn: -1, is_start: 1 }]).order.value).toBe('turn');
  });
});

describe('the field', () => {
  test('is not the only other column', () => {
    expect(() => structureOf(column('speaker_age', [31, 45], { doc_id: 'a' }), { format: 'positions' })).toThrow(
      'no key that names a segmentation',
    );
  });

  test('is in doubt if a second list reads as the same documents', () => {
    const gold = withIds('masses', [2, 4], [3, 3]);
    const beside = (other) => gold.map(({ id }) => ({ id, masses: [1, 5], other }));
    expect(() => predictedPlan(gold, beside([5, 1]))).toThrow('May hold several systems: "masses", "other"');
    expect(predictedPlan(gold, beside([50, 1])).field.value).toBe('masses');
  });
});

describe("the predictions' format", () => {
  const gold = withIds('masses', [2, 2], [1, 2]);
  test('is the only one that fits gold', () => {
    expect(predictedPlan(gold, withIds('output', [0, 1, 0], [0, 0])).format.value).toBe('gaps');
  });

  test('is in doubt if several fit', () => {
    expect(() => predictedPlan(gold, withIds('output', [0, 1, 0, 0], [0, 1, 0]))).toThrow('Holds flags');
  });

  test.each([
    ['tags', ['B', 'I', 'O', 'B'], ['O', 'O', 'O', 'O']],
    ['tags', ['B', 'I', 'O', 'B'], ['B', 'O', 'O', 'O']],
    ['positions', [0, 0, 1, 2], [0, 0, 0, 1]],
    ['ends', [0, 1, 0, 1], [1, 1, 1, 0]],
    ['masses', [1, 3], [1, 1, 1, 1]],
    [
      'inclusive-spans',
      [
        [0, 1],
        [2, 3],
      ],
      [[0, 3]],
    ],
  ])("is gold's %s under a similar key: %j and %j", (format, ofGold, predicted) => {
    const many = (key, value) => withIds(key, ...Array(25).fill(value));
    for (const key of ['labels', 'predictions'])
      expect(predictedPlan(many('labels', ofGold), many(key, predicted), { format }).format.value).toBe(format);
  });

  test("is not gold's if it flags the other edge of every document", () => {
    const planOf = (count) =>
      predictedPlan(
        withIds('ends', ...Array(count).fill([0, 1, 0, 0, 1])),
        withIds('predictions', ...Array(count).fill([1, 0, 1, 0, 0])),
      );
    expect(planOf(20).format.value).toBe('starts');
    expect(() => planOf(2)).toThrow('Holds flags');
  });
});

describe('slices', () => {
  test.each([
    [['Law and Government', 'Sport'], 'domain'],
    [['The patient was very ill.', 'Sport'], 'none'],
  ])('by a domain of %j go by %s', (values, key) => {
    expect(goldOf(column('domain', values)).grouping.value).toBe(key);
  });

  test('are not switched off silently by too many values', () => {
    const { notices } = goldOf(
      column(
        'lang',
        Array.from({ length: 1001 }, (_, at) => `l${at}`),
      ),
    );
    expect(notices).toEqual([expect.stringContaining('No slice is checked')]);
  });
});

describe('a table', () => {
  test.each([
    ['id;masses\na;2,3,1\n', ';', 0],
    ['Run 7, final\n\nid\tmasses\na\t2,3\n', '\t', 2],
    ['a,2,3\nb,4\n', ',', -1],
  ])('%j has the delimiter %j and the header row %i', (text, delimiter, headerRow) => {
    expect(inferHeader(text, OPTIONS)).toMatchObject({ delimiter, headerRow });
  });

  test.each([
    ['token\ttag\n"\tB\nGo\tI\n"\tI\n', false],
    ['token\ttag\n"Go," she said\tB\n', false],
    ['token,tag\n",B\nGo,I\n",I\n', false],
    ['token\ttag\n""""\tB\n"a b"\tI\n', true],
    ['id\ttext\na\t"One\ntwo"\n', true],
    ['id,masses,note\na,"2,3"\nb,"4,1",\n', true],
  ])('%j has quoted cells: %s', (text, expected) => {
    expect(isQuoted(text, inferHeader(text, OPTIONS))).toBe(expected);
  });
});

describe('offsets into text with CRLF', () => {
  // As it was saved, the text is "Boil water.\r\nAdd rice.\r\nWait.\r\nServe hot."
  const text = { content: 'Boil water.\nAdd rice.\nWait.\nServe hot.', unit: 'character', dropped: [11, 22, 29] };
  const counts = (offsets, length) =>
    inferCountsDropped([{ text, length, cuts: offsets.map((offset) => ({ offset })) }], 'f').value;

  test.each([
    [[13, 24, 31], undefined, true],
    [[12, 22, 28], undefined, false],
    [[20, 34], 41, true],
    [[20, 34], 38, false],
    [[5], undefined, false],
  ])('%j with the length %s count the carriage returns: %s', (offsets, length, expected) => {
    expect(counts(offsets, length)).toBe(expected);
  });

  test('are refused if nothing confirms either count', () => {
    expect(() => counts([19, 33])).toThrow('CRLF');
  });
});
