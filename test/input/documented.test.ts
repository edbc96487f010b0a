import { expect, test } from 'vitest';
import { RECORD_FORMAT_NAMES } from '../../src/input/decode/encodings/record-formats.js';
import { LAYOUT_NAMES } from '../../src/input/decode/layouts/text-layouts.js';
import { folderWith, readProject } from '../support/folders.js';
import { readCorpus } from '../support/library.js';

const page = readProject('docs/formats.md');
const values = Array.from(page.matchAll(/^\| `([\w-]+)` \| `([["].*?)` \|/gm), ([, format, value]) => ({
  format,
  value,
}));
const files = Array.from(page.matchAll(/^```text (file=.*)\n([^]*?)^```/gm), ([, info, text]) => ({ info, text }));

test('the page shows every format', () => {
  expect(values.map(({ format }) => format)).toEqual(RECORD_FORMAT_NAMES.filter((name) => name !== 'times'));
  expect(files.length).toBeGreaterThanOrEqual(LAYOUT_NAMES.length + 7);
  for (const name of LAYOUT_NAMES) expect(page).toMatch(new RegExp(`^\\|[^|]*\`${name}\``, 'm'));
});

test.each(values)('$format, known by its key or by the setting, in JSON and in a cell', async ({ format, value }) => {
  const cwd = folderWith({
    'keyed.jsonl': `{"id": "a", "${format}": ${value}, "length": 6}\n`,
    'named.jsonl': `{"id": "a", "output": ${value}, "length": 6}\n`,
    'cell.csv': `id,length,${format}\na,6,"${value.replace(/^"|"$/g, '').replaceAll('"', '""')}"\n`,
  });
  for (const [file, options] of [['keyed.jsonl'], ['named.jsonl', { format }], ['cell.csv']]) {
    expect(await readCorpus(file, { cwd, ...options }), file).toEqual([{ id: 'a', masses: [2, 3, 1] }]);
  }
});

test.each(files)('$info', async ({ info, text }) => {
  const { file, ...options } = Object.fromEntries(info.split(' ').map((pair) => pair.split('=')));
  expect(await readCorpus(file, { cwd: folderWith({ [file]: text }), ...options })).toMatchObject([
    { id: 'a', masses: [2, 3, 1] },
  ]);
});
