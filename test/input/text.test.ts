import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { near, seededRuns, valuesOf } from '../support/expectations.js';
import { jsonLines } from '../support/folders.js';
import { evaluate } from '../support/library.js';
import { read, scoreFiles } from '../support/reading.js';

const TEXT = 'It rains. We stay.\n\nTea is on.';
const SENTENCES = ['It rains.', 'We stay.', 'Tea is on.'];
const f1 = (gold, predicted, settings) =>
  evaluate({ gold: [{ id: 'a', ...gold }], predicted: [{ id: 'a', ...predicted }], ...settings }).metrics.f1.value;

test('over a text, every way of writing one segmentation is the same, whichever side of a space it cuts', () => {
  const word = fc.string({ unit: fc.constantFrom('a', 'b', '😀', '語'), minLength: 1, maxLength: 3 });
  const sentence = fc.array(word, { minLength: 1, maxLength: 3 }).map((words) => words.join(' '));
  const parts = fc.array(fc.tuple(sentence, fc.constantFrom(' ', '  ', '\n', '')), { minLength: 2, maxLength: 6 });
  const property = fc.property(parts, (all) => {
    const text = all.flat().join('');
    const size = (string) => Array.from(string).length;
    const starts = all.map((_, at) => size(all.slice(0, at).flat().join('')));
    const ends = all.map(([own], at) => starts[at] + size(own));
    const ways = [
      { chunks: all.map(([own]) => own) },
      { chunks: all.map((both) => both.join('')) },
      { chunks: all.map(([own], at) => ({ text: own, start_index: starts[at] })) },
      { spans: starts.map((start, at) => [start, ends[at]]) },
      { offsets: starts.slice(1) },
      { offsets: ends },
      { masses: all.map((both) => size(both.join(''))) },
    ];
    for (const gold of ways)
      for (const predicted of ways) expect(f1({ text, ...gold }, predicted), JSON.stringify([gold, predicted])).toBe(1);
  });
  fc.assert(property, seededRuns(60));
});

test('overlapping chunks are found where they were cut, with offsets and without', () => {
  const words = fc.array(fc.constantFrom('the', 'cat', 'sat', 'on', 'a', 'mat', 'and', 'ran'), {
    minLength: 60,
    maxLength: 120,
  });
  const property = fc.property(words, fc.integer({ min: 0, max: 5 }), fc.boolean(), (all, overlap, hasOffsets) => {
    // Every tenth word is the only one of its kind, so that no chunk fits two places.
    const unique = all.map((each, at) => (at % 10 === 7 ? `w${at}` : each)).slice(0, all.length - (all.length % 10));
    const starts = Array.from({ length: unique.length / 10 }, (_, at) => Math.max(0, 10 * at - overlap));
    const offsetOf = (start) => unique.slice(0, start).join(' ').length + Number(start > 0);
    const chunks = starts.map((start, at) => ({
      page_content: unique.slice(start, 10 * at + 10).join(' '),
      metadata: { source: 'a', ...(hasOffsets && { start_index: offsetOf(start) }) },
    }));
    const gold = [{ id: 'a', text: unique.join(' '), offsets: starts.map(offsetOf) }];
    expect(evaluate({ gold, predicted: chunks }).metrics.f1.value).toBe(1);
  });
  fc.assert(property, seededRuns(100));
});

test('in text that only repeats, chunks without offsets share their overlap evenly', () => {
  const text = 'la '.repeat(82).trim();
  const chunks = Array(10).fill('la '.repeat(10).trim());
  expect(f1({ text, offsets: chunks.map((_, at) => 24 * at) }, { chunks })).toBe(1);
});

