import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { jsonLines } from '../support/folders.js';
import { convert } from '../support/library.js';
import { read, scoreFiles } from '../support/reading.js';

const TWO = [
  { id: 'a', masses: [2, 3, 1] },
  { id: 'b', masses: [4] },
];

describe('files as people save them', () => {
  const samples = {
    'a.csv': 'id,masses\na,"2,3,1"\nb,4\n',
    'a.jsonl': jsonLines(TWO),
    'a.json': JSON.stringify({ a: [2, 3, 1], b: [4] }, null, 2),
  };
  const savings = {
    'a byte order mark': (text) => `\ufeff${text}`,
    'UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
    'big-endian UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
    CRLF: (text) => text.replaceAll('\n', '\r\n'),
    'mixed line ends': (text) => text.replace('\n', '\r').replace('\n', '\r\r\n'),
    'no final newline': (text) => text.trimEnd(),
    'blank lines': (text) => `\n${text.replaceAll('\n', '\n \n')}`,
    '3.0 for 3': (text) => text.replace('3', '3.0'),
    gzip: gzipSync,
  };
  test.each(Object.keys(savings))('%s', async (saving) => {
    for (const [file, text] of Object.entries(samples))
      expect(await read(file, savings[saving](text)), file).toEqual(TWO);
  });

  test.each([
    ['semicolons', 'id;masses\na;2,3,1\nb;4\n'],
    ['header case and padding', ' ID , Masses \n a , "2, 3, 1"\n b , 4 \n'],
    ['a title and trailing cells', 'Run 7, final,,\n,,\nid,masses,,\na,2 3 1,,\nb,4,,\n,,,\n'],
    ['notes above the header', 'Name,Run 7\nYear,2026\nid,masses\na,2 3 1\nb,4\n'],
    ['full-width digits', 'id,masses\na,２ ３ １\nb,４\n'],
    ['a separator hint', 'sep=;\nid;masses\na;2 3 1\nb;4\n'],
    ['an unquoted list', 'id,masses\na,2,3,1\nb,4\n'],
    ["pandas's index and Python's lists", ',doc_id,lengths\n0,a,"[2, 3, 1]"\n1,b,"(4,)"\n'],
    ["numpy's lists", 'id,masses\na,[2 3 1]\nb,[4]\n'],
    ['a repeated header', 'id,masses\na,2 3 1\nid,masses\nb,4\n'],
    ['columns of its own naming', 'episode,scenes\na,2 3 1\nb,4\n'],
    ['a note over two lines', 'id,note,masses\na,"one\ntwo",2 3 1\nb,,4\n'],
  ])('a table with %s', async (_, text) => expect(await read('a.csv', text)).toEqual(TWO));

  test("segeval's TSV under a title, padded by a spreadsheet", async () => {
    const text = 'Study 4\t\t\t\n# Exported: 2015-06-10\n\nCoder\tMasses\t\t\nx\t2\t3\t1\ny\t6\t\t\n';
    expect((await read('a.tsv', text)).map(({ masses }) => masses)).toEqual([[2, 3, 1], [6]]);
  });

  test('a lone record of words', async () => {
    expect(await read('a.jsonl', '{"id":"a","text":"今天 开"}', { format: 'words' })).toEqual([
      { id: 'a', masses: [2, 1] },
    ]);
  });

  test('a charset', async () => {
    const bytes = Buffer.from([0xbd, 0xf1, 0xcc, 0xec, 0x20, 0xbf, 0xaa]);
    expect(await read('a.txt', bytes, { format: 'words', charset: 'gb18030' })).toEqual([{ id: 'a', masses: [2, 1] }]);
  });

  test('any whitespace between words', async () => {
    expect(await read('a.txt', ' 𠮷野  家\u3000です\t\n', { format: 'words' })).toEqual([
      { id: 'a', masses: [2, 1, 2] },
    ]);
  });
});

