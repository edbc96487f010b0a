// Files as usual tools write them, each of a kind that is easy to misread.
import { gzipSync } from 'node:zlib';
import { parquetWriteBuffer } from 'hyparquet-writer';
import { describe, expect, test } from 'vitest';
import { cliJson } from '../support/doors.js';
import { valuesOf } from '../support/expectations.js';
import { jsonLines, repositoryWith, writeFiles } from '../support/folders.js';
import { read, scoreFiles } from '../support/reading.js';

const GOLD = {
  'gold.jsonl': jsonLines([
    { id: 'v2', masses: [2, 4] },
    { id: 'v10', masses: [4, 2] },
  ]),
};
const parquet = (columns, options) =>
  Buffer.from(
    parquetWriteBuffer({ columnData: Object.entries(columns).map(([name, data]) => ({ name, data })), ...options }),
  );
const f1Of = async (files, settings) => (await scoreFiles(files, { metrics: 'f1', ...settings })).metrics.f1.value;

describe('Parquet', () => {
  test("pairs by pandas' index of names", async () => {
    expect(
      await f1Of({
        ...GOLD,
        'predicted.parquet': parquet({ masses: ['4 2', '2 4'], __index_level_0__: ['v10', 'v2'] }),
      }),
    ).toBe(1);
  });

  test('in a folder that is partitioned by id', async () => {
    const files = {
      'predicted/doc_id=v2/part-0.parquet': parquet({ is_start: [1, 0, 1, 0, 0, 0] }),
      'predicted/doc_id=v%310/part-0.parquet': parquet({ is_start: [1, 0, 0, 0, 1, 0] }),
      'predicted/_SUCCESS': '',
    };
    expect(await f1Of({ ...GOLD, ...files })).toBe(1);
  });

  test('with a column that cannot be decoded is read, unless that column is needed', async () => {
    const withInterval = (name) =>
      parquet(
        { id: ['v2', 'v10'], masses: ['2 4', '4 2'], [name]: [new Uint8Array(12), new Uint8Array(12)] },
        {
          schema: [
            { name: 'root', num_children: 3 },
            ...['id', 'masses'].map((key) => ({
              name: key,
              type: 'BYTE_ARRAY',
              converted_type: 'UTF8',
              repetition_type: 'REQUIRED',
            })),
            {
              name,
              type: 'FIXED_LEN_BYTE_ARRAY',
              type_length: 12,
              converted_type: 'INTERVAL',
              repetition_type: 'REQUIRED',
            },
          ],
        },
      );
    expect(await f1Of({ ...GOLD, 'predicted.parquet': withInterval('took') })).toBe(1);
    await expect(f1Of({ ...GOLD, 'predicted.parquet': withInterval('predicted') })).rejects.toThrow(
      '"predicted" that cannot be decoded',
    );
  });

  test('that expands past the limit is refused', async () => {
    const columnData = [{ name: 'text', data: Array(3000).fill('a'.repeat(100_000)), encoding: 'RLE_DICTIONARY' }];
    const file = Buffer.from(
      parquetWriteBuffer({ columnData, codec: 'GZIP', compressors: { GZIP: gzipSync }, statistics: false }),
    );
    expect(file.length).toBeLessThan(50_000);
    await expect(read('a.parquet', file)).rejects.toThrow('limit of 200 MB');
  });
});

test.each([
  [
    'a float32 at the threshold',
    [
      [0, Math.fround(0.7), 0, 0, 0, 0],
      [0, 0.69, 0, Math.fround(0.7), 0, 0],
    ],
    'ends',
  ],
  [
    'an object of lists',
    [
      { start: [0, 2], end: [2, 6] },
      { start: [0, 4], end: [4, 6] },
    ],
    'entities',
  ],
])('%s', async (_, values, key) => {
  const predicted = jsonLines(['v2', 'v10'].map((id, at) => ({ id, [key]: values[at] })));
  expect(await f1Of({ ...GOLD, 'predicted.jsonl': predicted }, { threshold: 0.7 })).toBe(1);
});

