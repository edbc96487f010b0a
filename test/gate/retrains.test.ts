// The rates in docs/gate.md, on real models. Each is seeded, so it is the same on every run. RATES=1 prints them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { compareWith, memoryOf, regresses, remember } from '../../src/gate/memory.js';
import { seeded, sum } from '../support/corpora.js';
import { gateOn } from '../support/gate.js';
import { evaluate } from '../support/library.js';

const DATA = process.env.SEG_EVAL_DATA;
const ALL = Number.POSITIVE_INFINITY;
const corpora = DATA
  ? ['choi', 'ewt', 'tiage'].map((name) =>
      JSON.parse(gunzipSync(readFileSync(join(DATA, 'retrains', `${name}.json.gz`)))),
    )
  : [];

const mean = (values) => sum(values) / values.length;
const shuffled = (items, random) =>
  items
    .map((item) => ({ item, key: random() }))
    .sort((a, b) => a.key - b.key)
    .map(({ item }) => item);

/** Every case weighs alike. Each trial draws its own documents. */
function measured(name, cases, trials, size, trial) {
  const random = seeded(name.length + Math.min(size, 1000));
  const value = mean(
    cases.flatMap(({ corpus, ...rest }) =>
      Array.from({ length: trials }, () => {
        const rows = shuffled([...corpus.gold.keys()], random).slice(0, size);
        return Number(trial({ ...rest, corpus, random, draw: (run) => rows.map((row) => run[row]) }));
      }),
    ),
  );
  if (process.env.RATES) console.log(`RATE ${name}, ${size}: ${value.toFixed(4)}`);
  return value;
}

const fails = (gold, baseline, predicted) =>
  evaluate({ gold, baseline, predicted, format: 'masses' }).status === 'failed';

/** Offers the versions in turn, and merges each that passes. Returns which passed. */
function offered(gold, [first, ...later]) {
  const { testSet, rules, version } = gateOn(gold);
  let memory = memoryOf([version(first)]);
  return later.map(version).map((next) => {
    if (regresses(compareWith(testSet, rules, memory, next), rules)) return false;
    memory = remember(testSet, rules, memory, next);
    return true;
  });
}

const families = corpora.flatMap((corpus) => Object.values(corpus.equal).map((runs) => ({ corpus, runs })));
const recipes = (least, most) =>
  corpora.flatMap((corpus) =>
    Object.values(corpus.worse)
      .filter(({ bLost }) => bLost >= least && bLost < most)
      .map(({ runs }) => ({ corpus, runs })),
  );
const isCaught = ({ corpus, runs, random, draw }) =>
  fails(...[corpus.gold, shuffled(corpus.equal[corpus.main], random)[0], shuffled(runs, random)[0]].map(draw));

describe.skipIf(!DATA)('on real retrained models, with the default settings', () => {
  test.each([50, 200, ALL])('one equal retrain against another is rarely blocked, at %d documents', (size) => {
    const isBlocked = ({ corpus, runs, random, draw }) =>
      fails(...[corpus.gold, ...shuffled(runs, random).slice(0, 2)].map(draw));
    expect(measured('one equal retrain', families, 150, size, isBlocked)).toBeLessThanOrEqual(0.16);
  });

  test.each([50, 200, ALL])('nor are 30 that are offered in turn, at %d documents', (size) => {
    const long = families.filter(({ runs }) => runs.length === 31);
    const blocked = ({ corpus, runs, random, draw }) =>
      1 - mean(offered(draw(corpus.gold), shuffled(runs, random).map(draw)).map(Number));
    expect(measured('30 equal retrains', long, 40, size, blocked)).toBeLessThanOrEqual(0.14);
  });

  test.each([
    [50, 0.83],
    [200, 0.96],
    [ALL, 0.99],
  ])('a true drop in B of 0.03 or more is caught, at %d documents', (size, least) => {
    expect(measured('drop of 0.03', recipes(0.03, 1), 60, size, isCaught)).toBeGreaterThanOrEqual(least);
  });

  test('so are most of 0.01 to 0.03', () => {
    expect(measured('drop of 0.01', recipes(0.01, 0.03), 60, 200, isCaught)).toBeGreaterThanOrEqual(0.65);
  });

  test('a slide of 30 merges is stopped early', () => {
    const slides = corpora.flatMap((corpus) => Object.values(corpus.slides).map((runs) => ({ corpus, runs })));
    const lost = ({ corpus: { gold }, runs, draw }) => {
      const last = runs[offered(draw(gold), runs.map(draw)).lastIndexOf(true) + 1];
      return 0 - evaluate({ gold, baseline: runs[0], predicted: last, format: 'masses', metrics: 'b' }).metrics.b.delta;
    };
    expect(measured('B lost in a slide', slides, 20, 200, lost)).toBeLessThanOrEqual(0.025);
  });
});
