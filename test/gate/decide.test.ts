// The decision, from facts alone.
import { describe, expect, test } from 'vitest';
import { decide, decideDropped, needsLabel } from '../../src/gate/decide.js';
import { remember } from '../../src/gate/memory.js';
import { gateOn } from '../support/gate.js';

// Against this gold, B is 1, 0.75 and 0.5.
const [RIGHT, NEAR, HALF] = [
  [2, 3, 6],
  [2, 2, 7],
  [5, 6],
];
const SIZE = 1000;
const gate = gateOn(Array(SIZE).fill(RIGHT), { metrics: 'b' });

/** Predictions that are wrong in `count` documents from `from` on. Each costs 0.00025 of B. */
const wrongIn = (count, from = 0) =>
  Array.from({ length: SIZE }, (_, at) => (at >= from && at < from + count ? NEAR : RIGHT));
const START = wrongIn(400);
/** As many documents as `START` gets wrong, and `more`. It mends the first, so that it is no pure loss. */
const worseBy = (more) => wrongIn(400 + more, 1);

const FILE = { origin: 'baseline-file', paths: ['b.json'], command: 'seg-eval baseline', mustBeCommitted: true };
const COMMITTED = { ...FILE, origin: 'committed-predictions', updatesItself: true, mustBeCommitted: false };
const labelled = (...approvals) => ({ name: 'ok', approvals });
const AS_LABELLED = { isOwn: true, hasOnlyUpdatedBaseline: false, sinceLabel: 'same' };
const editTo = (edited, old, now) => ({
  newVersions: [gate.facts([old], edited).baseline.comparisons],
  droppedDocuments: 0,
  predictions: gate.facts([edited], now).baseline,
});

describe('a significant drop', () => {
  test.each([
    [39, 'passed'],
    [40, 'failed'],
  ])('fails from 0.01 on: with %i more errors the gate has %s', (more, status) => {
    const { metrics, ...decision } = decide(gate.facts([START], worseBy(more)));
    expect([decision.status, metrics.b.interval[1] < 0]).toEqual([status, true]);
  });

  test.each([
    [19, 'passed'],
    [20, 'failed'],
  ])('or from a fifth of the error that was left: with %i more than 100 the gate has %s', (more, status) => {
    expect(decide(gate.facts([wrongIn(100)], wrongIn(100 + more, 1))).status).toBe(status);
  });

  test('that passes is named, with the size that would fail', () => {
    expect(decide(gate.facts([START], worseBy(20))).remarks).toEqual([
      'B got worse by 0.0050. That is more than noise, but only a drop of 0.0100 or more fails. Small drops add up over time.',
    ]);
  });

  test('of any size fails under `significant`', () => {
    const strict = gateOn(Array(SIZE).fill(RIGHT), { metrics: 'b', tolerance: 'significant' });
    expect(decide(strict.facts([START], worseBy(20))).status).toBe('failed');
  });

  test('against one run may be the seed, unless it is a pure loss or the baseline has several versions', () => {
    const blamesSeed = (versions, now) => decide(gate.facts(versions, now)).advice.join().includes('random seed');
    expect([
      blamesSeed([START], worseBy(60)),
      blamesSeed([START], wrongIn(460)),
      blamesSeed([wrongIn(400, 2), START], worseBy(60)),
      blamesSeed([START], worseBy(400)),
    ]).toEqual([true, false, false, false]);
  });
});

