import { describe, expect, test } from 'vitest';
import { asJsonLines, sampleCorpus } from '../support/corpora.js';
import { action, cliJson } from '../support/doors.js';
import { labelJob, mergeAndClose, pullRequest, pullRequestJob, pushToPull } from '../support/events.js';
import {
  commit,
  folderWith,
  git,
  inLfs,
  jsonLines,
  parseLines,
  repositoryWith,
  writeFiles,
} from '../support/folders.js';
import { bad, baselineOf, COMMITTED, gold, good, hosted, SIDES, WITH_FILE, workflowWith } from '../support/scenario.js';

const [goodBaseline, badBaseline] = await Promise.all([good, bad].map(baselineOf));
const baselines = new Map([
  [good, goodBaseline],
  [bad, badBaseline],
]);
const CONFIG = 'gold: gold.jsonl\npredicted: predicted.jsonl\n';
const other = sampleCorpus(30, 2);
const folderOf = (name, text) =>
  Object.fromEntries(parseLines(text).map(({ id, masses }) => [`${name}/${id}.json`, JSON.stringify({ masses })]));
const within = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));
const asPositions = (text) =>
  jsonLines(
    parseLines(text).map(({ id, masses }) => ({ id, cut: masses.flatMap((mass, at) => Array(mass).fill(at + 1)) })),
  );

/** The base's files, the change for given predictions, the inputs, and whether a step makes the predictions. */
const MOVES = {
  'renames the predictions': [
    COMMITTED,
    (text) => ({ 'predicted.jsonl': null, 'out.jsonl': text }),
    { ...SIDES, predicted: 'out.jsonl' },
  ],
  'renames a folder of predictions': [
    { 'gold.jsonl': gold, ...folderOf('a', good) },
    (text) => ({ a: null, ...folderOf('b', text) }),
    { ...SIDES, predicted: 'b' },
  ],
  'moves gold, edits it and renames the predictions': [
    COMMITTED,
    (text) => ({ 'gold.jsonl': null, 'predicted.jsonl': null, 'data/gold.jsonl': `${gold}\n`, 'data/out.jsonl': text }),
    { gold: 'data/gold.jsonl', predicted: 'data/out.jsonl' },
  ],
  'moves the project': [
    within('old', { ...COMMITTED, 'seg-eval.yml': CONFIG }),
    (text) => ({ old: null, ...within('new', { ...COMMITTED, 'predicted.jsonl': text, 'seg-eval.yml': CONFIG }) }),
    { 'working-directory': 'new' },
  ],
  'points the workflow at a copy': [
    { ...COMMITTED, ...workflowWith(SIDES) },
    (text) => ({ 'copy.jsonl': text, ...workflowWith({ ...SIDES, predicted: 'copy.jsonl' }) }),
    { ...SIDES, predicted: 'copy.jsonl' },
  ],
  'points the config at a copy in another format': [
    { ...COMMITTED, 'seg-eval.yml': `${CONFIG}predicted-format: masses` },
    (text) => ({
      'copy.jsonl': asPositions(text),
      'seg-eval.yml': 'gold: gold.jsonl\npredicted: copy.jsonl\npredicted-format: positions\npredicted-field: cut',
    }),
    {},
  ],
  'switches to a baseline file': [
    COMMITTED,
    (text) => ({ 'predicted.jsonl': null, 'baseline.json': baselines.get(text) }),
    WITH_FILE,
    true,
  ],
  'switches to the default baseline file': [
    COMMITTED,
    (text) => ({ 'predicted.jsonl': null, 'seg-eval.baseline.json': baselines.get(text) }),
    SIDES,
    true,
  ],
  'switches to committed predictions': [
    { 'gold.jsonl': gold, 'baseline.json': goodBaseline },
    (text) => ({ 'baseline.json': null, 'predicted.jsonl': text }),
    SIDES,
  ],
  'renames the baseline file': [
    { 'gold.jsonl': gold, 'old.json': goodBaseline },
    (text) => ({ 'old.json': null, 'baseline.json': baselines.get(text) }),
    WITH_FILE,
    true,
  ],
  'adds a second suite': [
    { 'gold.jsonl': gold, 'seg-eval.yml': CONFIG, 'seg-eval.baseline.json': goodBaseline },
    (text) => ({
      'seg-eval.yml':
        'suites:\n  one: { gold: gold.jsonl, predicted: predicted.jsonl }\n  two: { gold: two.jsonl, predicted: two-out.jsonl }',
      'seg-eval.one.baseline.json': baselines.get(text),
      'two.jsonl': other.gold,
      'two-out.jsonl': other.good,
    }),
    {},
    true,
  ],
};

