// A run that stops must not leave the last run's verdict in `report-dir`.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { action, cli } from './support/doors.js';
import { folderWith, readIn, writeFiles } from './support/folders.js';
import { score } from './support/library.js';
import { COMMITTED, hosted } from './support/scenario.js';

const SIDES = 'gold: gold.jsonl\npredicted: predicted.jsonl\n';
const CONFIG = `${SIDES}report-dir: out\n`;

async function afterAGoodRun() {
  const cwd = folderWith({ ...COMMITTED, 'seg-eval.yml': CONFIG, 'out/notes.txt': '' });
  await score({ cwd });
  return cwd;
}

function expectOnlyAnError(cwd) {
  const folder = join(cwd, 'out');
  expect(readdirSync(folder).sort()).toEqual(['notes.txt', 'report.html', 'report.md', 'result.json']);
  expect(JSON.parse(readIn(folder, 'result.json')).status).toBe('error');
  for (const name of ['report.md', 'report.html']) expect(readIn(folder, name)).toContain('Error');
}

test.each([
  ['a bad flag', {}, ['--window=wide']],
  ['an unknown flag', { 'seg-eval.yml': SIDES }, ['--widnow', '3', '--report-dir', 'out']],
  ['a bad setting in the config file', { 'seg-eval.yml': `${CONFIG}window: wide\n` }, []],
  ['a config file that is not YAML', { 'seg-eval.yml': `${CONFIG}limits: [\n` }, []],
  ['a bad file', { 'predicted.jsonl': '{' }, []],
])('the command replaces the reports after %s', async (_, files, flags) => {
  const cwd = writeFiles(await afterAGoodRun(), files);
  expect((await cli(cwd, 'score', ...flags)).code).toBe(2);
  expectOnlyAnError(cwd);
});

test('so does the library', async () => {
  const cwd = await afterAGoodRun();
  await expect(score({ cwd, window: 'wide' })).rejects.toThrow('`window`');
  expectOnlyAnError(cwd);
});

test('so does the action, in the folder that the config file names', async (context) => {
  const workspace = await afterAGoodRun();
  const { outputs } = await action(await hosted(context), { workspace }, { window: 'wide' });
  expect(outputs['report-dir']).toBe(join(workspace, 'out'));
  expectOnlyAnError(workspace);
});

test('a command that writes no reports leaves them alone', async () => {
  const cwd = await afterAGoodRun();
  expect((await cli(cwd, 'inspect', '--window=wide')).code).toBe(2);
  expect(JSON.parse(readIn(cwd, 'out/result.json')).status).toBe('no-baseline');
});