describe('the memory', () => {
  /** The number of errors in each version that is remembered after these were merged in turn. */
  function rememberedAfter([first, ...later]) {
    const { testSet, rules } = gate;
    const merged = later.reduce(
      (memory, next) => remember(testSet, rules, memory, gate.version(next)),
      gate.memory([first]),
    );
    return merged.versions.map(({ runs }) => runs[0].filter(({ ends }) => ends[1] === 4).length);
  }

  test('holds the first five differing versions', () => {
    const versions = [0, 1, 1, 2, 3, 4, 5].map((step) => wrongIn(400 + step, 3 * step));
    expect(rememberedAfter(versions)).toEqual([400, 401, 402, 403, 404]);
  });

  test.each([
    ['a real gain', wrongIn(300, 110), [300]],
    ['an accepted drop', worseBy(300), [700]],
    ['a pure gain', wrongIn(399, 3), [399]],
    ['a pure gain that wins back only part of a drop', wrongIn(405, 3), [400, 410, 405]],
    ['a gain too small to matter', wrongIn(395, 22), [400, 410, 395]],
  ])('after %s', (_, next, remembered) => {
    expect(rememberedAfter([START, wrongIn(410, 3), next])).toEqual(remembered);
  });

  test('is not started afresh by the predictions that it ends with', () => {
    const lucky = wrongIn(395, 22);
    expect(rememberedAfter([START, lucky, lucky])).toEqual([400, 395]);
  });

  test.each([
    [1, 1],
    [15, 2],
  ])('after a real gain in recall that costs precision in %i documents has %i versions', (cost, count) => {
    const both = gateOn(Array(100).fill(RIGHT), {
      metrics: 'precision, recall',
      tolerance: 'precision: auto, recall: auto',
    });
    const before = Array.from({ length: 100 }, (_, at) => (at < 10 ? HALF : at < 50 ? [2, 3, 1, 1, 4] : RIGHT));
    // Recall gains 0.05. The extra boundaries move to other documents, and `cost` more documents get one.
    const next = Array.from({ length: 100 }, (_, at) =>
      at >= 60 ? [2, 3, 1, 1, 4] : at >= 60 - cost ? [2, 3, 1, 5] : RIGHT,
    );
    const memory = remember(both.testSet, both.rules, both.memory([before]), both.version(next));
    expect(memory.versions).toHaveLength(count);
  });

  test('fails the sum of drops that each pass', () => {
    const slide = [START, ...[1, 2, 3, 4].map((from) => wrongIn(402, from))];
    const base = wrongIn(430, 5);
    const now = wrongIn(460, 6);
    expect(decide(gate.facts([base], now)).status).toBe('passed');
    expect(decide(gate.facts(slide, now, base))).toMatchObject({
      status: 'failed',
      isAgainstEarlierVersions: true,
      metrics: { b: { baseline: expect.closeTo(0.8996, 9) } },
    });
  });

  test('excuses a drop as large as the spread between its versions', () => {
    const versions = [400, 440, 360, 430, 370].map((count, from) => wrongIn(count, from));
    const statuses = [versions, versions.slice(-1)].map((each) => decide(gate.facts(each, wrongIn(450, 9))).status);
    expect(statuses).toEqual(['passed', 'failed']);
  });

  test('of two close versions excuses no drop of ten times their distance', () => {
    const large = gateOn(Array(20 * SIZE).fill(RIGHT), { metrics: 'b' });
    const [first, second, now] = [START, wrongIn(385, 20), worseBy(150)].map((run) => Array(20).fill(run).flat());
    expect(decide(large.facts([first, second], now)).status).toBe('failed');
  });

  test('leaves a pure loss to the base commit', () => {
    const versions = [wrongIn(420, 9), START];
    expect(decide(gate.facts(versions, wrongIn(401)))).toMatchObject({
      status: 'failed',
      isAgainstEarlierVersions: false,
      metrics: { b: { reason: 'pure-loss', baseline: 0.9 } },
    });
  });

  test('counts a fixed amount from the base commit and from the first version', () => {
    const fixed = gateOn(Array(SIZE).fill(RIGHT), { metrics: 'b, f1', tolerance: 'b: 0.005' });
    const verdict = (versions, now) => decide(fixed.facts(versions, now)).metrics.b.verdict;
    expect([
      verdict([START, wrongIn(416, 1)], wrongIn(420, 2)),
      verdict([START, wrongIn(416, 1)], wrongIn(421, 2)),
      verdict([START, wrongIn(385, 20)], wrongIn(406, 2)),
    ]).toEqual(['tolerated', 'regressed', 'regressed']);
  });
});

describe('the label', () => {
  const BAD = worseBy(300);
  const failing = (more) => ({ ...gate.facts([START], BAD), next: COMMITTED, ...more });

  test('is asked for only by a failure', () => {
    expect([needsLabel(failing()), needsLabel(gate.facts([START], START))]).toEqual([true, false]);
  });

  test.each([
    ['is absent', [], 'failed', 'add the "ok" label'],
    ['is on this commit', [AS_LABELLED], 'accepted', 'no advice'],
    ['is on a commit that cannot be told', [{ ...AS_LABELLED, sinceLabel: 'unknown' }], 'failed', 'add it again'],
    [
      'is on a better commit',
      [{ ...AS_LABELLED, sinceLabel: gate.facts([worseBy(100)], BAD) }],
      'failed',
      'add it again',
    ],
    [
      'is on a worse commit',
      [{ ...AS_LABELLED, sinceLabel: gate.facts([worseBy(400)], BAD) }],
      'accepted',
      'no advice',
    ],
    ['is outdated on an entry ahead', [{ isOwn: false, sinceLabel: 'unknown' }], 'failed', 'add the "ok" label'],
  ])('that %s', (_, approvals, status, advice) => {
    const decision = decide(failing({ label: labelled(...approvals) }));
    expect([decision.status, decision.advice.at(-1) ?? 'no advice']).toEqual([status, expect.stringContaining(advice)]);
  });

  test('waives no limit', () => {
    const limited = gateOn(Array(SIZE).fill(RIGHT), { metrics: 'b', limits: 'b >= 0.89' });
    expect(decide({ ...limited.facts([START], BAD), next: COMMITTED, label: labelled(AS_LABELLED) }).status).toBe(
      'failed',
    );
  });

  test.each([
    ['is not committed again', undefined, 'failed'],
    ['is committed again', editTo(BAD, START, BAD), 'accepted'],
    ['is committed lower than the predictions', editTo(worseBy(500), START, BAD), 'failed'],
    ['is deleted', { unusable: 'It is deleted.' }, 'failed'],
  ])('beside a baseline file that %s', (_, edit, status) => {
    const label = labelled({ ...AS_LABELLED, hasOnlyUpdatedBaseline: edit !== undefined });
    expect(decide(failing({ next: { ...FILE, edit }, label })).status).toBe(status);
  });
});