test.for(Object.keys(MOVES))('a change that %s is still compared', async (name, context) => {
  const [base, change, inputs, isMade] = MOVES[name];
  for (const [text, code, verdict] of [
    [bad, 1, 'regressed'],
    [good, 0, 'unchanged'],
  ]) {
    const hub = await hosted(context, base);
    const job = pullRequest(hub, change(text));
    if (isMade) writeFiles(job.workspace, { 'predicted.jsonl': text });
    expect(await action(hub, job, inputs)).toMatchObject({
      code,
      suite: { metrics: { b: { verdict } }, comparison: { compared: 40 } },
    });
  }
});

test("a change of `threshold` alone is compared with the base's", async (context) => {
  const scores = jsonLines(
    Array.from({ length: 12 }, (_, at) => ({ id: `d${at}`, gaps: [0.1, 0.6, 0.1, 0.1, 0.9, 0.1] })),
  );
  const files = {
    'gold.jsonl': jsonLines(parseLines(scores).map(({ id }) => ({ id, masses: [2, 3, 2] }))),
    'predicted.jsonl': scores,
  };
  const hub = await hosted(context, { ...files, 'seg-eval.yml': `${CONFIG}threshold: 0.5` });
  const edit = { 'seg-eval.yml': `${CONFIG}threshold: 0.8` };
  expect((await action(hub, pullRequest(hub, edit), {})).suite.metrics.b).toMatchObject({
    baseline: 1,
    verdict: 'regressed',
  });
  expect((await cliJson(writeFiles(hub.repository, edit), 'check', { 'baseline-ref': 'HEAD' })).code).toBe(1);
});

test('the command follows a move too', async () => {
  const repository = repositoryWith(COMMITTED);
  commit(repository, { 'predicted.jsonl': null, 'out.jsonl': bad });
  expect(
    (await cliJson(repository, 'check', { ...SIDES, predicted: 'out.jsonl', 'baseline-ref': 'HEAD~1' })).code,
  ).toBe(1);
});

describe('with nothing to follow', () => {
  const GATED = { 'gold.jsonl': gold, ...workflowWith(SIDES) };

  test.for([
    ['the predictions', GATED, { 'predicted.jsonl': bad }, SIDES],
    [
      'the baseline file',
      { 'gold.jsonl': gold, 'seg-eval.yml': CONFIG },
      { 'seg-eval.baseline.json': badBaseline },
      {},
    ],
    [
      'predictions for moved and edited gold',
      GATED,
      {
        'gold.jsonl': null,
        'new.jsonl': `${gold}\n`,
        'predicted.jsonl': bad,
        ...workflowWith({ ...SIDES, gold: 'new.jsonl' }),
      },
      { ...SIDES, gold: 'new.jsonl' },
    ],
  ])('first adding %s to a gate fails until labelled', async ([, base, files, inputs], context) => {
    const hub = await hosted(context, base);
    const run = (job) =>
      action(hub, { ...job, workspace: writeFiles(job.workspace, { 'predicted.jsonl': bad }) }, inputs);
    expect(await run(pullRequest(hub, files))).toMatchObject({
      code: 1,
      summary: expect.stringContaining('for the first time, so there are no earlier'),
    });
    expect((await run(labelJob(hub))).status).toBe('accepted');
  });

  test.for([
    ['the gate is new', { 'gold.jsonl': gold }, { ...GATED, 'predicted.jsonl': bad }],
    [
      "the gate is new beside another folder's",
      { 'gold.jsonl': gold, ...workflowWith({ 'working-directory': 'a' }, 'other') },
      { ...GATED, 'predicted.jsonl': bad },
    ],
    ['gold is new, at the old path', GATED, { 'gold.jsonl': other.gold, 'predicted.jsonl': other.good }],
  ])('it passes where %s', async ([, base, files], context) => {
    const hub = await hosted(context, base);
    expect(await action(hub, pullRequest(hub, files), SIDES)).toMatchObject({ code: 0, status: 'no-baseline' });
  });
});

test.for(['gold', 'predicted'])("a `%s` input cannot replace every suite's own", async (key, context) => {
  const config =
    'suites:\n  a: { gold: gold.jsonl, predicted: predicted.jsonl }\n  b: { gold: gold.jsonl, predicted: b.jsonl }';
  const hub = await hosted(context, { ...COMMITTED, 'b.jsonl': good, 'seg-eval.yml': config });
  const job = pullRequest(hub, { 'b.jsonl': bad });
  expect((await action(hub, job, { [key]: SIDES[key] })).suite.errors).toMatchObject([
    { file: 'seg-eval.yml', message: expect.stringContaining('choose one suite') },
  ]);
  expect((await action(hub, job, { [key]: SIDES[key], name: 'a' })).status).toBe('passed');
});

