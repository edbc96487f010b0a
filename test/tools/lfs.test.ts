import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { action, cliJson } from '../support/doors.js';
import { pullRequest } from '../support/events.js';
import { BASIC, refusal, TOKEN } from '../support/fake-github.js';
import {
  commit,
  filesIn,
  folderWith,
  git,
  inLfs,
  parseLines,
  pathWithGit,
  repositoryWith,
  stateOf,
  writeFiles,
} from '../support/folders.js';
import { bad, baselineOf, COMMITTED, gold, good, hosted, SIDES, WITH_FILE } from '../support/scenario.js';

const [goodBaseline, badBaseline] = await Promise.all([good, bad].map(baselineOf));
const NO_LFS = { PATH: pathWithGit('case " $* " in *" lfs "*) exit 1;; esac') };
const isBatch = ({ path }) => path.endsWith('/objects/batch');

async function hostedInLfs(context, files = COMMITTED) {
  const hub = await hosted(context, {});
  commit(hub.repository, inLfs(hub.repository, files));
  return hub;
}

test.for([
  ['committed predictions', SIDES],
  ['a baseline file', WITH_FILE],
])('gold and %s are read from pointers, and the checkout is unchanged', async ([, inputs], context) => {
  const hub = await hostedInLfs(context, { ...COMMITTED, 'baseline.json': goodBaseline });
  expect((await action(hub, pullRequest(hub, {}), inputs)).status).toBe('passed');
  const job = pullRequest(hub, inLfs(hub.repository, { 'predicted.jsonl': bad }));
  const before = stateOf(job.workspace);
  expect((await action(hub, job, inputs)).suite).toMatchObject({
    status: 'failed',
    metrics: { b: { verdict: 'regressed' } },
    comparison: { compared: 40 },
  });
  expect(stateOf(job.workspace)).toEqual(before);
});

test('a checkout with `lfs: true` downloads only what the change replaced', async (context) => {
  const hub = await hostedInLfs(context);
  const job = pullRequest(hub, inLfs(hub.repository, { 'predicted.jsonl': bad }));
  const smudged = { 'gold.jsonl': gold, 'predicted.jsonl': bad };
  inLfs(writeFiles(job.workspace, smudged), smudged);
  expect((await action(hub, job, SIDES)).suite.metrics.b.verdict).toBe('regressed');
  expect(hub.requests.filter(({ path }) => path.startsWith('/storage/'))).toHaveLength(1);
});

test('a folder is asked for in one batch', async (context) => {
  const files = parseLines(good).map((record) => [`out/${record.id}.jsonl`, JSON.stringify(record)]);
  const hub = await hostedInLfs(context, Object.fromEntries(files));
  const run = await action(hub, pullRequest(hub, { 'gold.jsonl': gold }), { ...SIDES, predicted: 'out' });
  expect([run.status, hub.requests.filter((each) => isBatch(each) && each.headers.authorization).length]).toEqual([
    'passed',
    1,
  ]);
});

test.for([
  ['without git-lfs', NO_LFS, undefined, 'git-lfs is not installed'],
  ['when the server fails', {}, refusal(500), 'cannot be downloaded'],
])(
  '%s the run is an error that no label accepts, and the token is nowhere',
  async ([, env, reply, message], context) => {
    const hub = await hostedInLfs(context);
    const job = pullRequest(hub, { 'gold.jsonl': gold, 'predicted.jsonl': bad }, ['accept-regression']);
    const temporary = folderWith();
    const onDisk = [];
    // The comment comes last, while the scratch repositories and any logs of git-lfs are still there.
    hub.fault = (request) => {
      if (request.path.endsWith('/comments'))
        onDisk.push(...filesIn(temporary).map((path) => readFileSync(path, 'latin1')));
      return isBatch(request) && request.headers.authorization ? reply : undefined;
    };
    const run = await action(hub, job, SIDES, { ...env, RUNNER_TEMP: temporary });
    expect(run.suite).toMatchObject({
      status: 'error',
      errors: [{ file: 'predicted.jsonl', message: expect.stringContaining(message) }],
    });
    const everything = [run.log, ...onDisk].join();
    expect([onDisk.length > 4, everything.includes(TOKEN), everything.includes(BASIC)]).toEqual([true, false, false]);
  },
);

test('`.lfsconfig` may name another server, which does not get the token', async (context) => {
  const [hub, store] = [await hosted(context), await hosted(context)];
  const config = `[lfs]\nurl = ${store.url}/org/repo.git/info/lfs\n`;
  await action(hub, pullRequest(hub, { '.lfsconfig': config, ...inLfs(store.repository, COMMITTED) }), SIDES);
  expect(new Set(store.requests.map(({ headers }) => headers.authorization))).toEqual(new Set([undefined]));
});

test('the command reads a baseline and its history through `origin`', async () => {
  const origin = repositoryWith(COMMITTED);
  for (const text of [badBaseline, goodBaseline]) commit(origin, inLfs(origin, { 'baseline.json': text }));
  const clone = folderWith();
  git(clone, 'clone', '--quiet', origin, '.');
  const { suite } = await cliJson(clone, 'check', WITH_FILE, { 'baseline-ref': 'HEAD~1' });
  const { result } = await cliJson(clone, 'history', { baseline: 'baseline.json' });
  expect([suite.metrics.b.verdict, result.history.length]).toEqual(['improved', 2]);
});
