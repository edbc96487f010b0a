// Ways in which GitHub and git really behave, and which a simple model of them leaves out.
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { action } from '../support/doors.js';
import {
  checkOut,
  labelledAfter,
  mergePull,
  mergeQueueJob,
  pullRequest,
  pullRequestJob,
  pushJob,
  pushToPull,
} from '../support/events.js';
import { commit, folderWith, git } from '../support/folders.js';
import { apiRequests, bad, COMMITTED, hosted, SIDES } from '../support/scenario.js';

const DROP = { 'predicted.jsonl': bad };
const LABEL = ['accept-regression'];
const NO_GIT = { PATH: '' };

const errorOf = ({ code, suite }) => [code, suite.errors[0]?.message];

describe('the test merge of an earlier head', () => {
  async function staleJob(context) {
    const hub = await hosted(context);
    const earlier = pullRequest(hub, { 'notes.md': 'x' });
    const { payload } = pullRequest(hub, DROP);
    return { hub, job: { ...earlier, payload } };
  }

  test.for([
    ['with git', {}, {}],
    ['without git', {}, NO_GIT],
    ['with a `baseline-ref`', { 'baseline-ref': 'main' }, {}],
    ['with a baseline in the workspace', { baseline: 'gold.jsonl', 'baseline-ref': 'workspace' }, {}],
  ])('is an error that says to run again, %s', async ([, inputs, env], context) => {
    const { hub, job } = await staleJob(context);
    expect(errorOf(await action(hub, job, { ...SIDES, ...inputs }, env))).toEqual([
      1,
      expect.stringContaining('Run the check again'),
    ]);
  });

  test('does not matter to a job that checks out the head', async (context) => {
    const { hub, job } = await staleJob(context);
    const workspace = checkOut(hub, hub.pulls[0].head.sha);
    expect((await action(hub, { ...job, workspace }, SIDES)).status).toBe('failed');
  });
});

describe('a label after the merge, once others have merged too', () => {
  async function laterJob(context) {
    const hub = await hosted(context);
    await action(hub, pullRequest(hub, { 'notes.md': 'x' }), SIDES);
    const atMerge = labelledAfter(hub, 'squash');
    const sha = commit(hub.repository, DROP);
    return { hub, atMerge, job: { ...atMerge, sha, workspace: checkOut(hub, sha) } };
  }

  test('does not blame their drop on this pull request, and leaves its comment alone', async (context) => {
    const { hub, job } = await laterJob(context);
    const comments = structuredClone(hub.comments);
    const run = await action(hub, job, SIDES);
    expect([run.status, run.summary, hub.comments]).toEqual([
      'error',
      expect.stringContaining('also holds later changes'),
      comments,
    ]);
  });

  test('judges the pull request if the job checks out its merge commit', async (context) => {
    const { hub, job, atMerge } = await laterJob(context);
    expect((await action(hub, { ...job, workspace: atMerge.workspace }, SIDES)).status).toBe('passed');
  });
});

describe('a list that lags', () => {
  test("does not turn the default branch red for a merged pull request's accepted drop", async (context) => {
    const hub = await hosted(context);
    pushToPull(hub, DROP, LABEL);
    const job = mergePull(hub);
    hub.lag.pulls = 3;
    expect((await action(hub, job, SIDES)).status).toBe('accepted');
  });

  test.for(['activity', 'events'])(
    'of %s does not fail a pull request opened with its label',
    async (list, context) => {
      const hub = await hosted(context);
      const job = pullRequest(hub, DROP, LABEL);
      hub.lag[list] = 3;
      expect((await action(hub, job, SIDES)).status).toBe('accepted');
    },
  );

  test.for([
    [2, 'failed'],
    [Number.POSITIVE_INFINITY, 'error'],
  ])("for %d requests does not hide a rebased pull request's first commit", async ([lag, status], context) => {
    const hub = await hosted(context);
    pushToPull(hub, DROP);
    pushToPull(hub, { 'notes.md': 'x' });
    const job = labelledAfter(hub, 'rebase');
    hub.lag.pulls = lag;
    expect((await action(hub, job, SIDES)).status).toBe(status);
  });

  test('is asked for only a few times where a push came from no pull request', async (context) => {
    const hub = await hosted(context);
    const before = git(hub.repository, 'rev-parse', 'main');
    const run = await action(hub, pushJob(hub, { before, sha: commit(hub.repository, DROP) }), SIDES);
    expect([run.status, apiRequests(hub).length]).toEqual(['failed', 5]);
  });
});

