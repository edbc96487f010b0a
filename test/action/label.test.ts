import { describe, expect, test } from 'vitest';
import { action } from '../support/doors.js';
import { anotherPull, label, labelJob, mergePull, mergeQueueJob, pullRequest, pushToPull } from '../support/events.js';
import { jsonLines, parseLines, writeFiles } from '../support/folders.js';
import { bad, badIn, baselineOf, gold, good, hosted, SIDES, WITH_FILE } from '../support/scenario.js';

const LABEL = ['accept-regression'];
const slight = badIn(0, 1, 2);
const [goodBaseline, slightBaseline, badBaseline] = await Promise.all([good, slight, bad].map(baselineOf));
const statusOf = async (hub, job, inputs = SIDES) => (await action(hub, job, inputs)).status;

test.for([
  ['in the repository', {}, {}],
  ['from a fork', { fork: 'public', readOnly: true }, {}],
  ['with no comment', {}, { comment: 'never' }],
])('%s, a label covers its commit and those no worse', async ([, server, settings], context) => {
  const hub = Object.assign(await hosted(context), server);
  const inputs = { ...SIDES, ...settings };
  expect(await statusOf(hub, pullRequest(hub, { 'predicted.jsonl': slight }), inputs)).toBe('failed');
  expect(await statusOf(hub, labelJob(hub), inputs)).toBe('accepted');
  expect(await statusOf(hub, pullRequest(hub, { 'predicted.jsonl': badIn(0, 1) }), inputs)).toBe('accepted');
  const worse = pullRequest(hub, { 'predicted.jsonl': bad });
  expect(await action(hub, worse, inputs)).toMatchObject({
    code: 1,
    summary: expect.stringContaining('remove the label and add it again'),
  });
  label(hub);
  expect(await statusOf(hub, worse, inputs)).toBe('accepted');
});

test('from a private fork, whose pushes cannot be seen, it covers its commit alone', async (context) => {
  const hub = Object.assign(await hosted(context), { fork: 'private', readOnly: true });
  pullRequest(hub, { 'predicted.jsonl': slight }, LABEL);
  const later = pullRequest(hub, { 'predicted.jsonl': bad });
  expect(await statusOf(hub, later)).toBe('failed');
  for (const job of [labelJob(hub), later, mergeQueueJob(hub)]) expect(await statusOf(hub, job)).toBe('accepted');
});

test('a worse commit is not accepted in the merge queue, or on the push that merges it', async (context) => {
  const hub = await hosted(context);
  pullRequest(hub, { 'predicted.jsonl': slight }, LABEL);
  pullRequest(hub, { 'predicted.jsonl': bad });
  for (const job of [mergeQueueJob(hub), mergePull(hub)]) expect(await statusOf(hub, job)).toBe('failed');
});

test('nor is one that loosens the rules as well', async (context) => {
  const hub = await hosted(context);
  pullRequest(hub, { 'predicted.jsonl': slight }, LABEL);
  expect(await statusOf(hub, pullRequest(hub, { 'predicted.jsonl': bad, 'seg-eval.yml': 'tolerance: off' }))).toBe(
    'failed',
  );
});

test('the last application counts, on whatever page of events it is', async (context) => {
  const hub = await hosted(context);
  pullRequest(hub, { 'predicted.jsonl': slight }, [...LABEL, ...Array.from({ length: 120 }, (_, at) => `other-${at}`)]);
  pullRequest(hub, { 'predicted.jsonl': bad }, LABEL);
  expect(await statusOf(hub, pullRequest(hub, { 'notes.md': 'x' }))).toBe('accepted');
});

test('where CI makes the predictions, the baseline file may follow the label, and go no lower', async (context) => {
  const hub = await hosted(context, { 'gold.jsonl': gold, 'baseline.json': goodBaseline });
  const made = (files, text, labels) => {
    const job = pullRequest(hub, files, labels);
    writeFiles(job.workspace, { 'predicted.jsonl': text });
    return statusOf(hub, job, WITH_FILE);
  };
  expect([
    await made({ 'model.py': 'a' }, slight, LABEL),
    await made({ 'baseline.json': badBaseline }, slight),
    await made({ 'baseline.json': slightBaseline }, slight),
    await made({ 'model.py': 'b', 'baseline.json': badBaseline }, bad),
  ]).toEqual(['failed', 'failed', 'accepted', 'failed']);
});

test('after the label and the baseline file, a commit of notes stays accepted, and a worse model does not', async (context) => {
  const hub = await hosted(context, { 'gold.jsonl': gold, 'baseline.json': goodBaseline });
  const statusWith = (job, text) =>
    statusOf(hub, { ...job, workspace: writeFiles(job.workspace, { 'predicted.jsonl': text }) }, WITH_FILE);
  pushToPull(hub, { 'model.py': 'a' }, LABEL);
  pushToPull(hub, { 'baseline.json': slightBaseline });
  expect(await statusWith(pullRequest(hub, { 'notes.md': 'x' }), slight)).toBe('accepted');
  expect(await statusWith(pullRequest(hub, { 'model.py': 'b' }), bad)).toBe('failed');
  expect(await statusWith(pullRequest(hub, { 'baseline.json': badBaseline }), bad)).toBe('failed');
  expect(await statusWith(pullRequest(hub, { 'model.py': 'a', 'baseline.json': slightBaseline }), slight)).toBe(
    'accepted',
  );
  expect(await statusWith(mergePull(hub), slight)).toBe('accepted');
});

test('a label accepts a change that fails on the old gold', async (context) => {
  const hub = await hosted(context);
  expect(await statusOf(hub, pullRequest(hub, { 'gold.jsonl': bad, 'predicted.jsonl': bad }))).toBe('failed');
  expect(await statusOf(hub, labelJob(hub))).toBe('accepted');
});

describe('in a merge queue', () => {
  const inputs = { ...SIDES, predicted: 'out' };
  const half = (text, at) => ({ [`out/${at}.jsonl`]: jsonLines(parseLines(text).slice(20 * at, 20 * at + 20)) });
  const BASE = { 'gold.jsonl': gold, ...half(good, 0), ...half(good, 1) };

  test.for([
    ['an accepted drop ahead holds up no one', [half(bad, 0), LABEL], [{ 'notes.md': 'x' }], 'accepted'],
    ['its label covers no other drop', [half(slight, 0), LABEL], [half(bad, 1)], 'failed'],
    ['a label covers no drop ahead', [half(bad, 0)], [{ 'notes.md': 'x' }, LABEL], 'failed'],
    ['a gain ahead pays for no drop', [half(gold, 0)], [half(badIn(20, 21, 22), 1)], 'failed'],
    ['a drop behind a gain can be accepted', [half(gold, 0)], [half(badIn(20, 21, 22), 1), LABEL], 'accepted'],
  ])('%s', async ([, ahead, own, status], context) => {
    const hub = await hosted(context, BASE);
    const job = mergeQueueJob(hub, [anotherPull(hub, ahead[0], ahead[1]), anotherPull(hub, own[0], own[1])]);
    expect(await statusOf(hub, job, inputs)).toBe(status);
  });
});

test('predictions that are named like a baseline file are not free to change', async (context) => {
  const predicted = 'bert.baseline.json';
  const hub = await hosted(context, { 'gold.jsonl': gold, [predicted]: good });
  pullRequest(hub, { [predicted]: slight }, LABEL);
  expect(await statusOf(hub, pullRequest(hub, { [predicted]: bad }), { ...SIDES, predicted })).toBe('failed');
});
