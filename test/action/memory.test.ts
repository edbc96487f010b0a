import { describe, expect, test } from 'vitest';
import { localHost } from '../../src/run/local-host.js';
import { runPlan } from '../../src/run/pipeline.js';
import { planRun } from '../../src/run/setup/suites.js';
import { Workspace } from '../../src/sources/workspace.js';
import { asJsonLines, predict, randomGold, seeded, sum } from '../support/corpora.js';
import { action, cliJson } from '../support/doors.js';
import { pullRequest } from '../support/events.js';
import { commit, folderWith, git, readIn, repositoryWith, writeFiles } from '../support/folders.js';
import { check } from '../support/library.js';
import { apiRequests, bad, baselineOf, COMMITTED, gold, good, hosted, SIDES } from '../support/scenario.js';

/** Gold, and versions of a model that each predict a tenth of the documents afresh, a little worse than before. */
function slide(seed, steps) {
  const random = seeded(seed);
  const masses = Array.from({ length: 200 }, () => randomGold(random));
  const versions = [masses.map((each) => predict(each, random, 0.15))];
  for (let step = 1; step <= steps; step++)
    versions.push(
      versions
        .at(-1)
        .map((last, at) => (at % 10 === step % 10 ? predict(masses[at], random, 0.15 + step / 400) : last)),
    );
  return { gold: asJsonLines(masses), versions: versions.map(asJsonLines) };
}

const CONFIG = 'gold: gold.jsonl\npredicted: predicted.jsonl\n';

const statusIn = async (cwd, settings) => (await check({ cwd, ...SIDES, tolerance: '0.03', ...settings })).status;

test.each([1, 2, 3])('30 small drops are stopped once their sum fails as one drop (seed %i)', async (seed) => {
  const { gold: masses, versions } = slide(seed, 30);
  const repository = repositoryWith({
    'gold.jsonl': masses,
    'predicted.jsonl': versions[0],
    'first.jsonl': versions[0],
  });
  const statuses = [];
  for (const version of versions.slice(1)) {
    writeFiles(repository, { 'predicted.jsonl': version });
    const [gated, asOne] = [
      await statusIn(repository, { baselineRef: 'HEAD' }),
      await statusIn(repository, { baseline: 'first.jsonl' }),
    ];
    expect(gated).toBe(asOne);
    statuses.push(gated);
    if (gated === 'failed') break;
    commit(repository, {});
  }
  expect([statuses.length > 5, statuses.at(-1)]).toEqual([true, 'failed']);
});

test('a slide is remembered for more than 20 versions, against the mean of its first five', async () => {
  const gold = Array(1000).fill([2, 3, 6]);
  // Each version mends one document and spoils two, which costs 0.00025 of B. The 43rd is 0.01 below the mean of the first five.
  const version = (step) =>
    asJsonLines(gold.map((right, at) => (at >= step && at < 400 + 2 * step ? [2, 2, 7] : right)));
  const repository = repositoryWith({ 'gold.jsonl': asJsonLines(gold), 'predicted.jsonl': version(0) });
  for (let step = 1; step <= 40; step++) commit(repository, { 'predicted.jsonl': version(step) });
  const offer = async (step) => {
    const cwd = writeFiles(repository, { 'predicted.jsonl': version(step) });
    return (await check({ cwd, ...SIDES, metrics: 'b', baselineRef: 'HEAD' })).suites[0];
  };
  expect(await offer(41)).toMatchObject({ status: 'passed', remarks: [expect.stringContaining('Small drops add up')] });
  expect(await offer(42)).toMatchObject({
    status: 'failed',
    metrics: { b: { baseline: expect.closeTo(0.8995, 9) } },
    comparison: { versions: { count: 5 }, worse: 4, better: 2 },
  });
});

