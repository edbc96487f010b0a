import { chmodSync, existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CLI, cliJson, flagsOf, spawned } from '../support/doors.js';
import { folderWith, jsonLines, repositoryWith, writeFiles } from '../support/folders.js';
import { COMMITTED, gold, SIDES } from '../support/scenario.js';

const NAMES = [
  'a.jsonl',
  'out/_b.jsonl',
  'out/c.jsonl',
  'out/deep/d.jsonl',
  'out/deep/e1.jsonl',
  'out/f.jsonl',
  'out/.g.jsonl',
];
const documents = (names, masses) => jsonLines(names.map((id) => ({ id, masses })));
const predictions = (masses) =>
  Object.fromEntries(NAMES.map((name) => [`model [1]/${name}`, documents([name], masses)]));

test.each([
  ['*.jsonl', [0]],
  ['out/[!_]*.jsonl', [2, 5]],
  ['out/[^_]*.jsonl', [2, 5]],
  ['**.jsonl', [0, 1, 2, 3, 4, 5]],
  ['out/**/?.jsonl', [2, 3, 5]],
  ['out/d*', [3, 4]],
  ['{a,out/{c,deep/e{1..3}}}.jsonl', [0, 2, 4]],
])('%s names the same files in the workspace and at a commit', async (predicted, picks) => {
  const repository = repositoryWith(predictions([4, 4]));
  const named = picks.map((at) => NAMES[at]);
  writeFiles(repository, { ...predictions([8]), gold: documents(named, [4, 4]) });
  const { suite } = await cliJson(join(repository, 'model [1]'), 'check', {
    gold: '../gold',
    predicted,
    'baseline-ref': 'HEAD',
  });
  expect(suite).toMatchObject({ errors: [], notices: [], comparison: { compared: picks.length, worse: picks.length } });
});

/** Root reads any folder until it gives up that right. */
const AS_USER = process.getuid() === 0 ? ['/usr/bin/setpriv', '--bounding-set=-dac_override,-dac_read_search'] : [];
const canLockFolders = AS_USER.length === 0 || existsSync(AS_USER[0]);

async function scoreWithObstacles(pattern) {
  const cwd = folderWith({ ...COMMITTED, 'linked/a.jsonl': gold, 'locked/a.jsonl': gold, 'locked/more/b.jsonl': gold });
  symlinkSync('nowhere', join(cwd, 'linked/b.jsonl'));
  symlinkSync('nowhere', join(cwd, 'python'));
  chmodSync(join(cwd, 'locked/more'), 0);
  const [program, ...args] = [...AS_USER, process.execPath, CLI, 'score', ...flagsOf({ ...SIDES, gold: pattern })];
  const run = await spawned(program, args, { cwd });
  chmodSync(join(cwd, 'locked/more'), 0o755);
  return [run.code, run.stdout + run.stderr];
}

test.runIf(canLockFolders).each([
  ['linked/*.jsonl', 'linked/b.jsonl: Cannot be read (ENOENT)'],
  ['locked/**/*.jsonl', 'locked/more: Cannot be read (EACCES)'],
])('%s reports what it cannot read', async (pattern, message) => {
  expect(await scoreWithObstacles(pattern)).toEqual([2, expect.stringContaining(message)]);
});

test.runIf(canLockFolders).each(['g*.jsonl', '{locked/a,other}.jsonl'])(
  '%s does not look where it cannot match',
  async (pattern) => {
    expect((await scoreWithObstacles(pattern))[0]).toBe(0);
  },
);
