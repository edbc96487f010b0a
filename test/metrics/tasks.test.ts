import fc from 'fast-check';
import { expect, test } from 'vitest';
import { endsOf, sum } from '../support/corpora.js';
import { near, pairArbitrary, seededRuns, valuesOf } from '../support/expectations.js';
import { parseLines, readProject } from '../support/folders.js';
import * as library from '../support/library.js';

const { chunkPrecision, evaluate, intact, redundancy, scores } = library;
const vectors = parseLines(readProject('__fixtures__/vectors/times.jsonl'));

test('200 pairs of times checked against chunkseg and mir_eval, as pairs and as a corpus', () => {
  const side = (name) => vectors.map(({ id, duration, [name]: times }) => ({ id, times, duration }));
  const metrics = Object.keys(vectors[0].expected);
  const { documents } = evaluate({ gold: side('gold'), predicted: side('predicted'), metrics, perDocument: true });
  expect(documents).toHaveLength(200);
  vectors.forEach(({ id, gold, predicted, duration, expected }, row) => {
    expect(scores({ gold, predicted, duration, format: 'times', metrics }), id).toMatchObject(near(expected));
    expect(documents[row].scores, id).toMatchObject(near(expected));
  });
});

test('the collar is inclusive, in whole milliseconds', () => {
  const hit = (time) => library.nearF1({ gold: [1.4], predicted: [time], format: 'times' });
  expect([hit(4.4), hit(4.401)]).toEqual([1, 0]);
});

test('without a duration only the near scores have a value', () => {
  const result = evaluate({ gold: [{ id: 'a', times: [10, 50] }], predicted: [{ id: 'a', times: [11] }] });
  expect(valuesOf(result)).toEqual({
    ...near({ 'near-precision': 1, 'near-recall': 0.5, 'near-f1': 2 / 3 }),
    pk: null,
    wd: null,
    b: null,
  });
  expect(result.notices).toEqual([expect.stringContaining('1 recording without a `duration`')]);
});

test("the duration is gold's, and else the prediction's", () => {
  const b = (inGold, predicted) =>
    evaluate({
      gold: [{ id: 'a', times: [10, 50], duration: inGold }],
      predicted: [{ id: 'a', times: [10, 80], duration: predicted }],
    }).metrics.b.value;
  // At 60 seconds the time of 80 is off the grid; at 100 it is an extra boundary.
  expect([b(60, 100), b(undefined, 100)]).toEqual([1 / 2, expect.closeTo(1 / 3, 12)]);
});

const span = fc
  .tuple(fc.integer({ min: 0, max: 50 }), fc.integer({ min: 1, max: 10 }))
  .map(([start, size]) => [start, start + size]);
const spans = fc.array(span, { minLength: 1, maxLength: 8 });
const unitsOf = (all) =>
  new Set(all.flatMap(([start, end]) => Array.from({ length: end - start }, (_, at) => start + at)));

function plainRetrieval({ passages, chunks }) {
  const wanted = unitsOf(passages);
  const fetched = chunks.filter((chunk) => [...unitsOf([chunk])].some((unit) => wanted.has(unit)));
  return {
    intact:
      passages.filter(([start, end]) => chunks.some((chunk) => chunk[0] <= start && end <= chunk[1])).length /
      passages.length,
    'chunk-precision':
      [...wanted].filter((unit) => unitsOf(chunks).has(unit)).length / unitsOf([...passages, ...fetched]).size,
    redundancy: sum(chunks.map(([start, end]) => end - start)) / unitsOf(chunks).size,
  };
}

