import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boundaryEdits } from '../../src/library/metrics.js';
import { endsOf } from '../support/corpora.js';
import { massesArbitrary, seededRuns } from '../support/expectations.js';
import { evaluate } from '../support/library.js';

const comparisonOf = (gold, baseline, predicted, settings) =>
  evaluate({
    gold: [{ id: 'a', ...gold }],
    baseline: [{ id: 'a', ...baseline }],
    predicted: [{ id: 'a', ...predicted }],
    ...settings,
  }).comparison;
const placesOf = (row, symbol) => row.split('').flatMap((each, at) => (each === symbol ? at : []));

test('marks are the edits of B, and carets are the boundaries that changed for the worse', () => {
  const triple = fc
    .integer({ min: 2, max: 40 })
    .chain((length) => fc.array(massesArbitrary(length), { minLength: 3, maxLength: 3 }));
  const property = fc.property(triple, fc.integer({ min: 0, max: 6 }), (sides, nearMiss) => {
    fc.pre(sides[0].length > 1);
    const [worst] = comparisonOf(...sides.map((masses) => ({ masses })), { metrics: 'f1', nearMiss }).worst;
    fc.pre(worst !== undefined);
    const [{ predicted: row, carets }] = worst.strips;
    const edits = boundaryEdits({ gold: sides[0], predicted: sides[2], nearMiss });
    const marked = (kind) =>
      edits.filter((edit) => edit.kind === kind).map((edit) => (edit.predicted ?? edit.gold).offset);
    expect(['|', '~', '+', 'x'].map((symbol) => placesOf(row, symbol))).toEqual(
      ['match', 'shift', 'extra', 'missed'].map(marked),
    );
    const [gold, before, now] = sides.map(endsOf);
    const added = now.filter((end) => !gold.includes(end) && !before.includes(end));
    // A lost boundary that is now a near miss is marked where the prediction has it.
    const drawnAt = (end) =>
      edits.find((edit) => edit.kind === 'shift' && edit.gold.offset === end)?.predicted.offset ?? end;
    const lost = gold.filter((end) => before.includes(end) && !now.includes(end)).map(drawnAt);
    expect(placesOf(carets, '^')).toEqual([...new Set([...added, ...lost])].sort((a, b) => a - b));
    for (const at of placesOf(carets, '^')) expect('~+x').toContain(row[at]);
  });
  fc.assert(property, seededRuns(300));
});

test('a near miss that is gone is newly missed for a metric that gave it credit', () => {
  const { worst } = comparisonOf({ masses: [4, 4] }, { masses: [5, 3] }, { masses: [8] }, { metrics: 'b' });
  expect(worst[0].strips).toMatchObject([{ predicted: '[...x...]', carets: '    ^' }]);
});

test('a lost type is new, and a wrong type is no near miss', () => {
  const typed = (...sides) => comparisonOf(...sides.map((types) => ({ sets: [[], types, []] })), { metrics: 'b' });
  expect(typed([1, 2], [1], []).worst[0].strips).toMatchObject([{ predicted: '[.x.]', carets: '  ^' }]);
  expect(typed([1], [1], [2])).toMatchObject({
    boundaries: { now: { near: 0, wrongType: 1 } },
    worst: [{ strips: [{ predicted: '[.t.]', carets: '  ^' }] }],
  });
});

test('with types, each mark is an edit of B, and each caret stands under a mark', () => {
  const sets = fc.array(fc.uniqueArray(fc.integer({ min: 1, max: 3 }), { maxLength: 2 }), {
    minLength: 8,
    maxLength: 8,
  });
  const KINDS = { '~': 'shift', '+': 'extra', x: 'missed', t: 'substitution' };
  const property = fc.property(sets, sets, sets, (gold, baseline, predicted) => {
    fc.pre(gold.flat().length > 0);
    const [worst] = comparisonOf({ sets: gold }, { sets: baseline }, { sets: predicted }, { metrics: 'b' }).worst;
    fc.pre(worst !== undefined);
    const [{ predicted: row, carets }] = worst.strips;
    const errors = boundaryEdits({ gold, predicted, format: 'sets' }).filter(({ kind }) => kind !== 'match');
    for (let at = 1; at <= 8; at++) {
      const kinds = errors.filter((edit) => (edit.predicted ?? edit.gold).offset === at).map(({ kind }) => kind);
      const isAboutAnError = kinds.length > 0 || row[at] in KINDS || carets[at] === '^';
      expect(kinds.includes(KINDS[row[at]])).toBe(isAboutAnError);
    }
  });
  fc.assert(property, seededRuns(200));
});

test('an extra time at the very time of gold is drawn, and times keep their fractions', () => {
  const recording = (...times) => ({ times, duration: 900 });
  const { worst } = comparisonOf(recording(100, 200), recording(100, 200), recording(98, 100, 203.4));
  expect(worst[0].strips[0].predicted.trim().split(/ +/)).toEqual(['1:38', '+1:40', 'x', '+3:23.4']);
});

test('chunks are measured with their spaces, and newly cut passages are listed', () => {
  const text = { a: 'Rain 😀 fell. Stocks rose today.' };
  const { chunks, boundaries } = evaluate({
    text,
    gold: [{ id: 'q', source: 'a', question: 'What rose?', passages: ['Stocks rose'] }],
    baseline: [{ id: 'a', chunks: ['Rain 😀 fell.', 'Stocks rose today.'] }],
    predicted: [{ id: 'a', chunks: ['Rain 😀 fell. Stocks', 'rose', 'today.'] }],
    showText: true,
  }).comparison;
  expect([boundaries, chunks]).toMatchObject([
    undefined,
    {
      baseline: { count: 2, least: 12, most: 18 },
      now: { count: 3, least: 4, median: 6, most: 19 },
      newlyCut: 1,
      examples: [{ id: 'q', before: 'Rain 😀 fell. Stocks', after: ' rose today.' }],
    },
  ]);
});

test('a passage is counted in a parent chunk that a child chunk follows', () => {
  const { comparison } = evaluate({
    text: { a: 'x'.repeat(100) },
    gold: [{ source: 'a', passages: [[50, 60]] }],
    baseline: [
      {
        id: 'a',
        spans: [
          [0, 100],
          [10, 20],
        ],
      },
    ],
    predicted: [
      {
        id: 'a',
        spans: [
          [0, 55],
          [10, 20],
          [55, 100],
        ],
      },
    ],
  });
  expect(comparison.worst[0].passages).toMatchObject([{ baseline: { chunks: 1 }, now: { chunks: 2 } }]);
});
