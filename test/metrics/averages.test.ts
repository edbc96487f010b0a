import { expect, test } from 'vitest';
import { sampleCorpus } from '../support/corpora.js';
import { near, valuesOf } from '../support/expectations.js';
import { parseLines } from '../support/folders.js';
import { agreement, convert, evaluate } from '../support/library.js';

const gold = { a: [2, 3, 6], b: [3, 3] };
const predicted = { a: [5, 6], b: [3, 1, 1, 1] };

test('Pk and B are macro averages and F1 a micro one, unless `average` says otherwise', () => {
  const macro = { pk: (2 / 9 + 1 / 4) / 2, b: (1 / 2 + 1 / 3) / 2, f1: (2 / 3 + 2 / 4) / 2 };
  const micro = { pk: 3 / 13, b: 2 / 5, f1: 4 / 7 };
  expect(valuesOf(evaluate({ gold, predicted }))).toMatchObject(near({ ...macro, f1: micro.f1 }));
  expect(valuesOf(evaluate({ gold, predicted, average: 'macro' }))).toMatchObject(near(macro));
  expect(valuesOf(evaluate({ gold, predicted, average: 'micro' }))).toMatchObject(near(micro));
});

const annotated = { items: { a: { first: [2, 3, 6], second: [5, 6] } }, segmentation_type: 'linear' };

test('several annotators are averaged or pooled', () => {
  expect(valuesOf(evaluate({ gold: annotated, predicted: { a: [5, 6] } }))).toMatchObject(
    near({ b: 0.75, recall: 2 / 3 }),
  );
});

test('a document too short for its window is left out, with a notice', () => {
  const result = evaluate({ gold: { ...gold, c: [1, 1] }, predicted: { ...predicted, c: [2] } });
  expect(result.metrics.pk.value).toBeCloseTo((2 / 9 + 1 / 4) / 2, 12);
  expect(result.notices).toContainEqual(expect.stringContaining('1 document too short for the window'));
});

test('predicting nothing earns no precision, unless gold has nothing either', () => {
  const { metrics, documents } = evaluate({
    gold: { a: [11], b: [3, 3] },
    predicted: { a: [11], b: [6] },
    perDocument: true,
  });
  expect([metrics.precision.value, documents.map(({ scores }) => scores.precision)]).toEqual([0, [1, 0]]);
});

test('only the chosen metrics are reported, with those that rules name', () => {
  const result = evaluate({ gold, predicted, metrics: ['pk'], tolerance: { ghd: 1 }, limits: 'purity >= 0.1' });
  expect(Object.keys(result.metrics)).toEqual(['pk', 'ghd', 'purity']);
});

test('the report says when predicting nothing would get a better Pk', () => {
  const { notices } = evaluate({ gold: { a: [10, 10] }, predicted: { a: [3, 14, 3] } });
  expect(notices).toEqual([
    expect.stringContaining('no boundaries at all would get a better Pk (0.3333 against 0.7333)'),
  ]);
});

test('the report says when start labels may have been read as end labels, and only then', () => {
  const sample = sampleCorpus(30);
  const [reference, model] = [sample.gold, sample.good].map(parseLines);
  const labels = model.map(({ id, masses }) => ({ id, labels: convert(masses, { to: 'starts' }) }));
  const notices = (predictedFormat) => evaluate({ gold: reference, predicted: labels, predictedFormat }).notices;
  expect(notices('ends')).toContainEqual(expect.stringMatching(/one unit earlier.*labels may be mixed up/));
  expect(notices('starts')).toEqual([]);
});

test('agreement, by hand', () => {
  // Rates of 2 and 1 boundaries in 10 gaps: pi's chance is 0.15 squared, and kappa's 0.2 times 0.1.
  const expected = near({ actual: 0.5, pi: 0.4775 / 0.9775, kappa: 0.48 / 0.98, bias: 0.0025 });
  expect(agreement({ gold: annotated })).toMatchObject({
    ...expected,
    pairs: [{ annotators: ['first', 'second'], ...expected }],
  });
  expect(agreement({ gold: annotated, metric: 's' }).actual).toBeCloseTo(0.9, 12);
});

test('agreement refuses one annotator, and a missing one', () => {
  expect(() => agreement({ gold })).toThrow('two or more');
  expect(() => agreement({ gold: { items: { ...annotated.items, b: { first: [4] } } } })).toThrow(
    '"b" lacks annotator "second"',
  );
});
