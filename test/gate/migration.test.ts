// Each sample was written by a released command, and is never changed.
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readBaseline } from '../../src/baseline/file.js';
import { cliJson } from '../support/doors.js';
import { valuesOf } from '../support/expectations.js';
import { folderWith, ROOT, readIn, writeFiles } from '../support/folders.js';

const SAMPLES = join(ROOT, '__fixtures__/baselines');
const SETTINGS = { gold: 'gold.jsonl', predicted: 'predicted.jsonl', baseline: 'seg-eval.baseline.json' };

test.each(readdirSync(SAMPLES))('%s opens whole, and compares as unchanged', async (sample) => {
  const folder = join(SAMPLES, sample);
  const { code, suite } = await cliJson(folder, 'check', SETTINGS);
  const { documents } = JSON.parse(readIn(folder, SETTINGS.baseline));
  expect([code, suite.comparison]).toMatchObject([
    0,
    { compared: documents.length, gold: { added: 0, removed: 0, edited: 0 } },
  ]);
  expect(new Set(Object.values(valuesOf(suite, 'verdict')))).toEqual(new Set(['unchanged']));
});

test.each([
  ['version-1-padded', '[0,0,1,0,0,0,0,1', '[0,1,0,0,0,1,0,1'],
  ['version-1-spans', '[6,16]', '[16]'],
  ['version-1-numbered', '[3,3,3]', '[9]'],
  ['version-2', '[5, 6]', '[11]'],
  ['version-2-times', '[121.5]', '[10]'],
  ['version-2-chunks', '"One two. Three", "Three four. Five."', '"One", "two. Three four. Five."'],
  ['version-2-edges', '{"start": 300, "title": "Joints"}', '{"start": 400, "title": "Joints"}'],
  ['version-2-headings', '"Light it outdoors."', '"Light it", "outdoors."'],
  ['version-1-invalid', '"masses":[2,9]', '"error":"timeout"'],
])('%s still catches a drop', async (sample, before, now) => {
  const folder = folderWith();
  cpSync(join(SAMPLES, sample), folder, { recursive: true });
  writeFiles(folder, { 'predicted.jsonl': readIn(folder, 'predicted.jsonl').replace(before, now) });
  expect((await cliJson(folder, 'check', SETTINGS)).suite).toMatchObject({
    status: 'failed',
    failures: [],
    comparison: { worse: 1 },
  });
});

test.each([
  [
    [2, 3],
    [2, 3],
  ],
  [
    ['2', '3'],
    [2, 3],
  ],
  [[2 ** 30, 2 ** 30], undefined],
])('stored gold masses %j are read as any masses are', async (goldMasses, expected) => {
  const documents = [{ id: 'a', masses: [5], goldMasses }];
  const text = JSON.stringify({ format: 'seg-eval-baseline', version: 2, documents });
  expect((await readBaseline(text, 'baseline.json')).documents[0].goldMasses).toEqual(expected);
});
