import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { cli } from '../support/doors.js';
import { folderWith, jsonLines } from '../support/folders.js';

const GOLD = '{"id":"a","masses":[20,11]}\n{"id":"b","masses":[4]}\n';
const B = '{"id":"b","masses":[4]}\n';

async function refusal(folder, settings) {
  const { code, stdout, stderr } = await cli(folder, 'score', { gold: 'gold.jsonl', ...settings });
  expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
  expect(stderr).not.toMatch(/^\s+at |itself failed/m);
  return stderr;
}

test.each(
  [
    [
      'p.jsonl',
      `{"id":"a","masses":[20,8]}\n${B}`,
      /p\.jsonl:1: Document "a" has 28 units, but 31 units in gold \(gold\.jsonl:1\)/,
    ],
    ['p.jsonl', B, /gold\.jsonl:1: Document "a" has no prediction.*on-invalid/],
    ['p.jsonl', `${B}{"id":"a","masses":[31,0]}`, /p\.jsonl:2: Document "a" has 0 as item 2/],
    ['p.jsonl', `${B}{"id":"a","masses":[32,-1]}`, /p\.jsonl:2: .* -1 as item 2/],
    ['p.jsonl', `${B}{"id":"a","masses":[30.5,0.5]}`, /p\.jsonl:2: .* 30.5 as item 1/],
    ['p.jsonl', `${B}{"id":"a","masses":[]}`, /p\.jsonl:2: .* is empty/],
    ['p.jsonl', `${B}\n{"id":"a","masses":[31}`, /p\.jsonl:3: .*not valid JSON/],
    ['p.jsonl', `${B}{"masses":[31]}`, /p\.jsonl:2: .*nothing as its id/],
    ['p.jsonl', GOLD + B, /p\.jsonl:3: Document "b" is also at p\.jsonl:2/],
    ['p.json', '{"a": [31],\n"b": [4],\n"a": [1, 30]}', /p\.json:3: Document "a" is also at p\.json:1/],
    ['p.json', '{\n"a": [31],\n"b": [4, oops]\n}', /p\.json:3: Is not valid JSON/],
    [
      'p.json',
      '{"items": {"a": {"x": [31], "y": [31]}, "b": {"x": [4]}}}',
      /several systems: "x", "y".*`predicted-field`/,
    ],
    ['p.jsonl', '\n', /p\.jsonl: Holds no documents/],
    ['p.jsonl', '[31]\n[4]\n[5]\n', /3 predictions for 2 gold documents/],
    ['p.jsonl', '{"id":"a","masses":[32]}\n{"id":"b","masses":[5]}', /off by one.*`gaps`.*`ends`.*`starts`/],
    ['p.jsonl', '{"id":"a","spans":[[0,20],[15,31]]}', /p\.jsonl:1: .*must not overlap/],
    ['p.jsonl', '{"id":"a","offsets":[40]}', /p\.jsonl:1: .*boundary at 40, but 31 units/],
    ['p.jsonl', `${B}{"id":"a","masses":[2000000000,2000000000]}`, /p\.jsonl:2: .*limit of 2,147,483,647 units/],
    [
      'p.jsonl',
      'version https://git-lfs.github.com/spec/v1\noid sha256:ab\nsize 9\n',
      /p\.jsonl: Is a Git LFS pointer/,
    ],
    ['p.jsonl', `${B}<<<<<<< HEAD\n${B}=======\n${B}>>>>>>> topic\n`, /p\.jsonl:2: Holds merge conflict markers/],
    ['p.jsonl', Buffer.from(`${B}{"id":"caf\xe9"}`, 'latin1'), /p\.jsonl:2: .*not valid utf-8.*`charset`/],
    ['p.jsonl', Buffer.from(GOLD, 'utf16le'), /p\.jsonl:1: .*utf-16le/],
    ['p.jsonl.gz', gzipSync(GOLD).subarray(0, 30), /p\.jsonl\.gz: Is a damaged gzip file/],
    ['p.json', '['.repeat(100_000) + ']'.repeat(100_000), /p\.json:1: Is nested deeper than the limit/],
    ['p.csv', 'id,masses\nb,4\na,"20,11\n', /p\.csv:3: Has a misplaced quotation mark/],
    ['p.csv', 'id,masses,note\nb,4,\na,20,11,fine\n', /p\.csv:3: .*4 cells under 3 headings/],
    ['p.tsv', 'first\t20\t11\nsecond\t31\n', /p\.tsv:1: Has no header row/],
    ['p.txt', 'some words here\n', /p\.txt: .*No setting makes .* format is not known/],
  ].map(([file, content, message]) => ({ file, content, message })),
)('$message', async ({ file, content, message }) => {
  expect(await refusal(folderWith({ 'gold.jsonl': GOLD, [file]: content }), { predicted: file })).toMatch(message);
});

test('a glob that matches nothing', async () => {
  expect(await refusal(folderWith({ 'gold.jsonl': GOLD }), { predicted: 'out/*.jsonl' })).toContain(
    'No file matches "out/*.jsonl"',
  );
});

test('texts of different lengths are quoted where they first differ', async () => {
  const folder = folderWith({ 'gold.txt': '今天 天气 很 好\n走 吧\n', 'p.txt': '今天 气 很好\n走吧\n' });
  expect(await refusal(folder, { gold: 'gold.txt', predicted: 'p.txt', preset: 'sighan' })).toMatch(
    /p\.txt:1: .*"今天 天气 很 好".*"今天 气 很好"/,
  );
});

test('texts that differ in normalization are told so', async () => {
  const folder = folderWith({ 'gold.txt': 'un bon café\n', 'p.txt': 'un bon café\n'.normalize('NFD') });
  expect(await refusal(folder, { gold: 'gold.txt', predicted: 'p.txt', preset: 'sighan' })).toContain(
    'Unicode normalization',
  );
});

test('one cause is given once, with a count', async () => {
  const records = Array.from({ length: 50 }, (_, id) => ({ id, masses: id < 48 ? [-id] : [] }));
  const lines = await refusal(folderWith({ 'gold.jsonl': jsonLines(records) }), { predicted: 'gold.jsonl' });
  expect(lines.trim().split('\n')).toEqual([
    expect.stringMatching(
      /gold\.jsonl:1: Document "0" has 0 as item 1.* The same fault is in 47 more places\. The next is at gold\.jsonl:2\.$/,
    ),
    expect.stringMatching(
      /gold\.jsonl:49: Document "48" is empty.* The same fault is in 1 more place\. The next is at gold\.jsonl:50\.$/,
    ),
  ]);
});

test('files and gzip streams over 200 MB', async () => {
  const folder = folderWith({
    'gold.jsonl': GOLD,
    'p.jsonl': '',
    'p.jsonl.gz': Buffer.concat(Array(21).fill(gzipSync(Buffer.alloc(1e7)))),
  });
  truncateSync(join(folder, 'p.jsonl'), 200_000_001);
  for (const predicted of ['p.jsonl', 'p.jsonl.gz'])
    expect(await refusal(folder, { predicted })).toContain('limit of 200 MB');
});

test.each([
  ['800,000 documents', () => '[1,1]\n'.repeat(800_001)],
  ['20 million values', () => `{"id":"a","spans":[${'[0,1],'.repeat(5_100_000)}[1,2]]}`],
])('a side of over %s', async (limit, textOf) => {
  expect(await refusal(folderWith({ 'gold.jsonl': GOLD, 'p.jsonl': textOf() }), { predicted: 'p.jsonl' })).toContain(
    `limit of ${limit}`,
  );
});
