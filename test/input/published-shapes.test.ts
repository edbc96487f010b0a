// Made-up files in the shapes of published corpora and of tools' exports.
import { expect, test } from 'vitest';
import { jsonLines } from '../support/folders.js';
import { read, scoreFiles } from '../support/reading.js';

const turn = { speaker: 'A', content: 'Yes.' };
const node = (text, start) => ({
  __data__: { id_: text, metadata: { file_name: 'a' }, text, start_char_idx: start, end_char_idx: start + text.length },
});

test.each([
  [
    'meetings with topic spans',
    'a.json',
    {
      topic_list: [
        { topic: 'x', relevant_text_span: [['0', '0']] },
        { topic: 'y', relevant_text_span: [['2', '2']] },
      ],
      meeting_transcripts: [turn, turn, turn, turn, turn],
    },
    { format: 'inclusive-spans' },
  ],
  [
    'Label Studio',
    'a.json',
    [
      {
        id: 'a',
        data: { text: 'Aa Bbb' },
        annotations: [
          { ground_truth: false, result: [{ value: { start: 0, end: 2 } }, { value: { start: 3, end: 6 } }] },
        ],
      },
    ],
  ],
  [
    "LlamaIndex's docstore",
    'a.json',
    { 'docstore/metadata': { u: {} }, 'docstore/data': { u: node('Bbb', 3), v: node('Aa', 0) } },
  ],
  [
    "unstructured's elements",
    'a.json',
    ['A a', 'Bb b'].map((text) => ({
      type: 'CompositeElement',
      element_id: text[0],
      text,
      metadata: { page_number: 1 },
    })),
  ],
  [
    'abstracts under `###` lines',
    'a.txt',
    '###123\nAIM\tOne.\nAIM\tTwo.\nEND\tSix.\nEND\tTen.\nEND\tAll.\n',
    { field: 1 },
  ],
  ['morphemes in a column', 'a.tsv', 'undid\tun @@did\n', { field: 2, separator: '@@' }],
])('%s', async (_, file, content, options) => {
  const [{ masses }] = await read(file, typeof content === 'string' ? content : JSON.stringify(content), options);
  expect(masses).toEqual([2, 3]);
});

test.each([
  ['a.tsv', 'cats\tcat @@s\nundo\tun @@do\n', { field: 2 }, 'Set `separator` to "@@"'],
  [
    'a.json',
    JSON.stringify({ data: ['A', 'B'].map((title) => ({ paragraphs: [{ context: 'x' }], title })) }),
    {},
    'format is not known',
  ],
  ['a.json', '{"segments": [[0, 0], [2, 4]]}', {}, 'With `inclusive-spans`, "a" is cut into 2 + 3 units'],
  ['a.txt', 'He died.\tFacts\n\nWe allow it.\tRuling\n', {}, 'format is not known'],
])('%s is not read in a way that any prediction would match: %s', async (file, text, options, message) => {
  await expect(read(file, text, options)).rejects.toThrow(message);
});

test("a media file's other lists are no rival predictions", async () => {
  const text = JSON.stringify({
    version: '1.2.0',
    streams: [{ start_time: '0.0' }],
    chapters: [{ start_time: '0.0' }, { start_time: '9.5' }],
  });
  expect((await scoreFiles({ 'gold.json': text, 'predicted.json': text })).metrics['near-f1'].value).toBe(1);
});

test('a document without spans has no boundary', async () => {
  const file = (label) => jsonLines([{ id: 1, text: 'Aa bb.', label }]);
  expect(
    (
      await scoreFiles({
        'gold.jsonl': file([
          [0, 2, 'X'],
          [3, 6, 'Y'],
        ]),
        'predicted.jsonl': file([]),
      })
    ).metrics.recall.value,
  ).toBe(0);
});

test('O among BIO tags is not ill-formed', async () => {
  const text = jsonLines([{ tags: ['O', 'B-LOC', 'I-LOC', 'O'] }]);
  expect((await scoreFiles({ 'gold.jsonl': text, 'predicted.jsonl': text })).notices).toEqual([]);
});
