import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { sampleCorpus } from '../support/corpora.js';
import { action } from '../support/doors.js';
import { pullRequest } from '../support/events.js';
import { BOT, refusal } from '../support/fake-github.js';
import { folderWith, readIn } from '../support/folders.js';
import { bad, COMMITTED, hosted, SIDES } from '../support/scenario.js';

const isPost = ({ method, path }) => method === 'POST' && path.endsWith('/comments');
const onApi = (reply) => (request) => (request.path.startsWith('/api/') ? reply : undefined);

function onFirstPost(reply) {
  let done = false;
  return (request, answer) => {
    if (done || !isPost(request)) return undefined;
    done = true;
    return reply(answer);
  };
}

describe.concurrent('the verdict stands, with at most one comment', () => {
  test.for([
    ['403', () => onApi(refusal(403)), 0, 'pull-requests: write'],
    ['429 once', () => onFirstPost(() => refusal(429, { 'retry-after': '1' })), 1],
    ['429 for an hour', () => onApi(refusal(429, { 'retry-after': '3600' })), 0, 'rate limit'],
    [
      '403 for a spent rate limit',
      () => onApi(refusal(403, { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '99999999999' })),
      0,
      'rate limit',
    ],
    ['500 once', () => onFirstPost(() => refusal(500)), 1],
    ['500 always', () => onApi(refusal(500)), 0, 'answered 500'],
    ['502 after the comment was stored', () => onFirstPost((answer) => answer() && refusal(502)), 1],
    ['a hang after the comment was stored', () => onFirstPost((answer) => answer() && 'hang'), 1],
    ['a hang of every API request', () => onApi('hang'), 0, 'Could not comment'],
  ])('on %s', async ([, fault, comments, warning = 'Failed:'], context) => {
    const hub = await hosted(context);
    const job = pullRequest(hub, { 'predicted.jsonl': bad });
    hub.fault = fault();
    // Ended as a runner would end it: however GitHub fails, a run may not wait longer than this.
    const run = await action(hub, { ...job, timeout: 60_000 }, SIDES);
    context.expect([run.code, run.status, hub.comments.length]).toEqual([1, 'failed', comments]);
    context.expect(run.log).toContain(warning);
    context.expect(run.summary).toContain('**Failed:**');
  });

  test('and when git hangs too, the run ends in an error', async (context) => {
    const hub = await hosted(context);
    const job = pullRequest(hub, {});
    hub.fault = () => 'hang';
    const run = await action(hub, { ...job, timeout: 60_000 }, SIDES, { GIT_HTTP_LOW_SPEED_TIME: '2' });
    context.expect(run).toMatchObject({ code: 1, status: 'error' });
  });

  test('and a git server that is silent while it packs is waited for', async (context) => {
    const hub = await hosted(context);
    const job = pullRequest(hub, { 'predicted.jsonl': bad });
    let packs = 0;
    hub.fault = (request, answer) =>
      request.body.includes('want') && packs++ === 0 ? sleep(14_000).then(answer) : onApi(refusal(403))(request);
    context.expect((await action(hub, job, SIDES)).status).toBe('failed');
  });

  test('and a pass stays a pass for a read-only token', async (context) => {
    const hub = await hosted(context);
    hub.readOnly = true;
    const run = await action(hub, pullRequest(hub, {}), SIDES);
    context
      .expect([run.code, run.log])
      .toEqual([0, expect.stringMatching(/^::warning::Could not comment.*`publish`/m)]);
  });
});

test.for([
  ['the workflow token', BOT, undefined],
  ["a user's token", { login: 'release-account', type: 'User' }, undefined],
  ['a token whose login cannot be had', BOT, ({ path }) => (path.endsWith('graphql') ? refusal(403) : undefined)],
])(
  "among 250 comments and a stranger's copy of the marker, %s updates only its own",
  async ([, user, fault], context) => {
    const hub = Object.assign(await hosted(context), { user, fault });
    await action(hub, pullRequest(hub, {}), SIDES);
    const [ours] = hub.comments;
    const others = Array.from({ length: 249 }, (_, id) => ({
      id,
      issue: 7,
      user: { login: 'stranger', type: 'User' },
      body: id === 3 ? ours.body : 'Hello',
    }));
    hub.comments = [...structuredClone(others), ours];
    await action(hub, pullRequest(hub, { 'predicted.jsonl': bad }), SIDES);
    expect(hub.comments).toEqual([...others, { ...ours, body: expect.stringContaining('**Failed:**') }]);
  },
);

test("an old run leaves a newer head's comment alone", async (context) => {
  const hub = await hosted(context);
  const old = pullRequest(hub, {});
  await action(hub, pullRequest(hub, { 'predicted.jsonl': bad }), SIDES);
  expect((await action(hub, old, SIDES)).status).toBe('passed');
  expect(hub.comments).toMatchObject([{ body: expect.stringContaining('**Failed:**') }]);
});