test.for([
  [{ contents: 'read', 'pull-requests': 'read' }, 'accepted'],
  [{ contents: 'read' }, 'failed'],
])('with the permissions %j, a labelled drop is %s', async ([permissions, status], context) => {
  const hub = Object.assign(await hosted(context), { permissions });
  expect((await action(hub, pullRequest(hub, DROP, LABEL), SIDES)).status).toBe(status);
});

describe('where GitHub cannot compute a diff in time', () => {
  test('`baseline-ref` is still found', async (context) => {
    const hub = Object.assign(await hosted(context), { hasLargeDiffs: true });
    git(hub.repository, 'tag', 'v1');
    const sha = commit(hub.repository, DROP);
    const job = { sha, workspace: checkOut(hub, sha) };
    expect((await action(hub, job, { ...SIDES, 'baseline-ref': 'v1' })).status).toBe('failed');
  });

  test('so is the merge base, for a head and for a merge queue', async (context) => {
    const hub = Object.assign(await hosted(context), { hasLargeDiffs: true });
    pushToPull(hub, DROP);
    for (const job of [pullRequestJob(hub, { checkOutHead: true }), mergeQueueJob(hub)])
      expect((await action(hub, job, SIDES)).status, job.event).toBe('failed');
  });
});

test('without git, the merge base comes from the API', async (context) => {
  const hub = await hosted(context);
  const { sha } = pushToPull(hub, DROP).head;
  const job = pushJob(hub, { before: '0'.repeat(40), sha, ref: 'refs/heads/topic' });
  expect((await action(hub, job, SIDES, NO_GIT)).status).toBe('failed');
});

describe("the kind of git's hash", () => {
  test.for([
    ['sha1', 'sha256'],
    ['sha256', 'sha1'],
  ])("may be %s in the repository and %s by the machine's default", async ([own, usual], context) => {
    const hub = await hosted(context, COMMITTED, own);
    const base = git(hub.repository, 'rev-parse', 'main');
    pushToPull(hub, DROP);
    // The API would otherwise stand in for a fetch that fails.
    hub.fault = ({ path }) => (path.startsWith('/api/') ? { status: 404 } : undefined);
    const job = pullRequestJob(hub, { checkOutHead: true });
    const run = await action(hub, job, { ...SIDES, 'baseline-ref': base }, { GIT_DEFAULT_HASH: usual });
    expect([run.suite.errors, run.status]).toEqual([[], 'failed']);
  });
});

test('a scratch folder that cannot be removed changes nothing', async (context) => {
  const hub = await hosted(context);
  const locked = `const fs = require('node:fs'), { rmSync } = fs;
    fs.rmSync = (path, options) => { if (path.includes('seg-eval-git-')) throw new Error('EBUSY'); rmSync(path, options); };`;
  const env = { NODE_OPTIONS: `--require ${join(folderWith({ 'locked.cjs': locked }), 'locked.cjs')}` };
  const run = await action(hub, pullRequest(hub, { 'predicted.jsonl': COMMITTED['gold.jsonl'] }), SIDES, env);
  expect([run.code, run.log.includes('EBUSY')]).toEqual([0, false]);
});

test("`publish` passes when the fork's run left no artifact", async (context) => {
  const hub = await hosted(context);
  const job = {
    event: 'workflow_run',
    payload: { workflow_run: { head_sha: 'a'.repeat(40) } },
    workspace: folderWith(),
  };
  const run = await action(hub, job, { publish: join(folderWith(), 'report/**/result.json') });
  expect([run.code, run.log, hub.requests]).toEqual([0, expect.stringContaining('nothing to publish'), []]);
});

describe('a reply that is not as documented', () => {
  const replacing = (ending, body) => (request) =>
    request.path.includes(ending)
      ? { status: 200, body: JSON.stringify(body), headers: { 'content-type': 'application/json' } }
      : undefined;

  test.for([
    ['/compare/', {}],
    ['/git/trees/', { truncated: false, tree: [{ name: 'predicted.jsonl' }] }],
  ])('from %s is an error, and no reason to pass', async ([route, body], context) => {
    const hub = await hosted(context);
    const { sha } = pushToPull(hub, DROP).head;
    hub.fault = replacing(route, body);
    const job = pushJob(hub, { before: '0'.repeat(40), sha, ref: 'refs/heads/topic' });
    expect(errorOf(await action(hub, job, SIDES, NO_GIT))).toEqual([1, expect.stringContaining('unexpected reply')]);
  });

  test('about the pull request still lets the comment be posted', async (context) => {
    const hub = await hosted(context);
    hub.fault = replacing('/pulls/7', { message: 'Moved' });
    const run = await action(hub, pullRequest(hub, DROP), SIDES);
    expect([run.status, hub.comments.length]).toEqual(['failed', 1]);
  });
});