describe('in a checkout one commit deep', () => {
  const { gold: masses, versions } = slide(1, 30);
  const INPUTS = { ...SIDES, metrics: 'b', tolerance: '0.03' };

  /** The next version after these is the first that fails against the first. */
  async function slid(context) {
    const files = { 'gold.jsonl': masses, 'predicted.jsonl': versions[0] };
    const hub = await hosted(context, files);
    const folder = folderWith({ ...files, 'first.jsonl': versions[0] });
    for (let step = 1; ; step++) {
      writeFiles(folder, { 'predicted.jsonl': versions[step] });
      if ((await statusIn(folder, { ...INPUTS, baseline: 'first.jsonl' })) === 'failed') return { hub, step };
      commit(hub.repository, { 'predicted.jsonl': versions[step] }, `Model ${step}`);
      commit(hub.repository, { 'notes.md': String(step) });
    }
  }

  test('a slide fails within a bounded number of requests', async (context) => {
    const { hub, step } = await slid(context);
    const run = await action(hub, pullRequest(hub, { 'predicted.jsonl': versions[step] }), INPUTS);
    expect([run.status, run.summary]).toEqual(['failed', expect.stringContaining('includes all small drops')]);
    expect(apiRequests(hub).length).toBeLessThanOrEqual(5);
    expect(hub.requests.length).toBeLessThanOrEqual(25);
  });

  test('a rename on the way does not wipe the memory', async (context) => {
    const { hub, step } = await slid(context);
    commit(hub.repository, { 'predicted.jsonl': null, 'out.jsonl': versions[step - 1] });
    const job = pullRequest(hub, { 'out.jsonl': versions[step] });
    expect((await action(hub, job, { ...INPUTS, predicted: 'out.jsonl' })).status).toBe('failed');
  });

  test('once the slide is merged it counts as accepted, and unchanged predictions cost no lookup', async (context) => {
    const { hub, step } = await slid(context);
    commit(hub.repository, { 'predicted.jsonl': versions[step] });
    expect((await action(hub, pullRequest(hub, { 'more.md': 'x' }), INPUTS)).status).toBe('passed');
    expect(hub.requests.filter(({ body }) => body.includes('deepen 1000')).length).toBe(0);
    expect((await action(hub, pullRequest(hub, { 'predicted.jsonl': versions[step + 1] }), INPUTS)).status).toBe(
      'passed',
    );
  });
});

test('so are those of changes that each rewrite the baseline file', async () => {
  const { gold: masses, versions } = slide(2, 30);
  const repository = repositoryWith({
    'gold.jsonl': masses,
    'first.jsonl': versions[0],
    '.gitignore': 'predicted.jsonl',
  });
  for (const version of versions) {
    await cliJson(writeFiles(repository, { 'predicted.jsonl': version }), 'baseline', SIDES);
    const asOne = await statusIn(repository, { baseline: 'first.jsonl' });
    expect(await statusIn(repository, { baselineRef: 'HEAD' })).toBe(asOne);
    if (asOne === 'failed') return;
    commit(repository, {});
  }
  expect.unreachable();
});

test('what a merged branch tried on the way sets no bar', async () => {
  const { gold: masses, versions } = slide(1, 2);
  const repository = repositoryWith({ 'gold.jsonl': masses, 'predicted.jsonl': versions[0], 'seg-eval.yml': CONFIG });
  git(repository, 'checkout', '--quiet', '-b', 'topic');
  for (const text of [masses, versions[1]]) commit(repository, { 'predicted.jsonl': text });
  git(repository, 'checkout', '--quiet', 'main');
  git(repository, 'merge', '--quiet', '--no-ff', '--message', 'Merge', 'topic');
  expect((await cliJson(repository, 'history')).result.history.map(({ subject }) => subject)).toEqual([
    'Start',
    'Merge',
  ]);
});

test('the outcome of a check holds their trend', async () => {
  const repository = repositoryWith({ ...COMMITTED, 'predicted.jsonl': bad });
  commit(repository, { 'predicted.jsonl': good }, 'Better');
  const workspace = new Workspace(writeFiles(repository, { 'predicted.jsonl': gold }));
  const plan = await planRun(workspace, { ...SIDES, 'baseline-ref': 'HEAD' });
  const [outcome] = (await runPlan(localHost(workspace), plan, { mode: 'check' })).outcomes;
  expect(await outcome.history()).toMatchObject([
    { subject: 'Start' },
    { subject: 'Better', scores: { b: outcome.result.metrics.b.baseline } },
  ]);
});