test('`separator` splits the one column of a table that holds it', async () => {
  expect(await read('a.tsv', 'id\tword\tparts\na\tunkind\tun+kind\n', { separator: '+' })).toEqual([
    { id: 'a', masses: [2, 4] },
  ]);
});

test('records without ids are refused if their texts stand in another order', async () => {
  const rows = ['We go home now.,2 2', 'It is too late.,1 3'];
  const files = {
    'gold.csv': ['src,masses', ...rows].join('\n'),
    'predicted.csv': ['src,masses', ...rows.toReversed()].join('\n'),
  };
  await expect(scoreFiles(files)).rejects.toThrow('same values of "src" as gold, but in another order');
});

test("predictions without ids may hold one another's gold", async () => {
  const files = { 'gold.csv': 'masses\n1 2 3\n3 2 1\n', 'predicted.csv': 'masses\n3 2 1\n1 2 3\n' };
  expect(await f1Of(files)).toBe(0.5);
});

test("offsets into another text than gold's are refused", async () => {
  const side = (text, offset) => jsonLines([{ id: 'a', text, offsets: [offset] }]);
  const files = {
    'gold.jsonl': side('The old man ran. He fell.', 17),
    'predicted.jsonl': side('The man ran. He fell.', 13),
  };
  await expect(scoreFiles(files)).rejects.toThrow('first difference is at character 5');
});

test.each([
  ['\n', [17, 32]],
  ['\r\n', [17, 32]],
  ['\r\n', [16, 30]],
])('a cell with CRLF in a table whose rows end in %j takes the offsets %j', async (end, offsets) => {
  const sentences = ['Boil the water.', 'Add the rice.', 'Wait a while.'];
  const gold = `id,text,offsets${end}a,"${sentences.join('\r\n')}","${offsets.join()}"${end}`;
  expect(await f1Of({ 'gold.csv': gold, 'predicted.jsonl': jsonLines([{ id: 'a', chunks: sentences }]) })).toBe(1);
});

test("Haystack's notes on overlap are no segmentation", async () => {
  const rows = ['ab', 'c'].map((content, at) => ({
    id: content,
    content,
    file_path: 'a',
    split_id: at,
    _split_overlap: [{ range: [0, 1] }],
  }));
  expect(await read('a.jsonl', jsonLines(rows))).toEqual([{ id: 'a', masses: [2, 1] }]);
});

test("yt-dlp's descriptions without chapters are left out of gold", async () => {
  const files = {
    'gold/A [a].description': '0:00 One\n1:30 Two',
    'gold/B [b].description': 'Thanks!',
    'gold/C [c].description': '',
  };
  expect(await scoreFiles({ ...files, 'predicted.json': '{"a": [90]}' })).toMatchObject({
    documentCount: 1,
    notices: expect.arrayContaining(['2 videos without chapters, left out of gold.']),
  });
});

describe('Markdown', () => {
  test.each([
    ['+++\n# note\ntitle = "x"\n+++\n# A\nb\n', [20, 3]],
    ['---\nIntro.\n\n# A\nb\n\n---\n# C\n', [9, 6, 2]],
  ])('%j', async (text, masses) => expect(await read('a.md', text)).toEqual([{ id: 'a', masses }]));

  const files = {
    'gold/a.md': '# A\nb\n# C\n',
    'gold/README.md': '# D\ne\n# F\n',
    'predicted.jsonl': '{"id":"a","chunks":["# A\\nb","# C"]}',
  };
  test('a README without a prediction is no document, unless a glob of Markdown files matches it', async () => {
    const notices = ['A README without a prediction is left out of gold: "gold/README.md".'];
    expect(await scoreFiles(files)).toMatchObject({ documentCount: 1, notices });
    await expect(scoreFiles(files, { gold: 'gold/**/*.md' })).rejects.toThrow(
      /"README" has no prediction.*its folder and not a glob/,
    );
  });

  test('the gate fails if the predictions stop naming a README', async () => {
    const ofReadme = '\n{"id":"README","chunks":["# D\\ne","# F"]}';
    const cwd = repositoryWith({ ...files, 'predicted.jsonl': files['predicted.jsonl'] + ofReadme });
    writeFiles(cwd, files);
    const { suite } = await cliJson(cwd, 'check', {
      gold: 'gold',
      predicted: 'predicted.jsonl',
      'baseline-ref': 'HEAD',
    });
    expect(suite.status).toBe('failed');
  });

  test('in a folder that holds only READMEs, each is a document', async () => {
    const readmes = { 'gold/x/README.md': '# A\nb\n# C\n', 'gold/y/README.md': '# A\nb\n# C\n' };
    const predicted = (...folders) => ({
      'predicted.jsonl': jsonLines(folders.map((folder) => ({ id: `${folder}/README`, chunks: ['# A b', '# C'] }))),
    });
    expect((await scoreFiles({ ...readmes, ...predicted('x', 'y') })).documentCount).toBe(2);
    await expect(scoreFiles({ ...readmes, ...predicted('x') })).rejects.toThrow('"y/README" has no prediction');
  });

  test.each([[[14, 28]], [[12, 24]]])('with CRLF takes the offsets %j, whichever way they count', async (offsets) => {
    const predicted = jsonLines([{ id: 'gold', offsets }]);
    expect(
      await f1Of({ 'gold.md': '# Tent\r\nPegs\r\n# Lamp\r\nFuel\r\n# Food\r\nRice\r\n', 'predicted.jsonl': predicted }),
    ).toBe(1);
  });
});

