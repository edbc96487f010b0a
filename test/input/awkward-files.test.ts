// Files that are easy to misread, with values worked out from the definitions.
import { describe, expect, test } from 'vitest';
import { near, valuesOf } from '../support/expectations.js';
import { folderWith, parseLines, readProject } from '../support/folders.js';
import { score } from '../support/library.js';

const cases = parseLines(readProject('__fixtures__/awkward-files.jsonl'));

const camelCase = (name) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

async function outcomeOf({ files, settings }) {
  const options = Object.fromEntries(Object.entries(settings).map(([name, value]) => [camelCase(name), value]));
  try {
    const [suite] = (await score({ cwd: folderWith(files), ...options })).suites;
    const slices = Object.fromEntries(suite.slices.map((slice) => [slice.name, valuesOf(slice)]));
    return { values: valuesOf(suite), documents: suite.documentCount, slices };
  } catch ({ name, message }) {
    return { name, message };
  }
}

const refusal = (pattern) => ({ name: 'SegEvalError', message: expect.stringMatching(pattern) });

const scores = ({ expected, documents = expect.any(Number), slices = {} }) => ({
  values: near(expected, 6),
  documents,
  slices: Object.fromEntries(Object.entries(slices).map(([name, values]) => [name, near(values, 6)])),
});

describe.each([...new Set(cases.map(({ topic }) => topic))])('%s', (topic) => {
  test.each(cases.filter((each) => each.topic === topic))('$name', async (each) => {
    const outcome = await outcomeOf(each);
    // With `orError`, a refusal that matches is right too.
    const pattern = each.error ?? (outcome.message && each.orError);
    expect(outcome).toMatchObject(pattern ? refusal(pattern) : scores(each));
  });
});