describe('a change with good predictions', () => {
  const passing = { ...gate.facts([START], START), next: FILE };
  const withBaseline = (more) => ({ baseline: { ...passing.baseline, ...more } });
  const withCoverage = (more) => withBaseline({ coverage: { ...passing.baseline.coverage, ...more } });
  const halfNew = withCoverage({ gold: { compared: 500, total: 1000, added: 500 } });
  const newSlice = withCoverage({ goldSlices: new Map([['de', { compared: 2, total: 4, added: 2 }]]) });
  const onBaseGold = (now) => ({
    baseGold: { commit: 'abc', comparisons: gate.facts([START], now).baseline.comparisons },
  });

  test.each([
    ['lowers the baseline', { next: { ...FILE, edit: editTo(worseBy(300), START, START) } }, 'lowers the baseline'],
    ['raises it out of reach', { next: { ...FILE, edit: editTo(wrongIn(0), START, START) } }, 'own predictions fail'],
    ['replaces it', { replacement: { paths: ['b.json'], commit: 'abc' } }, 'adds "b.json" for the first time'],
    ['loses the slices', withBaseline({ dissolvedSlice: 'de' }), 'no longer marks the slice "de"'],
    ['leaves new gold out', halfNew, "Only 500 of gold's 1,000"],
    ['leaves half of a slice out', newSlice, 'in slice "de"'],
    [
      'deletes a slice',
      withCoverage({ baselineSlices: new Map([['cs', { compared: 0, total: 4 }]]) }),
      'in slice "cs"',
    ],
    [
      'is worse on the old gold',
      withBaseline(onBaseGold(worseBy(300))),
      'against the old gold at abc. It does not: B fell by 0.0750',
    ],
    [
      'is worse by the old rules',
      { baseRules: { commit: 'abc', edited: ['window'], facts: gate.facts([START], worseBy(300)) } },
      'edits `window`, so it must also pass with the old settings at abc. It does not: B fell',
    ],
  ])('fails if it %s', (_, facts, failure) => {
    expect(decide({ ...passing, ...facts })).toMatchObject({
      status: 'failed',
      failures: [expect.stringContaining(failure)],
    });
  });

  test.each([
    ['commits the predictions for new gold', { ...halfNew, next: COMMITTED }],
    ['commits a baseline for new gold', { ...newSlice, next: { ...FILE, edit: editTo(START, START, START) } }],
    ['is only a pure loss on the old gold', withBaseline(onBaseGold(wrongIn(401)))],
  ])('passes if it %s', (_, facts) => expect(decide({ ...passing, ...facts }).status).toBe('passed'));

  test('is asked for a fresh baseline and no label, where it only lacks new gold', () => {
    expect(decide({ ...passing, ...halfNew, label: labelled() }).advice).toEqual([
      'To add the new documents to the baseline, run `seg-eval baseline` and commit the file.',
    ]);
  });

  test('is told what was not compared', () => {
    const coverage = { gold: { compared: 990, total: 1000, added: 7 }, baseline: { compared: 990, total: 995 } };
    expect(decide({ ...passing, ...withCoverage(coverage) }).remarks).toEqual([
      "Not compared: 10 of gold's 1,000 documents, and 2 documents that only the baseline has.",
    ]);
  });
});

test.each([
  [{ cause: 'not-found' }, {}, 'error'],
  [{ cause: 'is-the-predictions', named: ['p'] }, {}, 'error'],
  [{ cause: 'not-found', isOptional: true }, {}, 'no-baseline'],
  [{ cause: 'first-commit' }, {}, 'no-baseline'],
  [{ cause: 'not-found' }, { limits: 'b >= 0.1' }, 'no-baseline'],
  [{ cause: 'not-found', named: ['b.json'] }, { limits: 'b >= 0.1' }, 'error'],
])('without a baseline, %j under %j is %s', (missing, settings, status) => {
  const facts = gateOn([RIGHT], settings).facts([[RIGHT]], [HALF]);
  expect(decide({ ...facts, baseline: { kind: 'missing', ...missing }, next: FILE }).status).toBe(status);
});

test('a dropped suite fails if it would have, until a label covers its removal', () => {
  const statusOf = (now, labels) =>
    decideDropped({ commit: 'abc', facts: gate.facts([START], now), label: { name: 'ok', labels } })?.status;
  expect([
    statusOf(START, []),
    statusOf(worseBy(300), [{ isOwn: true, wasDropped: false }]),
    statusOf(worseBy(300), [{ isOwn: true, wasDropped: true }]),
  ]).toEqual([undefined, 'failed', 'accepted']);
});