describe('detection', () => {
  const flagged = (count, to) =>
    jsonLines(Array.from({ length: count }, (_, id) => ({ id, labels: convert([2, 3, 2], { to }) })));

  test.each(['ends', 'starts'])('20 documents show that labels are %s, and 19 do not', async (format) => {
    expect((await read('a.jsonl', flagged(20, format)))[19]).toEqual({ id: '19', masses: [2, 3, 2] });
    await expect(read('a.jsonl', flagged(19, format))).rejects.toThrow('Set `format` to');
  });

  test.each([
    [{ sentences: ['a', 'b', 'c'], labels: [0, 1] }, [2, 1]],
    [{ segments: [2, 1] }, [2, 1]],
    [
      {
        segments: [
          [0, 2],
          [2, 3],
        ],
      },
      [2, 1],
    ],
    [
      {
        segments: [
          { begin: 0, length: 2 },
          { begin: 2, length: 1 },
        ],
      },
      [2, 1],
    ],
    [{ segments: ['a b', ' c'] }, [2, 1]],
    [{ chunks: [['x', 'y'], ['z']] }, [2, 1]],
    [{ segmentIds: ['intro', 'intro', 'end'] }, [2, 1]],
    [{ labels: ['B', 'I', 'B'] }, [2, 1]],
    [
      {
        starts: [
          ['hi', '-1'],
          ['so', 0],
          ['bye', true],
        ],
      },
      [2, 1],
    ],
    [{ ends: [-100, 0, 1, -100, 0] }, [2, 1]],
    [{ labels: ['B-SEG', 'I-SEG', 'B-SEG'] }, [2, 1]],
    [{ starts: ['B', 'O', 'B'] }, [2, 1]],
    [{ ends: ['no', 'yes', 'no'] }, [2, 1]],
    [{ offsets: [0, 2, 3], length: 3 }, [2, 1]],
    [{ masses: [1, 1, 2], scores: [0.5, 0.25, 0.1], label: 'news' }, [1, 1, 2]],
  ])('%j', async (record, masses) =>
    expect(await read('a.jsonl', jsonLines([{ id: 'a', ...record }]))).toEqual([{ id: 'a', masses }]),
  );

  test.each([
    [{ boundaries: [2, 5], length: 6 }, '`offsets` or `last-units`'],
    [{ output: [1, 1, 2, 2, 3] }, '`positions` or `masses`'],
    [{ positions: [3, 7, 12], length: 20 }, 'Set `format` to `offsets` or `last-units`.'],
    [{ boundary_positions: [3, 7, 12] }, 'If they are offsets, give each record its `length` first'],
    [{ tags: ['B', 'O', 'O', 'B'] }, '`starts` or `tags`'],
    [{ labels: ['B', 'O', 'O', 'B'] }, '`gaps` or `ends` or `starts`'],
    [{ topics: [3, 3, 1, 1, 2] }, '`positions` or `masses`'],
    [{ output: '01001' }, '`gaps` or `ends` or `starts`'],
    [
      {
        segments: [
          [0, 1],
          [2, 4],
        ],
      },
      '`inclusive-spans` or `spans`',
    ],
    [{ output: [['x', 'y'], ['z']] }, 'a format that is not recognised'],
    [{ first: [2, 3], second: [5, 7] }, 'Set `field` to "first" or "second"'],
  ])('%j is in doubt', async (record, message) => {
    await expect(read('a.jsonl', jsonLines([{ id: 'a', ...record }]))).rejects.toThrow(message);
  });

  test('one `format` for both sides cannot turn ends into starts', async () => {
    const files = { 'gold.jsonl': '{"ends": [0, 1, 0, 1]}', 'predicted.jsonl': '{"labels": [1, 0, 1, 0]}' };
    await expect(scoreFiles(files, { format: 'starts' })).rejects.toThrow('says ends, while `format` says starts');
    expect((await scoreFiles(files, { predictedFormat: 'starts' })).metrics.b.value).toBe(1);
  });

  test.each([
    [{ model: [6] }, { model: [2, 2] }],
    [{ model_cuts: [1] }, { model_cuts: [] }],
    [{ result: { masses: [6] } }, { result: { masses: [4] } }],
    [{ output: null }, { output: 'Error: out of memory' }],
    [{ prediction: null }, { prediction: 'timeout' }],
  ])('a copy of gold beside %j is not taken for the predictions', async (...outputs) => {
    const files = {
      'gold.jsonl': jsonLines(TWO),
      'predicted.jsonl': jsonLines(TWO.map((record, at) => ({ ...record, ...outputs[at] }))),
    };
    await expect(scoreFiles(files)).rejects.toThrow(/"masses".*`predicted-field`/);
  });

  test('numbers that rise in 20 documents may be offsets', async () => {
    const text = jsonLines(Array.from({ length: 20 }, (_, id) => ({ id, output: [2, 5, 9 + id], length: 40 })));
    await expect(read('a.jsonl', text)).rejects.toThrow('`offsets` or `last-units` or `masses`');
  });

  test('rows that nothing groups are one document', async () => {
    const files = {
      'gold.csv': 'sent_id,topic_id\n1,1\n2,1\n3,2\n',
      'predicted.csv': 'sent_id,topic_id\n1,1\n2,2\n3,2\n',
    };
    expect(await scoreFiles(files)).toMatchObject({
      documentCount: 1,
      metrics: { f1: { value: 0 }, b: { value: 0.5 } },
    });
  });

  test('words in a table are read from their column', async () => {
    const files = {
      'gold.tsv': 'id\ttext\n1\t今天 , 开\n2\t我 爱\n',
      'predicted.tsv': 'id\ttext\n2\t我爱\n1\t今天,开\n',
    };
    expect(await scoreFiles(files, { preset: 'sighan' })).toMatchObject({
      documentCount: 2,
      metrics: { 'span-f1': { value: 0 } },
    });
  });

  test("Python's NaN beside the segmentation is no fault", async () => {
    expect(
      await read('a.jsonl', '{"id": "NaN", "masses": [2], "loss": NaN}\n{"id": "b", "masses": [3], "loss": -Infinity}'),
    ).toEqual([
      { id: 'NaN', masses: [2] },
      { id: 'b', masses: [3] },
    ]);
  });
});

