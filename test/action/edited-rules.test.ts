import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { sampleCorpus } from '../support/corpora.js';
import { action } from '../support/doors.js';
import { labelJob, mergePull, pullRequest } from '../support/events.js';
import { jsonLines, parseLines } from '../support/folders.js';
import { bad, COMMITTED, gold, good, hosted, SIDES, workflowWith } from '../support/scenario.js';

const config = (settings) => ({ 'seg-eval.yml': stringify(settings) });
const edited = (text, change) =>
  jsonLines(parseLines(text).map((record, at) => ({ ...record, ...change(record, at) })));
const shifted = edited(gold, ({ masses }) => ({ masses: [masses[0] + 1, ...masses.slice(1, -1), masses.at(-1) - 1] }));
const unsegmented = ({ masses }) => ({ masses: [masses.reduce((a, b) => a + b)] });
const timed = (shift) =>
  jsonLines(Array.from({ length: 12 }, (_, at) => ({ id: `t${at}`, times: [60 + shift, 120 + shift], duration: 300 })));
const PERFECT = { 'predicted.jsonl': gold };
const TIMED = { 'gold.jsonl': timed(0), 'predicted.jsonl': timed(0) };
const LOOSE = { tolerance: 'off', metrics: 'b' };

/** The rules before and after, the new predictions, and other files at the base. */
const EDITS = {
  tolerance: [{}, { tolerance: 'off' }],
  metrics: [{ metrics: 'f1, near-f1' }, { metrics: 'near-f1' }, shifted, PERFECT],
  limits: [{ ...LOOSE, limits: 'b >= 0.6' }, LOOSE],
  'near-miss': [{ metrics: 'near-f1', 'near-miss': 0 }, { metrics: 'near-f1', 'near-miss': 2 }, shifted, PERFECT],
  collar: [{ metrics: 'near-f1' }, { metrics: 'near-f1', collar: 20 }, timed(10), TIMED],
  'time-step': [{ metrics: 'f1' }, { metrics: 'f1', 'time-step': 60 }, timed(10), TIMED],
  'group-by': [
    { metrics: 'b', tolerance: '0.5' },
    { metrics: 'b', tolerance: '0.5', 'group-by': 'none' },
    edited(gold, (record, at) => at < 12 && unsegmented(record)),
    { ...PERFECT, 'gold.jsonl': edited(gold, (_, at) => ({ lang: at < 12 ? 'cs' : 'en' })) },
  ],
  'on-invalid': [LOOSE, { ...LOOSE, 'on-invalid': 'unsegmented' }, jsonLines(parseLines(good).slice(1))],
  'baseline-ref': [
    { baseline: 'old.jsonl' },
    { baseline: 'old.jsonl', 'baseline-ref': 'workspace' },
    bad,
    { 'old.jsonl': good },
    { 'old.jsonl': bad },
  ],
};

test.for(Object.keys(EDITS))('a change that passes only by editing `%s` fails until labelled', async (key, context) => {
  const [before, after, predicted = bad, files = {}, more = {}] = EDITS[key];
  const hub = await hosted(context, { ...COMMITTED, ...files, ...config(before) });
  const run = await action(hub, pullRequest(hub, { 'predicted.jsonl': predicted, ...more, ...config(after) }), SIDES);
  expect([run.code, run.summary.split('\n')[0]]).toEqual([
    1,
    expect.stringContaining(`This change edits \`${key}\`, so it must also pass with the old settings at`),
  ]);
  expect((await action(hub, labelJob(hub), SIDES)).status).toBe('accepted');
});

test.for([{ window: 3 }, { average: 'micro' }, { 'count-edge': true }])(
  'the base scores without %j too',
  async (after, context) => {
    const hub = await hosted(context, { ...COMMITTED, ...config({}) });
    const { suite } = await action(hub, pullRequest(hub, { 'predicted.jsonl': bad, ...config(after) }), SIDES);
    expect(suite.failures).toEqual([expect.stringContaining(`edits \`${Object.keys(after)[0]}\``)]);
  },
);

test('an edit that changes no verdict needs no label', async (context) => {
  const hub = await hosted(context, { ...COMMITTED, ...config({ limits: 'b >= 0.1' }) });
  const job = pullRequest(hub, config({ tolerance: '0.5', metrics: 'pk', window: 4 }));
  expect((await action(hub, job, SIDES)).suite).toMatchObject({ status: 'passed', notices: [] });
});

test('a damaged config can be repaired', async (context) => {
  const hub = await hosted(context, { ...COMMITTED, ...config({ window: 'wide' }) });
  expect((await action(hub, pullRequest(hub, config({ window: 4 })), SIDES)).status).toBe('passed');
});

