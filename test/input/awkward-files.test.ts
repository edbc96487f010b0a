// Files that were once misread or refused, with values worked out from the definitions.
import { expect, test } from 'vitest';
import { near, valuesOf } from '../support/expectations.js';
import { folderWith, parseLines, readProject } from '../support/folders.js';
import { score } from '../support/library.js';

const TOPICS = ['steady', 'chunks', 'chapters'];
const cases = parseLines(readProject('__fixtures__/awkward-files.jsonl'));

const camelCase = (name) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

test.each(cases.filter(({ topic }) => TOPICS.includes(topic)))('$topic: $name', async (each) => {
  const { files, settings, expected, documents, slices = {}, error, orError } = each;
  const options = Object.fromEntries(Object.entries(settings).map(([name, value]) => [camelCase(name), value]));
  const outcome = await score({ cwd: folderWith(files), ...options }).catch((thrown) => thrown);
  if (error || (orError && outcome instanceof Error)) {
    expect(outcome).toMatchObject({ name: 'SegEvalError', message: expect.stringMatching(error ?? orError) });
    return;
  }
  if (outcome instanceof Error) throw outcome;
  const [suite] = outcome.suites;
  expect([valuesOf(suite), suite.documentCount]).toMatchObject([near(expected, 6), documents ?? suite.documentCount]);
  for (const [name, scores] of Object.entries(slices))
    expect(valuesOf(suite.slices.find((slice) => slice.name === name))).toMatchObject(near(scores, 6));
});
