import fc from 'fast-check';
import { expect, test } from 'vitest';
import { endsOf, sum } from '../support/corpora.js';
import { near, seededRuns, valuesOf } from '../support/expectations.js';
import { evaluate, longest } from '../support/library.js';

const longestIn = (sides) => evaluate({ ...sides, metrics: 'longest' }).metrics.longest.value;

test('`longest` is the longest chunk of all documents, in code points with its inner spaces', () => {
  const chunk = fc.array(fc.constantFrom('a', 'bc', '🌞', 'd.e'), { minLength: 1, maxLength: 6 });
  const document = fc.array(
    chunk.map((words) => words.join(' ')),
    { minLength: 2, maxLength: 5 },
  );
  const property = fc.property(fc.array(document, { minLength: 1, maxLength: 4 }), (documents) => {
    const expected = Math.max(...documents.flat().map((each) => Array.from(each).length));
    const predicted = documents.map((chunks, id) => ({ id, chunks }));
    const text = Object.fromEntries(documents.map((chunks, id) => [id, chunks.join('\n\n')]));
    const sections = documents.map((chunks, id) => ({ id, chunks: [chunks[0], chunks.slice(1).join(' ')] }));
    expect(longestIn({ gold: sections, predicted, text, average: 'micro' })).toBe(expected);
    // Only the first text has a question. An oversized chunk in another text counts all the same.
    expect(longestIn({ gold: [{ source: '0', passages: [[0, 1]] }], predicted, text })).toBe(expected);
  });
  fc.assert(property, seededRuns(200));
});

test('without text it is in units, or in seconds', () => {
  expect(longestIn({ gold: { a: [5, 5], b: [9, 3] }, predicted: { a: [3, 7], b: [4, 8] } })).toBe(8);
  const recording = (times) => [{ id: 'a', times, duration: 600 }];
  expect(longestIn({ gold: recording([100]), predicted: recording([90, 300.5]) })).toBe(299.5);
  expect(longest({ gold: [100], predicted: [400, 700], duration: 600, format: 'times' })).toBe(400);
});

test('a limit on `longest` adds the metric, and holds it to the limit', () => {
  const limitsAt = (bound) =>
    evaluate({ gold: { a: [5, 5] }, predicted: { a: [3, 7] }, limits: `longest <= ${bound}` }).metrics.longest;
  expect([limitsAt(7), limitsAt(6)]).toMatchObject([
    { rule: 'off', average: 'max', limits: [{ met: true }] },
    { limits: [{ met: false }] },
  ]);
});

test('overlap lowers purity by the factor of `redundancy`, and leaves coverage as it is', () => {
  const masses = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 2, maxLength: 6 });
  const property = fc.property(masses, fc.integer({ min: 1, max: 60 }), (sections, overlap) => {
    const length = sum(sections);
    const exact = endsOf(sections).map((end, at) => [end - sections[at], end]);
    const spans = exact.map(([start, end]) => [start, Math.min(length, end + overlap)]);
    const purity = length / sum(spans.map(([start, end]) => end - start));
    const result = evaluate({
      gold: [{ id: 'a', spans: exact }],
      predicted: [{ id: 'a', spans }],
      text: { a: 'x'.repeat(length) },
      metrics: 'coverage, purity, coverage-purity',
    });
    expect(valuesOf(result)).toEqual(near({ coverage: 1, purity, 'coverage-purity': 2 / (1 + 1 / purity) }));
  });
  fc.assert(property, seededRuns(200));
});