describe("chunkers' own output", () => {
  const starts = [0, 10, 20];
  test.each([
    [
      'LangChain',
      (text, at) => ({
        id: null,
        metadata: { source: 'docs/a.md', start_index: starts[at] },
        page_content: text,
        type: 'Document',
      }),
    ],
    [
      'LangChain, dumped',
      (text) => ({
        lc: 1,
        type: 'constructor',
        id: ['langchain', 'Document'],
        kwargs: { metadata: { source: 'a.md' }, page_content: text },
      }),
    ],
    [
      'LangChain, with offsets in each section',
      (text) => ({ metadata: { source: 'a.md', start_index: 0 }, page_content: text }),
    ],
    [
      'LangChain.js',
      (text) => ({ pageContent: text, metadata: { source: 'a.md', loc: { lines: { from: 1, to: 1 } } } }),
    ],
    [
      'LlamaIndex',
      (text, at) => ({
        id_: `u${at}`,
        embedding: null,
        metadata: { file_path: '/home/docs/a.md', file_name: 'a.md' },
        excluded_llm_metadata_keys: ['file_name'],
        relationships: { 1: { node_id: 'u' } },
        text,
        start_char_idx: starts[at],
        end_char_idx: starts[at] + text.length,
        class_name: 'TextNode',
      }),
    ],
    [
      'chonkie',
      (text, at) => ({
        doc: 'a',
        id: `chnk_${at}`,
        text,
        start_index: starts[at],
        end_index: starts[at] + text.length,
        token_count: 3,
        context: null,
      }),
    ],
    ['a plain row', (text, at) => ({ source: 'a', chunk_index: at, text })],
  ])('%s', async (_, rowOf) => {
    const gold = jsonLines([
      { id: 'a', chunks: SENTENCES },
      { id: 'b', chunks: ['x', 'y'] },
    ]);
    const rows = SENTENCES.map(rowOf);
    for (const [file, content] of [
      ['predicted.jsonl', jsonLines(rows)],
      ['predicted.json', JSON.stringify(rows, null, 1)],
    ]) {
      const suite = await scoreFiles(
        { 'gold.jsonl': gold, [file]: content, 'docs/a.md': TEXT, 'docs/b.md': 'x y' },
        { text: 'docs', onInvalid: 'unsegmented' },
      );
      expect(valuesOf(suite), file).toMatchObject(near({ precision: 1, recall: 2 / 3, invalid: 0.5 }));
    }
  });

  test('as pandas saves it', async () => {
    const rows = SENTENCES.map((text, at) => `${text},"{'source': 'a.md', 'start_index': ${starts[at]}}"`);
    const files = {
      'gold.jsonl': jsonLines([{ id: 'a', text: TEXT, chunks: SENTENCES }]),
      'predicted.csv': `page_content,metadata\n${rows.toReversed().join('\n')}\n`,
    };
    expect((await scoreFiles(files)).metrics.f1.value).toBe(1);
  });
});

describe('what offsets count', () => {
  test.each([
    [
      {
        text: TEXT,
        spans: [
          [0, 2],
          [2, 4],
          [4, 7],
        ],
      },
      { offsets: [2, 4] },
    ],
    [{ text: TEXT, masses: [2, 2, 3] }, { chunks: SENTENCES }],
    [{ text: TEXT, sentences: SENTENCES, offsets: [1, 2] }, { chunks: SENTENCES }],
    [{ chunks: SENTENCES }, { text: TEXT, offsets: [10, 20] }],
    [
      { chunks: SENTENCES },
      {
        spans: [
          [0, 9],
          [10, 18],
          [19, 29],
        ],
      },
    ],
    [
      { chunks: SENTENCES },
      {
        spans: [
          [0, 8],
          [8, 15],
          [15, 23],
        ],
      },
    ],
    [{ chunks: ['re', 'play', 'ed'] }, { offsets: [2, 6] }],
  ])('%j against %j', (gold, predicted) => expect(f1(gold, predicted)).toBe(1));

  test.each([
    [
      {
        text: 'Žluť. Úpěl.',
        spans: [
          [0, 7],
          [8, 15],
        ],
      },
      { offsets: [] },
      'would fit its bytes',
    ],
    [
      {
        text: TEXT,
        spans: [
          [0, 9],
          [10, 90],
        ],
      },
      { offsets: [] },
      'past the 30 code points of its text. Correct',
    ],
    [
      {
        text: TEXT,
        spans: [
          [0, 19],
          [10, 30],
        ],
      },
      { offsets: [] },
      'must not overlap',
    ],
    [{ offsets: [2, 5], length: 300 }, { offsets: [2] }, 'probably count different units'],
    [{ text: TEXT.repeat(9), offsets: [2, 5] }, { offsets: [2] }, 'probably count different units'],
    [
      {
        spans: [
          [0, 10],
          [10, 30],
        ],
      },
      { chunks: SENTENCES },
      '`unit`, `text` or the format',
    ],
    [{ chunks: SENTENCES }, { chunks: ['It rains.', 'We go.', 'Tea is on.'] }, 'has a different text from gold'],
    [{ chunks: SENTENCES }, { chunks: ['We stay.', 'It rains.'] }, "out of the text's order"],
  ])('%j against %j is refused', (gold, predicted, message) => expect(() => f1(gold, predicted)).toThrow(message));
});

