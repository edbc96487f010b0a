import { describe, expect, test } from 'vitest';
import { predict, randomGold, seeded } from '../support/corpora.js';
import { evaluate } from '../support/library.js';

const NOISE = 0.25;

function trial(random, documents, noise, settings) {
  const gold = Array.from({ length: documents }, () => randomGold(random));
  const model = (level) => gold.map((masses) => predict(masses, random, level));
  return evaluate({
    gold,
    baseline: model(NOISE),
    predicted: model(noise),
    format: 'masses',
    tolerance: 'significant',
    ...settings,
  });
}

const shareOf = (trials, holds) => trials.filter(holds).length / trials.length;

// The true change, to within a small part of any interval below.
const population = trial(seeded(1), 200_000, 0.3, { metrics: ['b', 'f1'] }).metrics;

describe.each([
  { documents: 50, rounds: 2000 },
  { documents: 700, rounds: 1000 },
])('at $documents documents', ({ documents, rounds }) => {
  const trials = (seed, noise, settings) => {
    const random = seeded(seed + documents);
    return Array.from({ length: rounds }, () => trial(random, documents, noise, settings));
  };

  test.each([['b'], ['f1'], ['pk, wd, s, b, f1']])(
    '`significant` on %s fails at most 6 in 100 pairs of equal quality',
    (metrics) => {
      const share = shareOf(trials(2, NOISE, { metrics }), ({ status }) => status === 'failed');
      expect(share).toBeLessThanOrEqual(0.06);
      expect(share).toBeGreaterThan(0.01);
    },
  );

  test('the intervals of a macro and a micro metric cover the true change 93 to 97% of the time', () => {
    const results = trials(3, 0.3, { metrics: ['b', 'f1'] });
    for (const id of ['b', 'f1']) {
      const truth = population[id].delta;
      const covered = shareOf(
        results,
        ({ metrics }) => metrics[id].interval[0] <= truth && truth <= metrics[id].interval[1],
      );
      expect(covered, id).toBeGreaterThanOrEqual(0.93);
      expect(covered, id).toBeLessThanOrEqual(0.97);
    }
  });
});
