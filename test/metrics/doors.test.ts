// The metrics for chunks and the edges of chapters, through every door and against each kind of baseline.
import { expect, test } from 'vitest';
import { action, cli, cliJson } from '../support/doors.js';
import { pullRequest } from '../support/events.js';
import { near } from '../support/expectations.js';
import { folderWith, jsonLines, readIn, writeFiles } from '../support/folders.js';
import { check } from '../support/library.js';
import { hosted, SIDES } from '../support/scenario.js';

const facts = Array.from({ length: 12 }, (_, at) => `Part p${at} weighs ${at + 10} grams.`);
const index = facts.map((_, at) => `p${at} p${at} p${at}, see the manual`);
const rows = (source, chunks) => jsonLines(chunks.map((chunk) => ({ page_content: chunk, metadata: { source } })));

// No question asks about the index. Whole, it ranks below each fact. Cut into lines, it ranks above and fills the budget.
const GOOD = rows('manual', facts) + rows('index', [index.join('\n')]);
const BAD = rows('manual', facts) + rows('index', index);
const FILES = {
  'texts/manual.txt': facts.join(' '),
  'texts/index.txt': index.join('\n'),
  'gold.jsonl': jsonLines(facts.map((fact, at) => ({ question: `p${at}?`, source: 'manual', passages: [fact] }))),
  'predicted.jsonl': GOOD,
};
const SETTINGS = { ...SIDES, text: 'texts', budget: 30, limits: 'longest <= 400' };
const WITH_FILE = { ...SETTINGS, baseline: 'baseline.json' };
const DROP = {
  status: 'failed',
  settings: { budget: '30' },
  metrics: {
    retrieved: { baseline: 1, value: 0, verdict: 'regressed' },
    intact: { verdict: 'unchanged' },
    redundancy: { interval: null },
    longest: { baseline: index.join('\n').length, value: 27, interval: null },
  },
};

async function folderWithBaseline(files = FILES, settings = WITH_FILE) {
  const folder = folderWith(files);
  await cli(folder, 'baseline', settings);
  return folder;
}

test('the command and the library see a drop that only the chunks of another text cause', async () => {
  const cwd = writeFiles(await folderWithBaseline(), { 'predicted.jsonl': BAD, 'earlier.jsonl': GOOD });
  expect(JSON.parse(readIn(cwd, 'baseline.json')).version).toBe(2);
  expect((await cliJson(cwd, 'check', WITH_FILE)).suite).toMatchObject(DROP);
  expect((await check({ cwd, ...WITH_FILE })).suites[0]).toMatchObject(DROP);
  expect((await check({ cwd, ...SETTINGS, baseline: 'earlier.jsonl' })).suites[0]).toMatchObject(DROP);
});

test('so does the action, against the base commit and against a baseline file', async (context) => {
  const hub = await hosted(context, { ...FILES, 'baseline.json': readIn(await folderWithBaseline(), 'baseline.json') });
  const job = pullRequest(hub, { 'predicted.jsonl': BAD });
  for (const settings of [SETTINGS, WITH_FILE]) {
    const { code, suite } = await action(hub, job, settings);
    expect([code, suite]).toMatchObject([1, DROP]);
  }
});

test('a larger budget in the same change does not hide a drop', async (context) => {
  const config = (budget) => JSON.stringify({ ...SETTINGS, budget });
  const hub = await hosted(context, { ...FILES, 'seg-eval.yml': config(30) });
  const job = pullRequest(hub, { 'predicted.jsonl': BAD, 'seg-eval.yml': config(4000) });
  expect((await action(hub, job, {})).status).toBe('failed');
});

test('a text that the baseline lacks is searched on both sides, so adding it is no drop', async () => {
  const { 'texts/index.txt': added, ...files } = { ...FILES, 'predicted.jsonl': rows('manual', facts) };
  const cwd = writeFiles(await folderWithBaseline(files), { 'texts/index.txt': added, 'predicted.jsonl': BAD });
  expect((await check({ cwd, ...WITH_FILE })).suites[0]).toMatchObject({
    status: 'passed',
    metrics: { retrieved: { baseline: 0, value: 0 } },
  });
});

test('a baseline file remembers where the first chapter started', async () => {
  const recording = (...starts) => jsonLines([{ id: 'a', duration: 600, chapters: starts.map((time) => ({ time })) }]);
  const settings = { ...SIDES, baseline: 'baseline.json' };
  const cwd = await folderWithBaseline(
    { 'gold.jsonl': recording(0, 300), 'predicted.jsonl': recording(2, 300) },
    settings,
  );
  const precision = async (more) => (await check({ cwd, ...settings, ...more })).suites[0].metrics['near-precision'];
  expect(await precision({ collar: 1 })).toMatchObject(near({ baseline: 0.5, value: 0.5 }));
  writeFiles(cwd, { 'predicted.jsonl': recording(40, 300) });
  expect(await precision()).toMatchObject(near({ baseline: 1, value: 0.5 }));
});