describe('questions', () => {
  test.each([[[21, 31]], [[18, 27]]])('find the passage %j in text with CRLF', async (span) => {
    const files = {
      'docs/a.txt': 'Boil.\r\nStir.\r\nWait.\r\nServe\r\nhot and eat.',
      'gold.jsonl': jsonLines([{ question: 'q', source: 'a', passages: [span] }]),
      'predicted.jsonl': jsonLines([{ id: 'a', chunks: ['Boil. Stir. Wait.', 'Serve hot', 'and eat.'] }]),
    };
    expect((await scoreFiles(files, { text: 'docs' })).metrics.intact.value).toBe(1);
  });

  test("in SQuAD's rows carry their context, and one without an answer is left out", async () => {
    const row = (id, title, context, text) => ({
      id,
      title,
      context,
      question: 'q',
      answers: { text, answer_start: text.map((each) => context.indexOf(each)) },
    });
    const gold = [
      row(1, 'Tea', 'Boil it. Steep it.', ['Steep it', 'Steep it']),
      row(2, 'Tea', 'Boil it. Steep it.', []),
      row(3, 'Ice', 'It is cold.', ['is cold']),
    ];
    const predicted = [
      { title: 'Ice', chunks: ['It is', 'cold.'] },
      { title: 'Tea', chunks: ['Boil it.', 'Steep it.'] },
    ];
    expect(await scoreFiles({ 'gold.jsonl': jsonLines(gold), 'predicted.jsonl': jsonLines(predicted) })).toMatchObject({
      documentCount: 2,
      notices: ['1 question without an answer, left out.'],
      metrics: { intact: { value: 0.5 } },
    });
  });

  test("a LlamaIndex docstore's source documents are no chunks, and can be the `text`", async () => {
    const node = (type, text) => ({ __type__: type, __data__: { metadata: { file_name: 'a.txt' }, text } });
    const store = JSON.stringify({
      'docstore/data': { u: node('4', 'Boil it. Steep it.'), v: node('1', 'Boil it. Steep'), w: node('1', 'it.') },
    });
    const files = {
      'gold.jsonl': jsonLines(
        ['Boil it', 'Steep it'].map((quote) => ({ question: 'q', source: 'a.txt', passages: [quote] })),
      ),
      'predicted.json': store,
    };
    expect((await scoreFiles(files, { text: 'predicted.json' })).metrics.intact.value).toBe(0.5);
  });
});

