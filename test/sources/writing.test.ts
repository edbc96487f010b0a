import { chmodSync, lstatSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sampleCorpus } from '../support/corpora.js';
import { ACTION, CLI, cli, flagsOf, runnerEnv, spawned } from '../support/doors.js';
import { folderWith, readIn, stateOf, writeFiles } from '../support/folders.js';
import { hosted, SIDES, WITH_FILE } from '../support/scenario.js';

const { gold, good, bad } = sampleCorpus(1000);

/** No file may grow past 16 blocks, which cuts a write short as a full disk does. */
const cramped = (args, options) =>
  spawned('/bin/sh', ['-c', 'ulimit -f 16; exec "$@"', 'sh', process.execPath, ...args], options);

async function withOlderFiles() {
  const folder = folderWith({ 'gold.jsonl': gold, 'predicted.jsonl': bad });
  await cli(folder, 'baseline', WITH_FILE);
  await cli(folder, 'check', WITH_FILE, { 'report-dir': 'report' });
  return writeFiles(folder, { 'predicted.jsonl': good });
}

test.each([
  ['baseline.json', ['baseline', ...flagsOf(WITH_FILE)]],
  ['seg-eval.baseline.json', ['init', ...flagsOf(SIDES)]],
  ['out.jsonl', ['convert', 'gold.jsonl', '--to=masses', '--out=out.jsonl']],
  ['report/report.html', ['check', ...flagsOf(WITH_FILE), '--report-dir=report']],
])('with no room for %s, the command fails and leaves what was there', async (file, args) => {
  const cwd = await withOlderFiles();
  const large = () => stateOf(cwd).filter((line) => !/result\.json|report\.md/.test(line));
  const before = large();
  const run = await cramped([CLI, ...args], { cwd });
  expect([run.code, run.stderr, large()]).toEqual([
    2,
    expect.stringContaining(`${file}: Cannot be written (EFBIG)`),
    before,
  ]);
});

test('so does `update-baseline`', async (context) => {
  const cwd = await withOlderFiles();
  const before = stateOf(cwd);
  const env = runnerEnv(await hosted(context), { workspace: cwd, inputs: { ...WITH_FILE, 'update-baseline': true } });
  const run = await cramped([ACTION], { cwd, env });
  expect([run.code, run.stdout, stateOf(cwd)]).toEqual([1, expect.stringContaining('Free some disk space'), before]);
});

test('a write goes through a link, even to a new file, and keeps the mode', async () => {
  const folder = folderWith({ 'gold.jsonl': gold, 'predicted.jsonl': bad });
  symlinkSync('store/kept.json', join(folder, 'baseline.json'));
  await cli(folder, 'baseline', WITH_FILE);
  const first = readIn(folder, 'store/kept.json');
  chmodSync(join(folder, 'store/kept.json'), 0o660);
  await cli(writeFiles(folder, { 'predicted.jsonl': good }), 'baseline', WITH_FILE);
  expect([
    readIn(folder, 'store/kept.json') === first,
    lstatSync(join(folder, 'baseline.json')).isSymbolicLink(),
    statSync(join(folder, 'store/kept.json')).mode & 0o777,
    readdirSync(join(folder, 'store')),
  ]).toEqual([false, true, 0o660, ['kept.json']]);
});
