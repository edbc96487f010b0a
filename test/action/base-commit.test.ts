import { rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { sampleCorpus } from '../support/corpora.js';
import { action, cli } from '../support/doors.js';
import {
  checkOut,
  label,
  mergePull,
  mergeQueueJob,
  pullRequest,
  pullRequestJob,
  pushJob,
  pushToPull,
} from '../support/events.js';
import { refusal } from '../support/fake-github.js';
import { commit, folderWith, git, parseLines, readIn, writeFiles } from '../support/folders.js';
import { apiRequests, bad, baselineOf, COMMITTED, gold, good, hosted, SIDES, WITH_FILE } from '../support/scenario.js';

const [goodBaseline, badBaseline, perfectBaseline] = await Promise.all([good, bad, gold].map(baselineOf));
const KEPT = { ...COMMITTED, 'baseline.json': goodBaseline };
const NO_GIT = { PATH: '' };

describe('a pull request cannot lower its own bar', () => {
  test.for([
    [
      'worsens predictions and rewrites the baseline',
      { 'predicted.jsonl': bad, 'baseline.json': badBaseline },
      'fell by',
    ],
    ['worsens predictions and deletes the baseline', { 'predicted.jsonl': bad, 'baseline.json': null }, 'fell by'],
    [
      'only lowers the baseline',
      { 'baseline.json': badBaseline },
      'lowers the baseline itself: the edited baseline is worse on',
    ],
    ['only deletes the baseline', { 'baseline.json': null }, 'leaves no usable baseline'],
    [
      'drops a document from the baseline',
      { 'baseline.json': goodBaseline.replace(/.*"doc-1".*\n/, '') },
      'lacks 1 document',
    ],
    ['raises the baseline out of reach', { 'baseline.json': perfectBaseline }, 'its own predictions fail against'],
  ])('one that %s fails', async ([, files, cause], context) => {
    const hub = await hosted(context, KEPT);
    const run = await action(hub, pullRequest(hub, files), WITH_FILE);
    expect([run.code, run.status, run.summary.split('\n')[0]]).toEqual([1, 'failed', expect.stringContaining(cause)]);
  });

  test('one that improves both passes', async (context) => {
    const hub = await hosted(context, KEPT);
    expect(
      (await action(hub, pullRequest(hub, { 'predicted.jsonl': gold, 'baseline.json': perfectBaseline }), WITH_FILE))
        .status,
    ).toBe('passed');
  });

  test('nor through a link', async (context) => {
    const hub = await hosted(context, { ...COMMITTED, 'store/baseline.json': goodBaseline });
    symlinkSync('store', join(hub.repository, 'link'));
    commit(hub.repository, {});
    const job = pullRequest(hub, { 'predicted.jsonl': bad, 'store/baseline.json': badBaseline });
    expect((await action(hub, job, { ...SIDES, baseline: 'link/baseline.json' })).suite.metrics.b.verdict).toBe(
      'regressed',
    );
  });

  test('nor by a link that poses as a checkout', async (context) => {
    const hub = await hosted(context, { ...COMMITTED, 'eval/kept.json': goodBaseline });
    const job = pullRequest(hub, { 'predicted.jsonl': bad, eval: null, 'kept.json': badBaseline });
    symlinkSync('.', join(job.workspace, 'eval'));
    expect((await action(hub, job, { ...SIDES, baseline: 'eval/kept.json' })).suite.metrics.b.verdict).toBe(
      'regressed',
    );
  });

  test.for([
    [{ 'seg-eval.baseline.json': badBaseline }, {}],
    [{}, { 'update-baseline': true }],
    [{}, { 'baseline-ref': 'HEAD' }],
  ])('nor by getting round the committed predictions: %#', async ([files, inputs], context) => {
    const hub = await hosted(context);
    expect(
      (await action(hub, pullRequest(hub, { 'predicted.jsonl': bad, ...files }), { ...SIDES, ...inputs })).status,
    ).toBe('failed');
  });

  test('nor when the checkout lies below the workspace, and paths are absolute', async (context) => {
    const hub = await hosted(context, KEPT);
    const job = pullRequest(hub, { 'predicted.jsonl': bad, 'baseline.json': badBaseline });
    const inputs = Object.fromEntries(Object.entries(WITH_FILE).map(([key, path]) => [key, join(job.workspace, path)]));
    expect((await action(hub, { ...job, workspace: join(job.workspace, '..') }, inputs)).suite.metrics.b.verdict).toBe(
      'regressed',
    );
  });
});

describe("others' changes are not blamed on the pull request", () => {
  test.for([
    ['the test merge', {}, {}],
    ['the head', { checkOutHead: true }, {}],
    ['the test merge, with no git', {}, NO_GIT],
  ])('with a lagging base.sha and a checkout of %s', async ([, checkout, env], context) => {
    const hub = await hosted(context);
    pushToPull(hub, { 'notes.md': 'x' });
    commit(hub.repository, { 'predicted.jsonl': bad });
    expect((await action(hub, pullRequestJob(hub, checkout), SIDES, env)).suite).toMatchObject({
      status: 'passed',
      metrics: { b: { delta: 0 } },
    });
  });

  test('a head that is itself a merge is compared with the merge base', async (context) => {
    const hub = await hosted(context);
    pushToPull(hub, { 'predicted.jsonl': bad });
    commit(hub.repository, { 'notes.md': 'x' });
    git(hub.repository, 'checkout', '--quiet', 'topic');
    git(hub.repository, 'merge', '--quiet', '--no-edit', 'main');
    hub.pulls[0].head.sha = git(hub.repository, 'rev-parse', 'HEAD');
    commit(hub.repository, {});
    git(hub.repository, 'checkout', '--quiet', 'main');
    expect((await action(hub, pullRequestJob(hub, { checkOutHead: true }), SIDES)).status).toBe('failed');
  });
});

describe('having no baseline', () => {
  test('an unreachable base commit is an error, whatever else would excuse it', async (context) => {
    const hub = await hosted(context, KEPT);
    const job = pullRequest(hub, {});
    hub.fault = ({ path }) => (/\/git\/|info\/refs/.test(path) ? refusal(404) : undefined);
    const run = await action(hub, job, { ...WITH_FILE, 'fail-on-regression': false, 'update-baseline': true });
    expect([run.code, run.suite.errors[0].message]).toEqual([1, expect.stringContaining('Cannot read commit')]);
  });

  test('a checkout of the base branch is an error', async (context) => {
    const hub = await hosted(context);
    const job = {
      ...pullRequest(hub, { 'predicted.jsonl': bad }),
      workspace: checkOut(hub, git(hub.repository, 'rev-parse', 'main')),
    };
    expect((await action(hub, job, SIDES)).suite.errors[0].message).toContain('neither this pull request');
    expect(
      (await action(hub, { ...mergeQueueJob(hub), workspace: job.workspace }, SIDES)).suite.errors[0].message,
    ).toContain('is the base commit');
  });

  test('a mistyped path is an error', async (context) => {
    const hub = await hosted(context, KEPT);
    const run = await action(hub, pullRequest(hub, {}), { ...SIDES, baseline: 'baselin.json' });
    expect([run.code, run.suite.errors[0].message]).toEqual([
      1,
      expect.stringContaining('There is no baseline "baselin.json"'),
    ]);
  });

  test('the pull request that first adds a baseline passes, and the report says so', async (context) => {
    const hub = await hosted(context, { 'gold.jsonl': gold });
    const run = await action(hub, pullRequest(hub, KEPT), WITH_FILE);
    expect([run.code, run.status, run.suite.notices]).toEqual([
      0,
      'passed',
      [expect.stringContaining('the baseline was read from the workspace')],
    ]);
  });

  test('predictions pass when first committed, but not when made in CI', async (context) => {
    const hub = await hosted(context, { 'gold.jsonl': gold });
    const made = pullRequest(hub, {});
    writeFiles(made.workspace, { 'predicted.jsonl': good });
    expect(await action(hub, made, SIDES)).toMatchObject({ code: 1, status: 'error' });
    expect(await action(hub, pullRequest(hub, { 'predicted.jsonl': good }), SIDES)).toMatchObject({
      code: 0,
      status: 'no-baseline',
      summary: expect.stringContaining('for the first time. Later changes'),
    });
  });
});

describe('pushes', () => {
  test('to the default branch compare with the commit before, which must exist', async (context) => {
    const hub = await hosted(context);
    const before = git(hub.repository, 'rev-parse', 'main');
    const sha = commit(hub.repository, { 'predicted.jsonl': bad });
    const statusFrom = async (from) => (await action(hub, pushJob(hub, { before: from, sha }), SIDES)).status;
    expect([await statusFrom(before), await statusFrom('a'.repeat(40)), await statusFrom('0'.repeat(40))]).toEqual([
      'failed',
      'error',
      'no-baseline',
    ]);
  });

  test('to another branch compare with the merge base', async (context) => {
    const hub = await hosted(context);
    const before = pushToPull(hub, { 'predicted.jsonl': bad }).head.sha;
    const { sha } = pushToPull(hub, { 'notes.md': 'x' }).head;
    expect((await action(hub, pushJob(hub, { before, sha, ref: 'refs/heads/topic' }), SIDES)).status).toBe('failed');
  });

  test.for(['refs/tags/v1', 'refs/heads/new'])('of %s, with no commit of its own, say so', async (ref, context) => {
    const hub = await hosted(context);
    const sha = commit(hub.repository, { 'predicted.jsonl': bad });
    const run = await action(hub, pushJob(hub, { before: '0'.repeat(40), sha, ref }), SIDES);
    expect([run.status, run.summary]).toEqual(['no-baseline', expect.stringContaining('nothing can differ')]);
  });

  test('`baseline-ref` names a tag that the checkout lacks', async (context) => {
    const hub = await hosted(context);
    git(hub.repository, 'tag', 'v1');
    const sha = commit(hub.repository, { 'predicted.jsonl': bad });
    expect((await action(hub, { workspace: checkOut(hub, sha), sha }, { ...SIDES, 'baseline-ref': 'v1' })).status).toBe(
      'failed',
    );
  });
});

describe('the accept label', () => {
  const LABEL = ['accept-regression'];

  test('holds on the pull request, in the merge queue and on the push that follows', async (context) => {
    const hub = await hosted(context);
    const job = pullRequest(hub, { 'predicted.jsonl': bad });
    expect([(await action(hub, job, SIDES)).status, (await action(hub, mergeQueueJob(hub), SIDES)).status]).toEqual([
      'failed',
      'failed',
    ]);
    label(hub);
    for (const each of [job, mergeQueueJob(hub), mergePull(hub)]) {
      expect(await action(hub, each, SIDES), each.event).toMatchObject({
        code: 0,
        status: 'accepted',
        summary: expect.stringContaining('regressed'),
      });
    }
  });

  test('is read from the API, not from a replayed payload', async (context) => {
    const hub = await hosted(context);
    const job = pullRequest(hub, { 'predicted.jsonl': bad }, LABEL);
    hub.pulls[0].labels = [];
    expect((await action(hub, job, SIDES)).status).toBe('failed');
  });

  test('waives no limit', async (context) => {
    const hub = await hosted(context);
    expect(
      (await action(hub, pullRequest(hub, { 'predicted.jsonl': bad }, LABEL), { ...SIDES, limits: 'b >= 0.9' })).status,
    ).toBe('failed');
  });

  test('needs the baseline file updated too', async (context) => {
    const hub = await hosted(context, KEPT);
    const early = await action(hub, pullRequest(hub, { 'predicted.jsonl': bad }, LABEL), WITH_FILE);
    expect([early.status, early.summary]).toEqual([
      'failed',
      expect.stringContaining('to take effect, run `seg-eval baseline'),
    ]);
    expect((await action(hub, pullRequest(hub, { 'baseline.json': badBaseline }), WITH_FILE)).status).toBe('accepted');
    expect((await action(hub, mergePull(hub), WITH_FILE)).status).toBe('accepted');
  });

  test('lets a damaged baseline be repaired', async (context) => {
    const hub = await hosted(context, {
      ...COMMITTED,
      'baseline.json': `<<<<<<< a\n${goodBaseline}=======\n>>>>>>> b\n`,
    });
    const repair = await action(hub, pullRequest(hub, { 'baseline.json': goodBaseline }), WITH_FILE);
    expect(repair.suite).toMatchObject({
      status: 'failed',
      failures: [expect.stringContaining('merge conflict markers')],
    });
    expect((await action(hub, pullRequest(hub, {}, LABEL), WITH_FILE)).status).toBe('accepted');
  });
});

describe('fetching', () => {
  const large = sampleCorpus(25_000);

  test('a folder of 5,000 files takes at most 20 API requests', async (context) => {
    const folderOf = (name, text) =>
      Object.fromEntries(
        parseLines(text)
          .slice(0, 5000)
          .map(({ id, masses }) => [`${name}/${id}.json`, JSON.stringify({ masses })]),
      );
    const hub = await hosted(context, { ...folderOf('gold', large.gold), ...folderOf('predicted', large.good) });
    const run = await action(hub, pullRequest(hub, folderOf('predicted', large.bad)), {
      gold: 'gold',
      predicted: 'predicted',
    });
    expect(run.suite).toMatchObject({ status: 'failed', comparison: { compared: 5000 } });
    expect(apiRequests(hub).length).toBeLessThanOrEqual(20);
  });

  test('a baseline file over 1 MB needs no git', async (context) => {
    const folder = folderWith({ 'gold.jsonl': large.gold, 'predicted.jsonl': large.good });
    await cli(folder, 'baseline', WITH_FILE);
    const baseline = readIn(folder, 'baseline.json');
    const hub = await hosted(context, { 'gold.jsonl': large.gold, 'baseline.json': baseline });
    const job = pullRequest(hub, { 'predicted.jsonl': large.bad, 'baseline.json': null });
    rmSync(join(job.workspace, '.git'), { recursive: true });
    expect(baseline.length).toBeGreaterThan(2 ** 20);
    expect((await action(hub, job, WITH_FILE, NO_GIT)).suite).toMatchObject({
      status: 'failed',
      comparison: { compared: 25_000 },
    });
  });

  test('a whole clone needs no request at all', async (context) => {
    const hub = await hosted(context);
    const job = pullRequest(hub, { 'predicted.jsonl': bad });
    git(job.workspace, 'fetch', '--quiet', '--unshallow', `file://${hub.repository}`, job.sha);
    expect([(await action(hub, job, { ...SIDES, 'github-token': '' })).status, hub.requests]).toEqual(['failed', []]);
  });
});