test.each([
  ['re@@play@@ed\n', { separator: '@@' }, [2, 4, 2]],
  ['Hi there <eob> go on <eob>\n', { separator: '<eob>' }, [7, 4]],
  ['ab|c d\n', { separator: '|', preset: 'sighan' }, [2, 1, 1]],
  ['One two.\n\n\nThree.\n', { preset: 'sentences' }, [7, 6]],
  ['ab\tN\nc\tV\nEOS\n', {}, [2, 1]],
  ['---\n# tags\ntitle: x\n---\nIntro\n# A\n> # quoted\n\n    # code\nB\n=\n', { format: 'markdown' }, [23, 15, 2]],
  [
    '========,1,preface.\nA.\n========,2,X.\nB.\n========,3,Y.\nC.\n***formula***.\n========,2,Z.\nD.\n',
    { preset: 'wiki-727k' },
    [2, 1],
  ],
])('%j with %j', async (text, options, masses) =>
  expect(await read('a.txt', text, options)).toEqual([{ id: 'a', masses }]),
);

test.each([
  ["['a b' 'c']", [2, 1]],
  ["['a\\'b', \"c'\", '\\u00e9\\n']", [3, 2, 1]],
  ["[{'text': 'ab', 'score': None}, {'text': 'c', 'score': np.float32(0.5)}]", [2, 1]],
])('the printed list %s', async (cell, masses) => {
  expect(await read('a.csv', `id,chunks\na,"${cell.replaceAll('"', '""')}"\n`)).toEqual([{ id: 'a', masses }]);
});

describe('passages', () => {
  const files = {
    'docs/facts.txt': 'Tea is hot. Ice is cold. Tea is hot.',
    'predicted.jsonl': jsonLines([{ id: 'facts.txt', chunks: ['Tea is hot. Ice is', 'cold. Tea is hot.'] }]),
  };
  const scoreOf = (question, settings = { text: 'docs' }) =>
    scoreFiles({ ...files, 'gold.jsonl': jsonLines([question]) }, settings);

  test.each([
    [{ question: 'q', passages: ['Ice  is\ncold.'] }, 0],
    [{ question: 'q', passages: [{ content: 'Tea is hot.', start_index: 25 }] }, 1],
    [{ query: 'q', snippets: [{ file_path: 'facts.txt', span: [11, 19] }] }, 1],
  ])('%j', async (question, intact) => expect((await scoreOf(question)).metrics.intact.value).toBe(intact));

  test.each([
    [{ passages: ['Tea is hot.'] }, 'more than once'],
    [{ passages: ['Rain.'] }, 'which its text does not hold'],
    [{ passages: [] }, 'has no passage'],
    [{ source: 'tales', passages: ['Ice'] }, 'needs the text "tales"'],
  ])('%j is refused', async (question, message) => expect(scoreOf(question)).rejects.toThrow(message));

  test('need their text', async () =>
    expect(scoreOf({ passages: ['Ice'] }, {})).rejects.toThrow('Name those with `text`'));
});