test('the retrieval metrics equal their plain definitions, alone and through a corpus', () => {
  const property = fc.property(fc.record({ passages: spans, chunks: spans }), (given) => {
    const expected = near(plainRetrieval(given));
    expect({ intact: intact(given), 'chunk-precision': chunkPrecision(given), redundancy: redundancy(given) }).toEqual(
      expected,
    );
    const corpus = {
      gold: [{ source: 'a', passages: given.passages }],
      predicted: [{ id: 'a', spans: given.chunks }],
      text: { a: '𠮷'.repeat(60) },
    };
    expect(valuesOf(evaluate(corpus))).toEqual(expected);
  });
  fc.assert(property, seededRuns(500));
});

test('redundancy counts a text once, however many questions it has', () => {
  const gold = ['a', 'a', 'a', 'b'].map((source) => ({ source, passages: [[0, 2]] }));
  const predicted = {
    a: [
      [0, 10],
      [0, 10],
    ],
    b: [[0, 10]],
  };
  const { metrics, slices } = evaluate({
    gold,
    predicted,
    predictedFormat: 'spans',
    groupBy: 'source',
    text: { a: 'x'.repeat(10), b: 'y'.repeat(10) },
  });
  expect(metrics.redundancy.value).toBeCloseTo(30 / 20, 9);
  expect(slices).toMatchObject([
    { name: 'a', documentCount: 3 },
    { name: 'b', documentCount: 1 },
  ]);
});

test('coverage-purity is the harmonic mean of the pooled two', () => {
  const { metrics } = evaluate({
    gold: { a: [2, 3, 6], b: [4, 4] },
    predicted: { a: [11], b: [1, 1, 2, 4] },
    metrics: 'coverage-purity',
  });
  expect(metrics['coverage-purity'].value).toBeCloseTo(2 / (19 / 17 + 19 / 14), 12);
});

test('OOV and IV recall equal a count word by word', () => {
  const property = fc.property(
    pairArbitrary.filter(({ gold }) => gold.length > 1),
    (pair) => {
      const text = Array.from({ length: sum(pair.gold) }, (_, at) => 'ab'[at % 3 ? 0 : 1]).join('');
      const [gold, predicted] = [pair.gold, pair.predicted].map((masses) =>
        endsOf(masses).map((end, at) => `${end - masses[at]}-${end}`),
      );
      const wordOf = (range) => text.slice(...range.split('-').map(Number));
      const vocabulary = ['a', 'ab', 'baa'];
      const recall = (isKnown) => {
        const words = gold.filter((range) => vocabulary.includes(wordOf(range)) === isKnown);
        return words.length === 0 ? null : words.filter((range) => predicted.includes(range)).length / words.length;
      };
      const result = evaluate({
        gold: [{ id: 'a', chunks: gold.map(wordOf) }],
        predicted: [{ id: 'a', chunks: predicted.map(wordOf) }],
        vocabulary,
      });
      expect(valuesOf(result)).toMatchObject(near({ 'oov-recall': recall(false), 'iv-recall': recall(true) }));
    },
  );
  fc.assert(property, seededRuns(300));
});

test.each([
  [{ metrics: 'chunk-precision' }, 'does not apply to gold that holds boundaries'],
  [{ metrics: 'oov-recall' }, 'needs a word list'],
  [{ vocabulary: ['a'] }, 'has no text, which `vocabulary` needs'],
])('%j is refused', (settings, message) => {
  expect(() => evaluate({ gold: { a: [2, 3] }, predicted: { a: [5] }, ...settings })).toThrow(message);
});

test("each metric's comment in the library has a source, and an example that holds", () => {
  const source = readProject('src/library/metrics.ts');
  const examples = Array.from(source.matchAll(/Source: .*\n \* @example (\w+)\((.*)\) \/\/ ([\d.]+)\/?([\d.]*)\n/g));
  expect(examples).toHaveLength(source.match(/^export const /gm).length);
  for (const [, name, argument, part, whole] of examples) {
    const metric = new Map(Object.entries(library)).get(name);
    expect(metric(JSON.parse(argument.replace(/(\w+):/g, '"$1":'))), name).toBeCloseTo(part / (whole || 1), 9);
  }
});
