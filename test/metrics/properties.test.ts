import fc from 'fast-check';
import { expect, test } from 'vitest';
import { near, pairArbitrary, seededRuns, valuesOf } from '../support/expectations.js';
import { boundaryEdits, evaluate, scores } from '../support/library.js';
import { ALL_METRICS, plainEdits, plainScores } from '../support/plain-metrics.js';

const nearMiss = fc.integer({ min: 0, max: 12 });
const window = fc.oneof(fc.constantFrom('auto', 'half-up', 'nltk'), fc.integer({ min: 1, max: 45 }));

test('every metric equals its unit-by-unit definition', () => {
  const options = fc.record({ window, nearMiss, countEdge: fc.boolean() });
  const property = fc.property(pairArbitrary, options, (pair, chosen) => {
    expect(scores({ ...pair, ...chosen, metrics: ALL_METRICS })).toEqual(near(plainScores({ ...pair, ...chosen })));
  });
  fc.assert(property, seededRuns(2000));
});

test('so do S and B with boundary types', () => {
  const gap = fc.oneof(fc.constant([]), fc.uniqueArray(fc.integer({ min: 1, max: 6 }), { maxLength: 4 }));
  const property = fc.property(fc.array(fc.tuple(gap, gap), { maxLength: 14 }), nearMiss, (gaps, reach) => {
    const [gold, predicted] = [0, 1].map((side) => gaps.map((both) => both[side]));
    const { s, b } = plainEdits(gold, predicted, reach);
    expect(scores({ gold, predicted, nearMiss: reach, format: 'sets', metrics: ['s', 'b'] })).toEqual(near({ s, b }));
  });
  fc.assert(property, seededRuns(2000));
});

test('the listed edits use each boundary once, and add up to B', () => {
  const property = fc.property(pairArbitrary, nearMiss, (pair, reach) => {
    const edits = boundaryEdits({ ...pair, nearMiss: reach });
    for (const side of ['gold', 'predicted']) {
      expect(new Set(edits.flatMap((edit) => edit[side]?.offset ?? [])).size).toBe(pair[side].length - 1);
    }
    const costs = edits.map(({ gold, predicted }) =>
      gold && predicted ? Math.abs(gold.offset - predicted.offset) / (reach + 1) : 1,
    );
    expect(1 - costs.reduce((total, cost) => total + cost / costs.length, 0)).toBeCloseTo(
      plainScores({ ...pair, nearMiss: reach }).b,
      9,
    );
  });
  fc.assert(property, seededRuns(500));
});

const sidesOf = (pairs) =>
  Object.fromEntries(
    ['gold', 'predicted'].map((side) => [side, pairs.map((pair) => ({ id: pair.id, masses: pair[side] }))]),
  );
const corpus = fc
  .array(pairArbitrary, { minLength: 2, maxLength: 12 })
  .filter((pairs) => pairs.some(({ gold }) => gold.length > 1))
  .map((pairs) => pairs.map((pair, id) => ({ ...pair, id })));

test('a macro average is the mean over the documents that have the metric', () => {
  const property = fc.property(corpus, (pairs) => {
    const mean = (id) => {
      const values = pairs.map((pair) => plainScores(pair)[id]).filter((value) => value !== null);
      if (id === 'longest') return Math.max(...values);
      return values.length === 0 ? null : values.reduce((total, value) => total + value / values.length, 0);
    };
    const actual = valuesOf(evaluate({ ...sidesOf(pairs), metrics: 'all', average: 'macro' }));
    expect(actual).toEqual(near(Object.fromEntries(ALL_METRICS.map((id) => [id, mean(id)]))));
  });
  fc.assert(property, seededRuns(20));
});

test('the order of documents changes no digit of any score', () => {
  const property = fc.property(corpus, (pairs) => {
    const { gold, predicted } = sidesOf(pairs);
    const score = (sides) => valuesOf(evaluate({ ...sides, metrics: 'all', nearMiss: 2 }));
    expect(score({ gold: gold.toReversed(), predicted })).toEqual(score({ gold, predicted }));
  });
  fc.assert(property, seededRuns(100));
});