describe("a language model's answers", () => {
  const gold = { 'gold.jsonl': jsonLines(['a', 'b'].map((id) => ({ id, duration: 600, times: [90] }))) };
  const ANSWER = '{"chapters": [{"start": "0:00", "title": "A"}, {"start": "1:30", "title": "B"}]}';
  const EXCUSED = { onInvalid: 'unsegmented', metrics: 'near-recall' };

  test.each([
    ['b.json', '[]', 0],
    ['b.json', '```json\n[]\n```', 0],
    ['b.json', 'I cannot help with that.', 0.5],
    ['b.txt', 'I cannot help with that.', 0.5],
    ['b.json', '', 0.5],
    ['b.json', ANSWER.replace('}]', '},]'), 0.5],
    ['b.json', `Here:\n\`\`\`json\n${ANSWER.slice(0, -9)}`, 0.5],
    ['b.json', '{"chapters": [\n{"start": "0:00"},\n{"start": "1:30"}\n', 0.5],
    ['b.jsonl', ANSWER.slice(0, -9), 0.5],
  ])('%s holding %j has no chapter, and makes `invalid` %s', async (name, text, invalid) => {
    const files = {
      ...gold,
      'predicted/a.md': `Sure:\n\`\`\`json\n${ANSWER}\n\`\`\`\nEnjoy.`,
      [`predicted/${name}`]: text,
    };
    expect(valuesOf(await scoreFiles(files, EXCUSED))).toEqual({ 'near-recall': 0.5, invalid });
    const unexcused = await scoreFiles(files).then(
      () => undefined,
      ({ problems }) => problems[0].file,
    );
    expect(unexcused).toBe(invalid > 0 ? `predicted/${name}` : undefined);
  });

  test('a broken file that is named after no document is never excused', async () => {
    const files = { ...gold, 'predicted/a.json': ANSWER, 'predicted/rest.json': '{"b": [9' };
    await expect(scoreFiles(files, EXCUSED)).rejects.toThrow('rest.json');
  });

  test('broken JSON in a string is not repaired', async () => {
    const predicted = jsonLines([
      { id: 'a', response: ANSWER },
      { id: 'b', response: '[{"start": "0:00"}, {"start": "1:30"},]' },
    ]);
    expect(valuesOf(await scoreFiles({ ...gold, 'predicted.jsonl': predicted }, EXCUSED))).toEqual({
      'near-recall': 0.5,
      invalid: 0.5,
    });
  });

  test("an answer may stand in an API's list of choices", async () => {
    const predicted = jsonLines(['a', 'b'].map((id) => ({ id, choices: [{ message: { content: ANSWER } }] })));
    const suite = await scoreFiles(
      { ...gold, 'predicted.jsonl': predicted },
      { predictedField: 'choices.message.content' },
    );
    expect(valuesOf(suite)['near-f1']).toBe(1);
  });

  test('a field that is set need not be in the answers that are bare lists', async () => {
    const files = { ...gold, 'predicted/a.json': ANSWER, 'predicted/b.json': ANSWER.slice(13, -1) };
    expect(valuesOf(await scoreFiles(files, { predictedField: 'chapters' }))['near-f1']).toBe(1);
  });
});

describe('input of an extreme size or depth gives a result or an error about the file', () => {
  const deep = (opening, closing) => opening.repeat(100_000) + '1' + closing.repeat(100_000);
  test.each([
    [
      'a.csv',
      () =>
        `video_id,start,title,duration\n${Array.from({ length: 200_000 }, (_, at) => `a,${at}.5,T,300000\n`).join('')}`,
      true,
    ],
    ['a.csv', () => `id,chunks\na,"['${'word \\n'.repeat(1_700_000)}', 'b']"\n`, true],
    ['a.jsonl', () => `{"id":"a","masses":[2,4],"loss":NaN,"note":"${'a\\n\\"'.repeat(3_000_000)}"}\n`, true],
    ['a.jsonl', () => `{"id":"a","labels":${deep('[', ']')}}\n`.repeat(2), false],
    ['a.jsonl', () => `{"id":"a","chunks":[${deep('{"metadata":', '}')}]}\n`.repeat(2), false],
    ['a.jsonl', () => '{"doc_id":"a","label":{"toString":1}}\n'.repeat(2), false],
    ['a.jsonl', () => '{"id":"a","labels":[{"toString":1},"x"]}\n', false],
  ])('case %#', async (file, textOf, isSound) => {
    const outcome = await read(file, textOf()).catch((error) => error);
    expect(outcome).toMatchObject(isSound ? [{ id: 'a' }] : { name: 'SegEvalError', problems: [{ file }] });
  });
});