test('`on-change` comments on a pass with a remark, though no score moved', async (context) => {
  const hub = await hosted(context);
  const oneUnitLonger = (text) => text.replace(/"masses":\[/, '$&1,');
  const files = Object.fromEntries(Object.entries(COMMITTED).map(([name, text]) => [name, oneUnitLonger(text)]));
  const { suite } = await action(hub, pullRequest(hub, files), { ...SIDES, comment: 'on-change' });
  expect([suite.status, suite.metrics.b.verdict, suite.remarks.length, hub.comments.length]).toEqual([
    'passed',
    'unchanged',
    1,
    1,
  ]);
});

describe('the limits on size', () => {
  function expectToFit(hub, run, verdict) {
    const [{ body }] = hub.comments;
    expect([
      Buffer.byteLength(body) < 60_000,
      Buffer.byteLength(run.summary) < 2 ** 20,
      run.outputs.result.length < 500_000,
    ]).toEqual([true, true, true]);
    for (const text of [body, run.summary]) expect(text.slice(0, 300)).toContain(verdict);
    expect(run.log.match(/^::warning/gm).length).toBeLessThanOrEqual(10);
  }

  test('200 suites, of which the failed come first', async (context) => {
    const suites = Array.from(
      { length: 200 },
      (_, at) => `  ${'語'.repeat(60)}${at}: { predicted: ${at < 20 ? 'gold2' : 'predicted'}.jsonl }\n`,
    );
    const files = {
      'gold2.jsonl': COMMITTED['gold.jsonl'],
      'seg-eval.yml': `gold: gold.jsonl\nmetrics: all\nsuites:\n${suites.join('')}`,
    };
    const hub = await hosted(context, { ...COMMITTED, ...files });
    expectToFit(
      hub,
      await action(hub, pullRequest(hub, { 'predicted.jsonl': bad }), {}),
      '**Failed in 180 of 200 suites.**',
    );
    expect(hub.comments[0].body).toMatch(/^#### Suite `語+20`/m);
  });

  test('50,000 regressed documents', async (context) => {
    const { gold, bad: worse } = sampleCorpus(55_000);
    const hub = await hosted(context, { 'gold.jsonl': gold, 'predicted.jsonl': gold });
    const run = await action(hub, pullRequest(hub, { 'predicted.jsonl': worse }), SIDES);
    expect(run.suite.comparison.worse).toBeGreaterThan(50_000);
    expectToFit(hub, run, '**Failed:**');
  });
});

describe('publish', () => {
  async function forkRun(context) {
    const hub = Object.assign(await hosted(context), { readOnly: true });
    const run = await action(hub, pullRequest(hub, { 'predicted.jsonl': bad }), { ...SIDES, name: 'topics' });
    hub.readOnly = false;
    const publish = (text, sha = hub.pulls[0].head.sha) => {
      const payload = {
        workflow_run: { head_sha: sha, head_branch: 'topic', head_repository: { owner: { login: 'fork' } } },
      };
      const workspace = folderWith(Object.fromEntries([text].flat().map((each, at) => [`${at}/result.json`, each])));
      return action(hub, { event: 'workflow_run', payload, workspace }, { publish: '**/result.json' });
    };
    return { hub, run, publish, text: readIn(run.outputs['report-dir'], 'result.json') };
  }

  test("posts a fork's report on the pull request of the run's head, and on no other", async (context) => {
    const { hub, run, publish, text } = await forkRun(context);
    expect([(await publish(text, 'b'.repeat(40))).code, hub.comments]).toEqual([0, []]);
    expect([(await publish(text)).code, (await publish(text)).code]).toEqual([0, 0]);
    expect(hub.comments).toMatchObject([{ issue: 7, body: expect.stringContaining(run.summary) }]);
  });

  test('posts a comment for each job of a matrix, up to a limit', async (context) => {
    const { hub, publish, text } = await forkRun(context);
    const results = Array.from({ length: 21 }, (_, at) => text.replaceAll('topics', `job-${at}`));
    expect([(await publish(results)).code, hub.comments.length]).toEqual([1, 0]);
    expect([(await publish(results.slice(0, 2))).code, hub.comments.length]).toEqual([0, 2]);
  });

  test('refuses what is not a result', async (context) => {
    const { hub, publish, text } = await forkRun(context);
    for (const forged of [
      '# hi',
      '{"version": 1, "markdown": "hi"}',
      text.replace('"pk"', '"@octocat"'),
      text + ' '.repeat(5e6),
    ]) {
      expect((await publish(forged)).code).toBe(1);
    }
    expect(hub.comments).toEqual([]);
  });
});