test('deleting the config sheds no limit, on the pull request or on its push', async (context) => {
  const hub = await hosted(context, { ...COMMITTED, ...config({ limits: 'b >= 0.6' }) });
  const inputs = { ...SIDES, tolerance: 'off' };
  for (const job of [pullRequest(hub, { 'predicted.jsonl': bad, 'seg-eval.yml': null }), mergePull(hub)])
    expect((await action(hub, job, inputs)).summary).toContain('outside the limit');
});

test('a change can neither switch the check off nor choose its label', async (context) => {
  const hub = await hosted(context);
  const files = (settings) => ({ 'predicted.jsonl': bad, ...config(settings) });
  expect((await action(hub, pullRequest(hub, files({ 'fail-on-regression': false })), SIDES)).code).toBe(1);
  expect((await action(hub, pullRequest(hub, files({ 'accept-label': 'docs' }), ['docs']), SIDES)).code).toBe(1);
  expect((await action(hub, labelJob(hub), SIDES)).status).toBe('accepted');
});

describe('a dropped suite', () => {
  const suites = { a: { predicted: 'predicted.jsonl' }, b: { predicted: 'b.jsonl' } };
  const BOTH = { ...COMMITTED, 'b.jsonl': good, ...config({ gold: 'gold.jsonl', suites }) };
  const ONE = config({ gold: 'gold.jsonl', suites: { a: suites.a } });

  test.for([
    ['worse', bad],
    ['deleted', null],
  ])('whose predictions are %s fails until labelled', async ([, text], context) => {
    const hub = await hosted(context, BOTH);
    expect(await action(hub, pullRequest(hub, { ...ONE, 'b.jsonl': text }), {})).toMatchObject({
      code: 1,
      summary: expect.stringContaining('removes the suite'),
    });
    expect((await action(hub, labelJob(hub), {})).status).toBe('accepted');
    expect((await action(hub, pullRequest(hub, { 'notes.md': 'x' }), {})).status).toBe('accepted');
  });

  test.for([
    ['would have passed', ONE],
    ['is only renamed', config({ gold: 'gold.jsonl', suites: { a: suites.a, c: suites.b } })],
  ])('that %s needs no label', async ([, files], context) => {
    const hub = await hosted(context, BOTH);
    expect((await action(hub, pullRequest(hub, files), {})).status).toBe('passed');
  });

  test("is not one that a matrix's new job leaves to the others", async (context) => {
    const hub = await hosted(context, BOTH);
    const { gold: more, good: predicted } = sampleCorpus(20, 2);
    const files = { 'c.jsonl': more, 'c-out.jsonl': predicted };
    const added = config({
      gold: 'gold.jsonl',
      suites: { ...suites, c: { gold: 'c.jsonl', predicted: 'c-out.jsonl' } },
    });
    const run = await action(hub, pullRequest(hub, { ...files, ...added, 'b.jsonl': bad }), { name: 'c' });
    expect([run.code, run.status]).toEqual([0, 'no-baseline']);
  });

  test('is one that a new `name` leaves out, too', async (context) => {
    const hub = await hosted(context, { ...BOTH, ...workflowWith({}) });
    const job = pullRequest(hub, { 'b.jsonl': bad, ...workflowWith({ name: 'a' }) });
    expect((await action(hub, job, { name: 'a' })).code).toBe(1);
  });
});

describe("the inputs in the base's workflow", () => {
  test.for([
    [{}, { tolerance: 'off' }],
    [{}, { 'fail-on-regression': false }],
    [{ tolerance: 1, limits: 'b >= 0.6' }, { tolerance: 1 }],
    [{}, { tolerance: '${{ vars.TOLERANCE }}' }, { tolerance: 'off' }],
  ])('still judge: %j', async ([before, after, given = after], context) => {
    const hub = await hosted(context, { ...COMMITTED, ...workflowWith({ ...SIDES, ...before }) });
    const job = pullRequest(hub, { 'predicted.jsonl': bad, ...workflowWith({ ...SIDES, ...after }) });
    expect((await action(hub, job, { ...SIDES, ...given })).code).toBe(1);
  });

  test('are found when the file and the job are renamed', async (context) => {
    const hub = await hosted(context, { ...COMMITTED, ...workflowWith(SIDES) });
    const inputs = { ...SIDES, tolerance: 'off' };
    const job = pullRequest(hub, {
      'predicted.jsonl': bad,
      '.github/workflows/gate.yml': null,
      ...workflowWith(inputs, 'new'),
    });
    expect((await action(hub, job, inputs, { GITHUB_JOB: 'new' })).code).toBe(1);
  });

  test("are not another job's", async (context) => {
    const loose = { ...SIDES, tolerance: 'off' };
    const hub = await hosted(context, { ...COMMITTED, ...workflowWith(loose), ...workflowWith(SIDES, 'strict') });
    const job = pullRequest(hub, { 'predicted.jsonl': bad, ...workflowWith({ ...SIDES, window: 4 }, 'strict') });
    expect((await action(hub, job, loose, { GITHUB_JOB: 'gate' })).code).toBe(0);
  });
});
