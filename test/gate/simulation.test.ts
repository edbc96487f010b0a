// Simulated models, for what the real ones in retrains.test.ts cannot show. Each rate is seeded, so it is the same on every run. RATES=1 prints them.
import { describe, expect, test } from 'vitest';
import { predict, randomGold, seeded } from '../support/corpora.js';
import { evaluate } from '../support/library.js';

const NOISE = 0.25;
/** The noise at which B is lower by 0.1, which the first test holds. */
const LARGE_DROP = 0.335;

const repeated = (length, make) => Array.from({ length }, (_, at) => make(at));
const records = (gold, more = () => ({})) => gold.map((masses, id) => ({ id, masses, ...more(id) }));
const model = (gold, random, noise) => gold.map((masses) => predict(masses, random, noise));

function trial(random, documents, noise, settings) {
  const gold = repeated(documents, () => randomGold(random));
  return evaluate({
    gold,
    baseline: model(gold, random, NOISE),
    predicted: model(gold, random, noise),
    format: 'masses',
    ...settings,
  });
}

function shareOf(name, rounds, holds) {
  const random = seeded(rounds + name.length);
  const share = repeated(rounds, () => holds(random)).filter(Boolean).length / rounds;
  if (process.env.RATES) console.log(`RATE ${name}: ${share}`);
  return share;
}
const blocked = (name, rounds, run) => shareOf(name, rounds, (random) => run(random).status === 'failed');

test('the large drop lowers B by 0.1', () => {
  expect(Math.abs(trial(seeded(1), 100_000, LARGE_DROP, { metrics: 'b' }).metrics.b.delta + 0.1)).toBeLessThan(0.003);
});

describe('under the default settings', () => {
  test('equal quality at 200 documents', () => {
    expect(blocked('equal', 500, (random) => trial(random, 200, NOISE))).toBeLessThanOrEqual(0.08);
  });

  test('equal quality in one long document', () => {
    const long = (random, noise) => {
      const gold = [randomGold(random, 1000)];
      return evaluate({
        gold,
        baseline: model(gold, random, NOISE),
        predicted: model(gold, random, noise),
        format: 'masses',
      });
    };
    expect(blocked('equal, one long document', 300, (random) => long(random, NOISE))).toBeLessThanOrEqual(0.1);
    expect(blocked('drop of 0.1, one long document', 200, (random) => long(random, LARGE_DROP))).toBeGreaterThanOrEqual(
      0.95,
    );
  });

  test('a drop of 0.1 at 50 documents', () => {
    expect(blocked('drop', 500, (random) => trial(random, 50, LARGE_DROP))).toBeGreaterThanOrEqual(0.88);
  });
});

describe('20 languages', () => {
  function sliced(random, documents, change, settings) {
    const gold = repeated(documents, () => randomGold(random));
    const predicted = gold.map((masses, at) => change(masses, at % 20));
    return evaluate({
      gold: records(gold, (at) => ({ lang: `l${at % 20}` })),
      baseline: records(model(gold, random, NOISE)),
      predicted: records(predicted),
      ...settings,
    });
  }

  test.each([100, 200])('of which one gets no boundaries while the rest improve, at %i documents', (documents) => {
    const isCaught = (random) => {
      const change = (masses, language) =>
        language === 7 ? [masses.reduce((a, b) => a + b)] : predict(masses, random, 0.18);
      const { status, slices } = sliced(random, documents, change);
      return status === 'failed' && slices[0].name === 'l7';
    };
    expect(shareOf(`one language lost, ${documents}`, 200, isCaught)).toBe(1);
  });

  test.each([60, 200])('add at most 6 points of false alarms at %i documents', (documents) => {
    const isBySliceAlone = (random) => {
      const { status, metrics } = sliced(random, documents, (masses) => predict(masses, random, NOISE));
      return status === 'failed' && Object.values(metrics).every(({ verdict }) => verdict !== 'regressed');
    };
    expect(shareOf(`added by slices, ${documents}`, 400, isBySliceAlone)).toBeLessThanOrEqual(0.06);
  });
});

describe('three runs a side, whose quality varies by seed', () => {
  function withRuns(random, noise, spread) {
    const gold = repeated(200, () => randomGold(random));
    const runs = (level) =>
      repeated(3, (seed) => records(model(gold, random, level + spread * (2 * random() - 1)), () => ({ seed }))).flat();
    return evaluate({ gold: records(gold), baseline: runs(NOISE), predicted: runs(noise), runs: 'seed' });
  }

  test.each([0.02, 0.06])('by a noise of up to %d: equal systems are blocked at most 1 time in 10', (spread) => {
    expect(blocked(`equal runs, ${spread}`, 400, (random) => withRuns(random, NOISE, spread))).toBeLessThanOrEqual(0.1);
  });

  test('a true drop is still caught', () => {
    expect(blocked('drop of 0.1, runs', 100, (random) => withRuns(random, LARGE_DROP, 0.02))).toBeGreaterThanOrEqual(
      0.9,
    );
  });
});

test.each([
  [50, 6],
  [1, 400],
])("one system's intervals cover its true scores, on %i documents of %i segments", (documents, segments) => {
  const metrics = ['b', 'f1'];
  const scores = (random, count) => {
    const gold = repeated(count, () => randomGold(random, segments));
    return evaluate({ gold, predicted: model(gold, random, NOISE), format: 'masses', metrics }).metrics;
  };
  const random = seeded(documents);
  const truth = scores(random, 240_000 / segments);
  const results = repeated(1000, () => scores(random, documents));
  for (const id of metrics) {
    const covers = ({ [id]: { valueInterval } }) =>
      valueInterval[0] <= truth[id].value && truth[id].value <= valueInterval[1];
    const covered = results.filter(covers).length / results.length;
    expect(covered, id).toBeGreaterThanOrEqual(0.92);
    expect(covered, id).toBeLessThanOrEqual(0.98);
  }
});

test.each([
  [50, 2000],
  [700, 1000],
])('at %i documents, macro and micro intervals cover the true change 93 to 97 times in 100', (documents, rounds) => {
  const metrics = ['b', 'f1', 'coverage-purity'];
  const truth = trial(seeded(1), 200_000, 0.3, { metrics }).metrics;
  const random = seeded(documents);
  const results = repeated(rounds, () => trial(random, documents, 0.3, { metrics }).metrics);
  for (const id of metrics) {
    const covered =
      results.filter(({ [id]: { interval } }) => interval[0] <= truth[id].delta && truth[id].delta <= interval[1])
        .length / rounds;
    expect([id, covered >= 0.93 && covered <= 0.97]).toEqual([id, true]);
  }
});
