import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { action } from '../support/doors.js';
import { pullRequest, pullRequestJob } from '../support/events.js';
import { folderWith, jsonLines, parseLines, readIn } from '../support/folders.js';
import { bad, baselineOf, COMMITTED, gold, good, hosted, SIDES, WITH_FILE } from '../support/scenario.js';

const [goodBaseline, badBaseline] = await Promise.all([good, bad].map(baselineOf));
const manualJob = (files) => ({ workspace: folderWith({ ...COMMITTED, ...files }) });

test('asks for no label where gold has only outgrown the baseline file', async (context) => {
  const few = (lines) => jsonLines(parseLines(lines).slice(0, 2));
  const small = JSON.parse(goodBaseline);
  small.documents = small.documents.filter(({ id }) => ['doc-0', 'doc-1'].includes(id));
  const hub = await hosted(context, {
    'gold.jsonl': few(gold),
    'predicted.jsonl': few(good),
    'baseline.json': JSON.stringify(small),
  });
  const grown = await action(hub, pullRequest(hub, COMMITTED), WITH_FILE);
  expect(grown.status).toBe('failed');
  expect(grown.suite.advice).toEqual([
    expect.stringMatching(
      /^To add the new documents to the baseline, run `seg-eval baseline .*` and commit the file\.$/,
    ),
  ]);
  const updated = await action(hub, pullRequest(hub, { ...COMMITTED, 'baseline.json': goodBaseline }), WITH_FILE);
  expect(updated.status).toBe('passed');
  const worse = await action(hub, pullRequest(hub, { ...COMMITTED, 'predicted.jsonl': bad }), WITH_FILE);
  expect(worse.suite.advice.join()).toContain('add the "accept-regression" label');
});

test('passes, then fails and updates the same comment, then reports bad input in it', async (context) => {
  const hub = await hosted(context);
  const passing = await action(hub, pullRequest(hub, { 'notes.md': 'x' }), SIDES);
  expect(passing).toMatchObject({ code: 0, outputs: { status: 'passed', regressed: 'false' } });
  const [{ id, body }] = hub.comments;
  expect(body).toContain('**Passed:** No score changed on 40 documents.');

  const failing = await action(hub, pullRequest(hub, { 'predicted.jsonl': bad }), SIDES);
  expect(failing).toMatchObject({
    code: 1,
    outputs: { status: 'failed', regressed: 'true', b: String(failing.suite.metrics.b.value) },
  });
  expect(failing.suite.metrics.b.baseline).toBe(Number(passing.outputs.b));
  expect(hub.comments).toMatchObject([{ id, body: expect.stringContaining(failing.summary) }]);
  expect(failing.summary).toMatch(/^❌ \*\*Failed:\*\* .* fell by/);
  expect(readdirSync(failing.outputs['report-dir'])).toHaveLength(4);
  const annotations = failing.log.match(/^::(error|warning).*/gm);
  expect(annotations[0]).toMatch(/^::error title=seg-eval::Failed/);
  const [, line, worst] = /^::warning title=seg-eval,file=predicted\.jsonl,line=(\d+)::"(.*?)" got worse/.exec(
    annotations[1],
  );
  expect(parseLines(bad)[Number(line) - 1].id).toBe(worst);

  const broken = await action(hub, pullRequest(hub, { 'predicted.jsonl': `${good}{oops` }), {
    ...SIDES,
    'fail-on-regression': false,
  });
  expect([broken.code, broken.status]).toEqual([1, 'error']);
  expect(hub.comments).toMatchObject([{ id, body: expect.stringContaining('**Error:** `predicted.jsonl:41`') }]);
});

test('with no token and no pull request it still scores and gates', async (context) => {
  const hub = await hosted(context);
  const run = await action(hub, manualJob({ 'baseline.json': goodBaseline, 'predicted.jsonl': bad }), {
    ...WITH_FILE,
    'github-token': '',
  });
  expect([run.code, run.status, hub.requests]).toEqual([1, 'failed', []]);
});

