import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { sampleCorpus } from '../support/corpora.js';
import { CLI, cli, cliJson, spawned } from '../support/doors.js';
import { near, valuesOf } from '../support/expectations.js';
import { folderWith, parseLines, readIn, readProject, writeFiles } from '../support/folders.js';

const cases = parseLines(readProject('__fixtures__/small-files.jsonl')).filter(({ error }) => !error);
const caseNamed = (name) => cases.find((each) => each.name === name);

test('inspect gives both plans with their reasons, the counts, the pairing and the first document', async () => {
  const { files, settings } = caseNamed('a-row-a-sentence');
  const folder = folderWith(files);
  expect((await cliJson(folder, 'inspect', settings)).result).toMatchObject({
    gold: [
      {
        rows: { value: 'unit' },
        id: { value: 'doc_id', reason: 'by its name' },
        field: { value: 'label' },
        format: { value: 'ends', reason: 'as set' },
      },
    ],
    predicted: [{ field: { value: 'pred' } }],
    counts: { documents: 2, annotators: 1, units: 7, goldBoundaries: 2, predictedBoundaries: 2 },
    pairing: 'by id',
  });
  expect((await cli(folder, 'inspect', settings)).stdout).toContain(
    '"a" in gold\n\n- units 1 to 2: "s1 s2"\n- units 3 to 4: "s3 s4"',
  );
});

test.each(cases)(
  'init pins the plan of $name, and its baseline compares as unchanged',
  async ({ files, settings, expected }) => {
    const folder = folderWith(files);
    const tolerance = `${Object.keys(expected)[0]}: auto`;
    expect(await cli(folder, 'init', settings, { tolerance })).toMatchObject({ code: 0 });
    const names = Object.keys(parse(readIn(folder, 'seg-eval.yml'))).filter((name) => /format$|^preset$/.test(name));
    expect([1, 2]).toContain(names.length);
    const { suite } = await cliJson(folder, 'check');
    expect([suite.status, valuesOf(suite), new Set(Object.values(valuesOf(suite, 'delta')))]).toMatchObject([
      'passed',
      near(expected, 6),
      new Set([0]),
    ]);
  },
);

test('after init, a new key cannot take the place of the predictions', async () => {
  const folder = folderWith({ 'gold.jsonl': '{"id":"a","masses":[2,3,6]}', 'out.jsonl': '{"id":"a","output":[5,6]}' });
  await cli(folder, 'init', { gold: 'gold.jsonl', predicted: 'out.jsonl' });
  writeFiles(folder, { 'out.jsonl': '{"id":"a","output":[11],"masses":[2,4,5]}' });
  expect((await cliJson(folder, 'check')).suite).toMatchObject({ status: 'failed', metrics: { b: { value: 0 } } });
});

test('compare sets systems side by side, with the intervals that check gives', async () => {
  const { gold, good, bad } = sampleCorpus(40);
  const folder = folderWith({ 'gold.jsonl': gold, 'a.jsonl': good, 'b.jsonl': bad, '@c.jsonl': good });
  const run = (...flags) => cli(folder, 'compare', 'a.jsonl', 'b.jsonl', '@c.jsonl', { gold: 'gold.jsonl' }, ...flags);
  const { value, delta, interval } = (
    await cliJson(folder, 'check', { gold: 'gold.jsonl', predicted: 'b.jsonl', baseline: 'a.jsonl' })
  ).suite.metrics.b;
  expect(JSON.parse((await run('--json')).stdout).systems.map(({ metrics }) => metrics.b)).toMatchObject([
    { delta: null },
    { value, delta, interval, significant: true },
    { delta: 0, significant: false },
  ]);
  expect((await run('--markdown')).stdout).toContain('| Metric | `a.jsonl` | `b.jsonl` | `@c.jsonl` |');
  expect((await run()).stdout).toMatch(new RegExp(`^B ↑ .* ${value.toFixed(4)} \\(-.*\\) † `, 'm'));
  expect((await cli(folder, 'compare', 'a.jsonl', { gold: 'gold.jsonl' })).stderr).toContain('two or more');
});

test('compare takes one table with a column of models, and their runs', async () => {
  // Against this gold, the three predictions have a B of 1, 0.75 and 0.5.
  const rows = ['old,1,2 3 6', 'old,2,2 2 7', 'new,1,5 6', 'new,2,5 6'].flatMap((row) =>
    ['a', 'b'].map((id) => `${id},${row}`),
  );
  const folder = folderWith({
    'gold.json': '{"a":[2,3,6],"b":[2,3,6]}',
    'all.csv': ['id,model,seed,masses', ...rows].join('\n'),
  });
  const { result } = await cliJson(folder, 'compare', 'all.csv', { gold: 'gold.json', runs: 'seed' });
  expect(result.systems).toMatchObject([
    { name: 'old', metrics: { b: { value: 0.875, spread: expect.closeTo(0.25 / Math.SQRT2, 9) } } },
    { name: 'new', metrics: { b: { value: 0.5, delta: -0.375 } } },
  ]);
});

test('score gives the 95% interval of each score', async () => {
  const side = (pick) =>
    JSON.stringify(Object.fromEntries(Array.from({ length: 10 }, (_, at) => [`d${at}`, pick(at)])));
  const folder = folderWith({
    'gold.json': side(() => [2, 3, 6]),
    'out.json': side((at) => (at < 5 ? [2, 3, 6] : [5, 6])),
  });
  const sides = { gold: 'gold.json', predicted: 'out.json' };
  // Five documents have a B of 1 and five of 0.5. Student's t at 0.975 with 9 degrees of freedom is from scipy.
  const margin = (2.262157162798205 * 0.25) / 3;
  expect((await cliJson(folder, 'score', sides)).suite.metrics.b.valueInterval).toEqual([
    expect.closeTo(0.75 - margin, 7),
    expect.closeTo(0.75 + margin, 7),
  ]);
  expect((await cli(folder, 'score', sides)).stdout).toMatch(/^B ↑ +0\.7500 +0\.5615 to 0\.9385 +macro$/m);
});

test('output that a full disk cuts short is an error', async () => {
  const folder = folderWith({ 'gold.jsonl': sampleCorpus(500).gold });
  const command = 'trap "" XFSZ; ulimit -f 2; "$0" "$1" convert gold.jsonl --to spans > "$2"';
  const { code, stderr } = await spawned('/bin/sh', ['-c', command, process.execPath, CLI, join(folder, 'out')], {
    cwd: folder,
  });
  expect([code, stderr]).toEqual([2, expect.stringContaining('The output cannot be written')]);
});
