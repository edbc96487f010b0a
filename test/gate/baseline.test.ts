import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { sampleCorpus } from '../support/corpora.js';
import { cli, cliJson } from '../support/doors.js';
import { near, valuesOf } from '../support/expectations.js';
import {
  commit,
  folderWith,
  git,
  jsonLines,
  parseLines,
  ROOT,
  readProject,
  repositoryWith,
  writeFiles,
} from '../support/folders.js';

const { gold, good, bad } = sampleCorpus(40);
const SIDES = { gold: 'gold.jsonl', predicted: 'predicted.jsonl' };
const WITH_FILE = { ...SIDES, baseline: 'seg-eval.baseline.json' };
const baselineIn = (folder) => readFileSync(join(folder, WITH_FILE.baseline), 'utf8');
const edit = (text, change) => jsonLines(change(parseLines(text)));

async function withBaseline() {
  const folder = folderWith({ 'gold.jsonl': gold, 'predicted.jsonl': good });
  expect((await cli(folder, 'baseline', SIDES)).code).toBe(0);
  return folder;
}

test('the same input in any order writes the same bytes, a line a document in id order', async () => {
  const folder = await withBaseline();
  const first = baselineIn(folder);
  writeFiles(folder, { 'gold.jsonl': edit(gold, (records) => records.toReversed()) });
  await cli(folder, 'baseline', SIDES);
  expect(baselineIn(folder)).toBe(first);
  expect(first.match(/(?<=^ {4}\{"id":")[^"]+/gm)).toEqual(
    parseLines(gold)
      .map(({ id }) => id)
      .sort(),
  );
  expect(JSON.parse(first).documents[0].masses).toEqual(parseLines(good)[0].masses);
});

test.each(readdirSync(join(ROOT, '__fixtures__/baselines')))('the released sample %s opens whole', async (version) => {
  const folder = join(ROOT, '__fixtures__/baselines', version);
  const { code, suite } = await cliJson(folder, 'check', WITH_FILE);
  const recorded = JSON.parse(baselineIn(folder));
  expect(code).toBe(0);
  expect(suite.comparison).toMatchObject({
    compared: recorded.documents.length,
    gold: { added: 0, removed: 0, edited: 0 },
  });
  // These were written when padding and spaces were units, and when chapters' edges and headings were read otherwise.
  const scores = /padded|spans|edges|headings/.test(version) ? valuesOf(suite) : recorded.scores;
  expect(valuesOf(suite, 'baseline')).toMatchObject(near(scores));
  expect(new Set(Object.values(valuesOf(suite, 'verdict')))).toEqual(new Set(['unchanged']));
});

test('a baseline still opens after a formatter has sorted and spread it, in any charset of the data', async () => {
  const folder = await withBaseline();
  const sorted = Object.fromEntries(
    Object.entries(JSON.parse(baselineIn(folder))).sort(([a], [b]) => a.localeCompare(b)),
  );
  writeFiles(folder, {
    [WITH_FILE.baseline]: `\ufeff${JSON.stringify(sorted, null, 4).replaceAll('\n', '\r\n')}`,
    'predicted.jsonl': bad,
  });
  expect((await cliJson(folder, 'check', WITH_FILE, { charset: 'gb18030' })).suite).toMatchObject({
    status: 'failed',
    comparison: { compared: 40 },
  });
});

describe('changed gold', () => {
  test('corrected gold, new metrics and new settings are no change in the model', async () => {
    const folder = await withBaseline();
    writeFiles(folder, {
      'gold.jsonl': edit(gold, (records) =>
        records.map((each, at) => (at < 3 ? { ...each, masses: each.masses.toReversed() } : each)),
      ),
    });
    const { code, suite } = await cliJson(folder, 'check', WITH_FILE, { metrics: 'all', window: 7 });
    expect([code, suite.comparison.gold.edited]).toEqual([0, 3]);
    expect(new Set(Object.values(valuesOf(suite, 'delta')))).toEqual(new Set([0]));
  });

  test.each([
    [4, 'passed'],
    [5, 'failed'],
  ])('with %i of 40 documents uncompared the gate has %s', async (lost, status) => {
    const folder = await withBaseline();
    const change = (records) => [{ id: 'new', masses: [4, 4] }, { id: 'doc-0', masses: [999] }, ...records.slice(lost)];
    writeFiles(folder, { 'gold.jsonl': edit(gold, change), 'predicted.jsonl': edit(good, change) });
    const { suite } = await cliJson(folder, 'check', WITH_FILE);
    expect(suite).toMatchObject({
      status,
      comparison: { compared: 40 - lost, gold: { added: 1, removed: lost - 1, edited: 1 } },
    });
    expect(suite.notices[0]).toContain(`1 document added, ${lost - 1} documents removed, 1 document edited`);
    expect([suite.metrics.b.delta, suite.advice.at(-1)]).toEqual([
      0,
      expect.stringContaining('run `seg-eval baseline'),
    ]);
  });

  test('without ids, documents that have moved are compared with themselves', async () => {
    const lines = (from) => jsonLines(Array.from({ length: 20 }, (_, at) => ({ masses: [from + at, 40 - from - at] })));
    const folder = folderWith({ 'gold.jsonl': lines(2), 'predicted.jsonl': lines(2) });
    await cli(folder, 'baseline', SIDES);
    writeFiles(folder, { 'gold.jsonl': lines(1), 'predicted.jsonl': lines(1) });
    expect((await cliJson(folder, 'check', WITH_FILE)).suite).toMatchObject({
      status: 'passed',
      metrics: { b: { delta: 0 } },
      comparison: { compared: 19, gold: { added: 1, removed: 1 } },
    });
  });
});

describe('refusals', () => {
  test.each([
    ['{"format": "seg-eval-baseline", "version": 3, "documents": []}', 'version 3, from a newer release'],
    ['{"pk": 0.2, "b": 0.7}', '`limits`'],
    ['{"format": "seg-eval-baseline", "version": 1, "scores": {"pk": 0.2}}', '`limits`'],
    ['{"format": "seg-eval-baseline", "version": 1, "documents": [{"id": "a", "masses": [0]}]}', 'Document "a" has 0'],
    ['{"format": "seg-eval-baseline",\n"version": 1, "documents": [', 'old.json:2: Is not valid JSON'],
  ])('of %s', async (text, message) => {
    const { code, stderr } = await cli(
      folderWith({ 'gold.jsonl': gold, 'predicted.jsonl': good, 'old.json': text }),
      'check',
      SIDES,
      { baseline: 'old.json' },
    );
    expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
  });

  test.each([bad, '{"format": "seg-eval-baseline", "version": 3}'])(
    'to write over what is not its own',
    async (text) => {
      const folder = folderWith({ 'gold.jsonl': gold, 'predicted.jsonl': good, [WITH_FILE.baseline]: text });
      expect([(await cli(folder, 'baseline', SIDES)).code, baselineIn(folder)]).toEqual([2, text]);
    },
  );

  test.each([{}, { baseline: 'mistyped.json' }, { baseline: './predicted.jsonl' }])(
    'to pass with no baseline: %j',
    async (settings) => {
      const { code, suite } = await cliJson(
        folderWith({ 'gold.jsonl': gold, 'predicted.jsonl': good }),
        'check',
        SIDES,
        settings,
      );
      expect([code, suite.errors[0].message]).toEqual([
        2,
        expect.stringContaining('seg-eval baseline --gold gold.jsonl'),
      ]);
      expect(suite.metrics.b.value).toBeGreaterThan(0);
    },
  );

  test('to check gold against itself', async () => {
    const folder = await withBaseline();
    const { code, stderr } = await cli(folder, 'check', {
      ...WITH_FILE,
      predicted: './gold.jsonl',
      'predicted-field': 'masses',
    });
    expect([code, stderr]).toEqual([2, expect.stringContaining('both gold and the predictions')]);
  });
});

test('the file that `baseline` writes is the baseline when there is no other, with limits too', async () => {
  const folder = writeFiles(await withBaseline(), { 'predicted.jsonl': bad });
  expect((await cliJson(folder, 'check', SIDES, { limits: 'b >= 0.1' })).suite).toMatchObject({
    status: 'failed',
    comparison: { compared: 40 },
  });
});

test.each([
  [
    'a real gain that the file lacks',
    bad,
    good,
    /^✅ .*The baseline lacks this gain\. To update it, run `seg-eval baseline/,
  ],
  ['a jump to gold', good, gold, /^✅ .*Every prediction now equals gold: check that gold was not copied/],
])('the headline tells of %s', async (_, before, now, headline) => {
  const folder = folderWith({ 'gold.jsonl': gold, 'predicted.jsonl': before });
  await cli(folder, 'baseline', SIDES);
  const { stdout } = await cli(writeFiles(folder, { 'predicted.jsonl': now }), 'check', SIDES, '--markdown');
  expect(stdout).toMatch(headline);
});

test('a baseline of nothing but unusable predictions is neither written nor compared with', async () => {
  const settings = { ...SIDES, 'on-invalid': 'unsegmented' };
  const broken = edit(good, (records) => records.map(({ id }) => ({ id, masses: null })));
  const folder = folderWith({ 'gold.jsonl': gold, 'predicted.jsonl': broken, 'old.jsonl': broken });
  const written = await cli(folder, 'baseline', { ...settings, format: 'masses' });
  expect([written.code, written.stderr]).toEqual([
    2,
    expect.stringContaining('every prediction is missing or unusable'),
  ]);
  writeFiles(folder, { 'predicted.jsonl': bad });
  const checked = await cli(folder, 'check', { ...settings, format: 'masses', baseline: 'old.jsonl' });
  expect([checked.code, checked.stderr]).toEqual([2, expect.stringContaining('any model would pass against it')]);
});

test('limits alone are a gate', async () => {
  const folder = folderWith({ 'gold.jsonl': gold, 'predicted.jsonl': good });
  const runs = await Promise.all(
    ['b >= 0.1', 'b >= 0.99'].map((limits) => cliJson(folder, 'check', SIDES, { limits })),
  );
  expect(runs.map(({ code, result }) => [code, result.status])).toEqual([
    [0, 'no-baseline'],
    [1, 'failed'],
  ]);
});

describe('--baseline-ref', () => {
  test('compares with the committed predictions, and counts edits to gold', async () => {
    const repository = repositoryWith({ 'data/gold.jsonl': gold, 'data/predicted.jsonl': good });
    const folder = join(repository, 'data');
    expect(await cli(folder, 'check', SIDES, { 'baseline-ref': 'main' })).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('nothing can differ'),
    });
    commit(repository, { 'data/predicted.jsonl': bad, 'data/gold.jsonl': edit(gold, (records) => records.slice(2)) });
    const { code, suite } = await cliJson(folder, 'check', SIDES, { 'baseline-ref': 'HEAD~1' });
    expect([code, suite.comparison.gold.removed]).toEqual([1, 2]);
  });

  test('an unknown ref is an error', async () => {
    const { code, stderr } = await cli(
      repositoryWith({ 'gold.jsonl': gold, 'predicted.jsonl': good }),
      'check',
      SIDES,
      { 'baseline-ref': 'mian' },
    );
    expect([code, stderr]).toEqual([2, expect.stringContaining('no commit named "mian"')]);
  });

  test('predictions that were always outside gold do not count against the 90%', async () => {
    const repository = repositoryWith({
      'gold.jsonl': edit(gold, (records) => records.slice(20)),
      'predicted.jsonl': good,
    });
    commit(repository, {});
    expect((await cliJson(repository, 'check', SIDES, { 'baseline-ref': 'HEAD~1' })).suite).toMatchObject({
      status: 'passed',
      comparison: { compared: 20 },
    });
  });

  test('nor where gold is not in the repository, unless the change takes them out of the predictions too', async () => {
    const half = (text) => edit(text, (records) => records.slice(20));
    const repository = writeFiles(repositoryWith({ 'predicted.jsonl': good }), { 'gold.jsonl': half(gold) });
    git(repository, 'commit', '--quiet', '--allow-empty', '--message', 'Next');
    const check = async () => (await cliJson(repository, 'check', SIDES, { 'baseline-ref': 'HEAD~1' })).suite;
    expect(await check()).toMatchObject({ failures: [], comparison: { compared: 20, gold: { removed: 0 } } });
    writeFiles(repository, { 'predicted.jsonl': half(good) });
    expect((await check()).failures).toEqual([expect.stringContaining("Only 20 of the baseline's 40")]);
  });

  test('under `on-invalid: unsegmented`, a model that starts to give no answer has regressed', async () => {
    const repository = repositoryWith({
      'gold.jsonl': gold,
      'predicted.jsonl': edit(good, (records) => records.slice(8)),
    });
    writeFiles(repository, { 'predicted.jsonl': edit(good, (records) => records.slice(16)) });
    const { suite } = await cliJson(repository, 'check', SIDES, {
      'baseline-ref': 'main',
      'on-invalid': 'unsegmented',
    });
    expect(suite).toMatchObject({ status: 'failed', comparison: { compared: 40, worse: 8 } });
  });
});

test('the docs show the format as it is written', async () => {
  const folder = folderWith({
    'gold.jsonl': '{"id":"a","masses":[2,3,6]}',
    'predicted.jsonl': '{"id":"a","masses":[5,6]}',
  });
  await cli(folder, 'baseline', SIDES, { metrics: 'pk' });
  expect(readProject('docs/baselines.md')).toContain(baselineIn(folder));
});