test('`fail-on-regression: false` reports without failing', async (context) => {
  const hub = await hosted(context);
  const run = await action(hub, pullRequest(hub, { 'predicted.jsonl': bad }), {
    ...SIDES,
    'fail-on-regression': false,
  });
  expect([run.code, run.status, /^::error/m.test(run.log)]).toEqual([0, 'failed', false]);
});

test.for([
  [{ tolerence: '0.1' }, 'Unknown setting "tolerence"'],
  [{ comment: 'sometimes' }, 'one of always, on-change'],
  [{ 'working-directory': 'nowhere' }, '"nowhere" does not exist'],
])('the input %j is an error that reaches the comment', async ([inputs, message], context) => {
  const hub = await hosted(context);
  const run = await action(hub, pullRequest(hub, {}), { ...SIDES, ...inputs });
  expect([run.code, run.suite.errors[0].message]).toEqual([1, expect.stringContaining(message)]);
  expect(hub.comments).toMatchObject([{ body: expect.stringContaining('**Error:**') }]);
});

test.for(['pull_request_target', 'workflow_run'])(
  '%s is refused, since it would always pass',
  async (event, context) => {
    const hub = await hosted(context);
    const run = await action(hub, { ...pullRequest(hub, {}), event }, SIDES);
    expect([run.code, run.summary]).toEqual([1, expect.stringContaining('would always pass')]);
  },
);

describe('update-baseline', () => {
  test.for([
    ['there was none', null, good, 'no-baseline', goodBaseline],
    ['nothing is worse', badBaseline, good, 'passed', goodBaseline],
    ['a drop is tolerated', goodBaseline, bad, 'passed', goodBaseline, { tolerance: 1 }],
    ['the gate fails', goodBaseline, bad, 'failed', goodBaseline],
  ])('when %s', async ([, before, predicted, status, after, inputs], context) => {
    const job = manualJob({ 'predicted.jsonl': predicted, ...(before && { 'seg-eval.baseline.json': before }) });
    const run = await action(await hosted(context), job, { ...SIDES, 'update-baseline': true, ...inputs });
    expect([run.status, readIn(job.workspace, 'seg-eval.baseline.json')]).toEqual([status, after]);
  });

  test('takes in gold that has outgrown the file, which is otherwise reported as failed', async (context) => {
    const outgrown = JSON.parse(goodBaseline);
    outgrown.documents.length = 2;
    const job = manualJob({ 'predicted.jsonl': good, 'seg-eval.baseline.json': JSON.stringify(outgrown) });
    const hub = await hosted(context);
    const reported = await action(hub, job, { ...SIDES, 'fail-on-regression': false });
    expect([reported.status, reported.code]).toEqual(['failed', 0]);
    const run = await action(hub, job, { ...SIDES, 'update-baseline': true });
    expect([run.status, readIn(job.workspace, 'seg-eval.baseline.json')]).toEqual(['passed', goodBaseline]);
  });

  test('never writes over predictions', async (context) => {
    const job = manualJob({ 'earlier.jsonl': bad });
    const run = await action(await hosted(context), job, {
      ...SIDES,
      baseline: 'earlier.jsonl',
      'update-baseline': true,
    });
    expect([run.status, readIn(job.workspace, 'earlier.jsonl')]).toEqual(['error', bad]);
    expect(run.suite.metrics.b.verdict).toBe('improved');
  });

  test('is off by default', async (context) => {
    const job = manualJob();
    const run = await action(await hosted(context), job, WITH_FILE);
    expect([run.code, run.status, existsSync(join(job.workspace, 'baseline.json'))]).toEqual([1, 'error', false]);
    expect(readIn(run.outputs['report-dir'], 'candidate.baseline.json')).toBe(goodBaseline);
  });
});