test('predictions that CI makes again must be committed again for a drop to be accepted', async (context) => {
  const hub = await hosted(context);
  const run = (job) => action(hub, { ...job, workspace: writeFiles(job.workspace, { 'predicted.jsonl': bad }) }, SIDES);
  expect(await run(pullRequest(hub, { 'model.py': 'worse' }, ['accept-regression']))).toMatchObject({
    status: 'failed',
    summary: expect.stringContaining('to take effect, regenerate `predicted.jsonl` and commit'),
  });
  expect((await run(pullRequest(hub, { 'predicted.jsonl': bad }, ['accept-regression']))).status).toBe('accepted');
  mergeAndClose(hub);
  expect((await run(pullRequest(hub, { 'notes.md': 'x' }))).status).toBe('passed');
});

test('nor can the committed ones be lowered behind those that CI makes', async (context) => {
  const hub = await hosted(context);
  const job = pullRequest(hub, { 'predicted.jsonl': bad });
  writeFiles(job.workspace, { 'predicted.jsonl': good });
  expect((await action(hub, job, SIDES)).summary).toContain('lowers the baseline itself');
});

test('with `autocrlf`, no file looks edited', async (context) => {
  const files = { ...COMMITTED, 'seg-eval.yml': CONFIG, 'baseline.json': badBaseline };
  const hub = await hosted(context, files);
  const withCrlf = (job) => {
    git(job.workspace, 'config', 'core.autocrlf', 'true');
    writeFiles(job.workspace, Object.fromEntries(Object.keys(files).map((name) => [name, null])));
    git(job.workspace, 'checkout', '--', '.');
    return job;
  };
  const job = withCrlf(pullRequest(hub, {}));
  expect((await action(hub, job, { baseline: 'baseline.json' })).suite).toMatchObject({
    notices: [],
    advice: [expect.stringContaining('The baseline lacks this gain')],
  });
  expect((await cliJson(job.workspace, 'check', { 'baseline-ref': 'HEAD' })).suite.status).toBe('no-baseline');
  const drop = withCrlf(pullRequest(hub, { 'predicted.jsonl': bad }, ['accept-regression']));
  expect((await action(hub, drop, {})).status).toBe('accepted');
});

test('a config outside a sparse checkout is found', async (context) => {
  const hub = await hosted(context, { ...COMMITTED, 'eval/rules.yml': CONFIG });
  pushToPull(hub, { 'predicted.jsonl': bad });
  expect((await action(hub, pullRequestJob(hub, { sparse: ['src'] }), { config: 'eval/rules.yml' })).status).toBe(
    'failed',
  );
});

describe('earlier predictions as a baseline', () => {
  test('may have some that are too long, under `on-invalid: unsegmented`', async () => {
    const masses = parseLines(gold)
      .slice(0, 10)
      .map((each) => each.masses);
    const predicted = asJsonLines(masses.map((each, at) => (at < 2 ? [...each, 5] : each)));
    const folder = folderWith({
      'gold.jsonl': asJsonLines(masses),
      'predicted.jsonl': predicted,
      'old.jsonl': predicted,
    });
    const { suite } = await cliJson(folder, 'check', SIDES, { baseline: 'old.jsonl', 'on-invalid': 'unsegmented' });
    expect(suite).toMatchObject({ status: 'passed', comparison: { compared: 10, gold: { edited: 0 } } });
  });

  test('may have a document that is named like a metric', async () => {
    const text = '{"a":"01000","b":"00100"}';
    const folder = folderWith({ 'gold.json': text, 'new.json': text, 'old.json': text });
    const { suite } = await cliJson(folder, 'check', {
      gold: 'gold.json',
      predicted: 'new.json',
      baseline: 'old.json',
      format: 'gaps',
    });
    expect(suite).toMatchObject({ status: 'passed', comparison: { compared: 2 } });
  });

  test.for(['in LFS', 'downloaded'])('may cover more documents than gold that is %s', async (where, context) => {
    const half = { 'gold.jsonl': jsonLines(parseLines(gold).slice(20)) };
    const hub = await hosted(context, { 'predicted.jsonl': good });
    if (where === 'in LFS') commit(hub.repository, inLfs(hub.repository, half));
    const job = pullRequest(hub, {});
    if (where === 'in LFS') inLfs(job.workspace, half);
    else writeFiles(job.workspace, half);
    expect((await action(hub, job, SIDES)).suite).toMatchObject({
      status: 'passed',
      comparison: { compared: 20, gold: { removed: 0 } },
    });
  });
});

test('beside a committed sample of the predictions, the baseline file judges and an innocent change passes', async (context) => {
  const sample = `${good.split('\n')[0]}\n`;
  const files = { 'gold.jsonl': gold, 'predicted.jsonl': sample, 'seg-eval.baseline.json': await baselineOf(good) };
  const hub = await hosted(context, files);
  const job = pullRequest(hub, { 'notes.md': 'x' });
  for (const [predicted, status] of [
    [good, 'passed'],
    [bad, 'failed'],
  ]) {
    writeFiles(job.workspace, { 'predicted.jsonl': predicted });
    expect((await action(hub, job, SIDES)).suite).toMatchObject({ status, failures: [], comparison: { compared: 40 } });
  }
});