describe('one file with both sides', () => {
  test.each([
    ['gold.jsonl', '{"labels": "BEBME", "predictions": "BMMME"}', {}],
    ['gold.csv', 'id,human,model\na,2 3,5\nb,2 2,4\n', { predictedField: 'model' }],
    ['gold.tsv', 'Coder\tMasses\nfirst\t2\t3\nmodel\t5\n', { predictedField: 'model' }],
  ])('%s', async (file, text, settings) => {
    expect((await scoreFiles({ [file]: text }, { predicted: file, ...settings })).metrics.b.value).toBe(0);
  });
});

describe('pairing', () => {
  const ids = (...names) => jsonLines(names.map((id, at) => ({ id, masses: [2, 3 + at] })));

  test('7 is "7", accents are normalized, and __proto__ is an id', async () => {
    const files = {
      'gold.jsonl': ids(7, '007', 'é', '__proto__'),
      'predicted.json': '{"__proto__":[2,6],"e\u0301":[2,5],"007":[2,4],"7":[2,3]}',
    };
    expect(await scoreFiles(files)).toMatchObject({ documentCount: 4, notices: [], metrics: { b: { value: 1 } } });
  });

  test('folders pair by path, whatever the extension, and strays are skipped', async () => {
    const files = {
      'gold/x/a.tsv': 'coder_type\ngolden\t2\t3\n',
      'gold/y/a.ref': 'one\n==========\ntwo\nthree\n',
      'gold/README.md': '# Notes',
      'gold/.DS_Store': '\0',
      'predicted/x/a.json': '[2, 3]',
      'predicted/y/a.json.gz': gzipSync('{"masses": [1, 2]}'),
    };
    expect(await scoreFiles(files)).toMatchObject({ documentCount: 2, metrics: { b: { value: 1 } } });
  });

  test('an id under another name still pairs, and its duplicates are reported', async () => {
    const file = (key, ...names) =>
      jsonLines(names.map((name) => ({ [key]: name, masses: name === 'a' ? [2, 4] : [4, 2] })));
    expect(
      (await scoreFiles({ 'gold.jsonl': file('uid', 'a', 'b'), 'predicted.jsonl': file('uid', 'b', 'a') })).metrics.b
        .value,
    ).toBe(1);
    const files = {
      'gold.jsonl': file('article_id', 'a', 'b', 'c'),
      'predicted.jsonl': file('article_id', 'b', 'a', 'a'),
    };
    await expect(scoreFiles(files)).rejects.toThrow('"a" is also at');
  });

  test('shards without ids join in natural order', async () => {
    const files = {
      'gold.jsonl': '[2,3]\n[4,4]\n[9]\n',
      's-2.jsonl': '[2,3]\n[4,4]\n',
      's-10.jsonl': '[9]\n',
      's-11.jsonl': '',
    };
    expect(await scoreFiles(files, { predicted: 's-*.jsonl' })).toMatchObject({
      documentCount: 3,
      metrics: { b: { value: 1 } },
    });
  });

  test('offsets take their length from gold', async () => {
    const files = {
      'gold.jsonl': jsonLines(TWO),
      'predicted.jsonl': jsonLines([
        { id: 'b', offsets: [] },
        { id: 'a', offsets: [2, 5, 6] },
      ]),
    };
    expect((await scoreFiles(files)).metrics.b.value).toBe(1);
  });
});

describe('notices', () => {
  test.each([
    ['{"id": "a", "spans": [[0, 1], [2, 5], [5, 6]]}', '1 predicted document with units that no span covers'],
    ['{"id": "a", "tags": "BEMMES"}', '1 predicted document with ill-formed tag sequences'],
    [
      '{"id": "a", "chunks": ["ab", "cdX", "f"]}',
      "1 predicted document with the length of gold's text, but other characters",
    ],
    [
      '{"id": "a", "masses": [2, 3, 1]}\n{"id": "z", "masses": [1]}',
      '1 prediction for documents outside gold, not scored: "z"',
    ],
  ])('%s', async (predicted, notice) => {
    const suite = await scoreFiles({
      'gold.jsonl': '{"id": "a", "chunks": ["ab ", "cde", "f"]}',
      'predicted.jsonl': predicted,
    });
    expect([suite.metrics.b.value, suite.notices]).toEqual([1, [expect.stringContaining(notice)]]);
  });

  test('`on-invalid: unsegmented` scores what is missing or unusable as one segment', async () => {
    const gold = jsonLines(['a', 'b', 'c', 'd', 'e'].map((id) => ({ id, masses: [3, 3] })));
    const predicted =
      '{"id":"a","masses":[3,3]}\n{"id":"b","masses":[3,9]}\n{"id":"c","error":"timeout"}\n{"id":"d","mas\n';
    const { metrics, notices } = await scoreFiles(
      { 'gold.jsonl': gold, 'predicted.jsonl': predicted },
      { onInvalid: 'unsegmented' },
    );
    expect([metrics.recall.value, notices[0]]).toEqual([
      0.2,
      expect.stringContaining('4 documents with a missing or unusable'),
    ]);
  });
});