describe('suites', () => {
  test("share one comment, and one's bad input hides nothing", async (context) => {
    const config =
      'gold: gold.jsonl\nsuites:\n  same: { predicted: same.jsonl }\n  worse: { predicted: predicted.jsonl }\n  lost: { predicted: lost.jsonl }\n';
    const hub = await hosted(context, { ...COMMITTED, 'same.jsonl': good, 'seg-eval.yml': config });
    const { code, outputs } = await action(hub, pullRequest(hub, { 'predicted.jsonl': bad }), {});
    expect([code, outputs.pk, JSON.parse(outputs.result).suites.map(({ status }) => status)]).toEqual([
      1,
      undefined,
      ['passed', 'failed', 'error'],
    ]);
    expect(hub.comments.map(({ body }) => body.match(/^#### .*/gm))).toEqual([
      ['lost', 'worse', 'same'].map((name) => `#### Suite \`${name}\``),
    ]);
  });

  test('`name` and `working-directory` keep comments apart', async (context) => {
    const hub = await hosted(context, { ...COMMITTED, 'model/gold.jsonl': gold, 'model/predicted.jsonl': good });
    const job = pullRequest(hub, { 'model/predicted.jsonl': bad });
    const runs = [];
    for (const inputs of [{}, { name: 'zh' }, { 'working-directory': 'model' }, {}])
      runs.push(await action(hub, job, { ...SIDES, ...inputs }));
    expect([runs.map(({ code }) => code), hub.comments.length]).toEqual([[0, 0, 1, 0], 3]);
    expect(runs[2].log).toContain('file=model/predicted.jsonl');
  });

  test('an error in the config file reaches the comment of its `name`', async (context) => {
    const hub = await hosted(context, { ...COMMITTED, 'seg-eval.yml': 'name: topics' });
    await action(hub, pullRequest(hub, {}), SIDES);
    await action(hub, pullRequest(hub, { 'seg-eval.yml': 'name: topics\nwindow: wide' }), SIDES);
    expect(hub.comments).toMatchObject([{ body: expect.stringContaining('**Error:**') }]);
  });

  test('a glob joins shards, and a missing one is an error', async (context) => {
    const shard = (at) => jsonLines(parseLines(good).filter((_, index) => index % 3 === at));
    const hub = await hosted(context, {
      'gold.jsonl': gold,
      'out/a/s.jsonl': shard(0),
      'out/b/s.jsonl': shard(1),
      'out/c/s.jsonl': shard(2),
    });
    const inputs = { ...SIDES, predicted: 'out/*/s.jsonl' };
    expect((await action(hub, pullRequest(hub, {}), inputs)).suite).toMatchObject({
      status: 'passed',
      comparison: { compared: 40 },
    });
    expect((await action(hub, pullRequest(hub, { 'out/b': null }), inputs)).suite.errors[0].message).toContain(
      '"doc-1" has no prediction',
    );
  });
});

test('`comment` says when to start a comment, and an existing one is kept up to date', async (context) => {
  const hub = await hosted(context);
  const bodiesAfter = async (comment, job = pullRequestJob(hub)) => {
    await action(hub, job, { ...SIDES, comment });
    return hub.comments.map(({ body }) => /\*\*(\w+)/.exec(body)[1]);
  };
  expect(await bodiesAfter('on-change', pullRequest(hub, {}))).toEqual([]);
  expect(await bodiesAfter('on-failure', pullRequest(hub, { 'predicted.jsonl': gold }))).toEqual([]);
  expect(await bodiesAfter('on-change')).toEqual(['Passed']);
  expect(await bodiesAfter('never', pullRequest(hub, { 'predicted.jsonl': bad }))).toEqual(['Passed']);
  hub.comments = [];
  expect(await bodiesAfter('on-failure')).toEqual(['Failed']);
  expect(await bodiesAfter('on-failure', pullRequest(hub, { 'predicted.jsonl': good }))).toEqual(['Passed']);
});
