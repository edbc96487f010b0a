// Two tables of over 4 MB, of which the predictions' is parsed on another thread.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { predict, randomGold, seeded, sum } from '../support/corpora.js';
import { action, CLI, cliJson, flagsOf, spawned } from '../support/doors.js';
import { valuesOf } from '../support/expectations.js';
import { folderWith, ROOT } from '../support/folders.js';
import { convert, score } from '../support/library.js';
import { plainScores } from '../support/plain-metrics.js';
import { hosted } from '../support/scenario.js';

const SIDES = { gold: 'gold.csv', predicted: 'predicted.csv' };
const random = seeded(11);
const pairs = Array.from({ length: 300 }, () => randomGold(random)).map((gold) => ({
  gold,
  predicted: predict(gold, random, 0.3),
}));
const note = `"${'so, é '.repeat(70)}"`;
const rowsOf = (side) =>
  pairs.flatMap((pair, at) => convert(pair[side], { to: 'starts' }).map((flag, turn) => [`d${at}`, turn, note, flag]));
const table = (rows) => ['doc_id,turn,note,is_start', ...rows].join('\n');
const files = { 'gold.csv': table(rowsOf('gold')), 'predicted.csv': table(rowsOf('predicted')) };
const mean = (id) => expect.closeTo(sum(pairs.map((pair) => plainScores(pair)[id])) / pairs.length, 9);
const expected = { pk: mean('pk'), b: mean('b') };

test('every door gives the scores of the definitions', async (context) => {
  const job = { workspace: folderWith(files) };
  const suites = [
    (await cliJson(job.workspace, 'score', SIDES)).suite,
    (await score({ cwd: job.workspace, ...SIDES })).suites[0],
    (await action(await hosted(context), job, { ...SIDES, limits: 'pk <= 1' })).suite,
  ];
  expect(suites.map((suite) => valuesOf(suite))).toMatchObject([expected, expected, expected]);
});

test.each([
  ['command', [CLI, 'score', ...flagsOf(SIDES)]],
  ['library', ['-e', `import('${ROOT}dist/lib/library/index.js').then((l) => l.score(${JSON.stringify(SIDES)}))`]],
])("the %s's other thread answers", async (_, args) => {
  const watch = "process.on('worker', (worker) => worker.on('message', () => console.error('Answered')));";
  const cwd = folderWith({ ...files, 'watch.cjs': watch });
  const { code, stderr } = await spawned(process.execPath, ['--require', join(cwd, 'watch.cjs'), ...args], { cwd });
  expect([code, stderr]).toEqual([0, 'Answered\n']);
});

test.each(['gold', 'predicted'])('a misplaced quotation mark in %s is found', async (side) => {
  const broken = table(rowsOf(side).with(5000, ['d0', 0, '"a"b"', 1]));
  const { code, suite } = await cliJson(folderWith({ ...files, [`${side}.csv`]: broken }), 'score', SIDES);
  expect([code, suite.errors]).toEqual([
    2,
    [{ file: `${side}.csv`, line: 5002, message: expect.stringContaining('misplaced quotation mark') }],
  ]);
});

test("gold's fault is told before the predictions'", async () => {
  const broken = { 'gold.csv': `${files['gold.csv']}\nx,"1"2`, 'predicted.csv': `${files['predicted.csv']}\0` };
  expect((await cliJson(folderWith(broken), 'score', SIDES)).suite.errors).toMatchObject([{ file: 'gold.csv' }]);
});

test('a process that may start no thread does the work itself', async () => {
  const restriction = process.allowedNodeEnvironmentFlags.has('--permission')
    ? '--permission'
    : '--experimental-permission';
  const args = [restriction, '--allow-fs-read=*', CLI, 'score', '--json', ...flagsOf(SIDES)];
  const { stdout } = await spawned(process.execPath, args, { cwd: folderWith(files) });
  expect(valuesOf(JSON.parse(stdout).suites[0])).toMatchObject(expected);
});