test('history scores committed predictions, and tells when gold or settings changed', async () => {
  const repository = repositoryWith({ ...COMMITTED, 'seg-eval.yml': CONFIG, 'predicted.jsonl': bad });
  commit(repository, { 'predicted.jsonl': good });
  commit(repository, { 'predicted.jsonl': bad, 'gold.jsonl': good });
  commit(repository, { 'predicted.jsonl': good, 'seg-eval.yml': `${CONFIG}unit: word` });
  const { history } = (await cliJson(repository, 'history')).result;
  const bases = history.map(({ basis }) => basis);
  expect([bases.map((basis) => bases.indexOf(basis)), history.at(-1).scores.b]).toEqual([[0, 0, 2, 3], 1]);
});

describe('update-baseline', () => {
  const update = async (hub, workspace, inputs) =>
    (await action(hub, { workspace }, { ...SIDES, 'update-baseline': true, ...inputs })).suite;

  test('keeps the first five versions of one model, and starts afresh with a better one', async (context) => {
    const hub = await hosted(context);
    const random = seeded(1);
    const masses = Array.from({ length: 200 }, () => randomGold(random));
    const workspace = folderWith({ 'gold.jsonl': asJsonLines(masses) });
    const retrained = (noise) => masses.map((each) => predict(each, random, noise));
    const keptAfter = async (predicted) => {
      writeFiles(workspace, { 'predicted.jsonl': asJsonLines(predicted) });
      await update(hub, workspace);
      const [first] = JSON.parse(readIn(workspace, 'seg-eval.baseline.json')).documents;
      return (first.runs ?? [first]).map((run) => run.masses);
    };
    const versions = Array.from({ length: 6 }, () => retrained(0.2));
    const kept = [];
    for (const version of [versions[0], ...versions]) kept.push(await keptAfter(version));
    expect(kept.map(({ length }) => length)).toEqual([1, 1, 2, 3, 4, 5, 5]);
    expect(kept.at(-1)).toEqual(versions.slice(0, 5).map(([first]) => first));
    const checked = async (predicted, gold = masses) => {
      writeFiles(workspace, { 'gold.jsonl': asJsonLines(gold), 'predicted.jsonl': asJsonLines(predicted) });
      return (await cliJson(workspace, 'check', SIDES)).suite;
    };
    const latest = versions[5];
    expect(await checked(latest)).toMatchObject({ advice: [], metrics: { b: { verdict: 'unchanged' } } });
    const spoilt = latest
      .with(
        latest.findIndex((own, at) => String(own) === String(masses[at])),
        [1],
      )
      .map((own, at) => (own.length === 1 ? [sum(masses[at])] : own));
    expect((await checked(spoilt)).metrics.b.reason).toBe('pure-loss');
    expect((await checked(versions[0])).comparison.versions).toEqual({ count: 5 });

    // Taking in new gold with the command keeps the versions.
    await checked([...latest, [8]], [...masses, [4, 4]]);
    await cliJson(workspace, 'baseline', SIDES);
    expect((await checked([...versions[0], [8]], [...masses, [4, 4]])).comparison).toMatchObject({
      compared: 201,
      versions: { count: 5 },
    });
    await checked(latest);
    const better = retrained(0.12);
    expect(await keptAfter(better)).toEqual([better[0]]);
    expect(await keptAfter(masses)).toEqual([better[0]]);
  });

  test('takes in new gold, and no tolerated drop with it', async (context) => {
    const extra = '{"id":"new","masses":[4,4]}\n';
    const workspace = folderWith({
      'gold.jsonl': gold + extra,
      'predicted.jsonl': bad + extra,
      'seg-eval.baseline.json': await baselineOf(good),
    });
    await update(await hosted(context), workspace, { tolerance: 1 });
    const expected = folderWith({ 'gold.jsonl': gold + extra, 'predicted.jsonl': good + extra });
    await cliJson(expected, 'baseline', SIDES);
    expect(readIn(workspace, 'seg-eval.baseline.json')).toBe(readIn(expected, 'seg-eval.baseline.json'));
  });
});
