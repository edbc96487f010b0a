import { describe, expect, test } from 'vitest';
import { suiteHeadline } from '../../src/report/headline.js';
import { evaluate } from '../support/library.js';

// Against this gold, B is 1, 0.75 and 0.5.
const [RIGHT, NEAR, HALF] = [
  [2, 3, 6],
  [2, 2, 7],
  [5, 6],
];

/** Documents as runs of [count, baseline, now]. */
function gate(runs, settings = {}) {
  const rows = runs.flatMap(([count, ...sides]) => Array(count).fill(sides));
  const side = (pick) => Object.fromEntries(rows.map((row, at) => [`d${at}`, pick(row)]));
  return evaluate({
    gold: side(() => RIGHT),
    baseline: side((row) => row[0]),
    predicted: side((row) => row[1]),
    metrics: ['b'],
    ...settings,
  });
}

describe('amounts and percentages', () => {
  const dropOfOneTenth = [
    [2, RIGHT, HALF],
    [8, RIGHT, RIGHT],
  ];
  test.each([
    [0.1, 'tolerated'],
    [0.0999, 'regressed'],
    ['10%', 'tolerated'],
    ['9.9%', 'regressed'],
    ['off', 'tolerated'],
    ['0, b: 0.2', 'tolerated'],
    [{ b: 0 }, 'regressed'],
  ])('a drop of 0.1 from 1 under %j is %s', (tolerance, verdict) => {
    const { status, metrics } = gate(dropOfOneTenth, { tolerance });
    expect([metrics.b.verdict, status]).toEqual([verdict, verdict === 'regressed' ? 'failed' : 'passed']);
  });

  test.each([
    ['20%', 'tolerated'],
    ['19.9%', 'regressed'],
  ])('a drop of 0.15 from 0.75 under %s is %s', (tolerance, verdict) => {
    expect(
      gate(
        [
          [6, NEAR, HALF],
          [4, NEAR, NEAR],
        ],
        { tolerance },
      ).metrics.b.verdict,
    ).toBe(verdict);
  });

  test.each(['0.1', '10%', 'every-document'])('the result gives the rule %s as it was written', (tolerance) => {
    expect(gate(dropOfOneTenth, { tolerance }).metrics.b.rule).toBe(tolerance);
  });

  test('a rise in Pk is a change for the worse', () => {
    expect(gate(dropOfOneTenth, { metrics: ['pk'], tolerance: 0 }).metrics.pk.verdict).toBe('regressed');
    expect(gate([[10, HALF, RIGHT]], { metrics: ['pk'], tolerance: 0 }).metrics.pk.verdict).toBe('improved');
  });
});

describe('auto', () => {
  test.each([
    [
      'significant',
      [
        [30, RIGHT, NEAR],
        [5, NEAR, RIGHT],
        [965, RIGHT, RIGHT],
      ],
      'regressed',
    ],
    [
      'large',
      [
        [5, RIGHT, HALF],
        [2, HALF, RIGHT],
        [13, RIGHT, RIGHT],
      ],
      'tolerated',
    ],
    [
      'pure-loss',
      [
        [1, RIGHT, NEAR],
        [99, RIGHT, RIGHT],
      ],
      'tolerated',
    ],
    [
      'few-documents',
      [
        [2, RIGHT, NEAR],
        [1, NEAR, RIGHT],
        [6, RIGHT, RIGHT],
      ],
      'regressed',
    ],
  ])('fails a drop that is %s', (reason, runs, underSignificant) => {
    expect(gate(runs).metrics.b).toMatchObject({ verdict: 'regressed', reason });
    expect(gate(runs, { tolerance: 'significant' }).metrics.b.verdict).toBe(underSignificant);
  });

  test('tolerates a small drop with gains beside it', () => {
    expect(
      gate([
        [3, RIGHT, NEAR],
        [2, NEAR, RIGHT],
        [95, RIGHT, RIGHT],
      ]),
    ).toMatchObject({ status: 'passed', comparison: { worse: 3, better: 2 } });
  });

  test.each([
    [60, 'tolerated'],
    [59, 'regressed'],
  ])('a drop of 3 over %i documents, which is not significant, is %s', (count, verdict) => {
    const runs = [
      [18, RIGHT, HALF],
      [12, HALF, RIGHT],
      [count - 30, RIGHT, RIGHT],
    ];
    expect(gate(runs).metrics.b).toMatchObject({
      verdict,
      ...(verdict === 'regressed' ? { reason: 'large' } : { withinNoise: true }),
    });
  });

  test.each([
    [9, 'few-documents'],
    [10, undefined],
  ])('%i documents with a small drop give the reason %s', (count, reason) => {
    expect(
      gate([
        [2, RIGHT, NEAR],
        [1, NEAR, RIGHT],
        [count - 3, RIGHT, RIGHT],
      ]).metrics.b.reason,
    ).toBe(reason);
  });

  test('a gain on a metric that is not gated does not cancel a pure loss, and one on a gated metric does', () => {
    // The first document loses on B but gains on recall.
    const runs = [
      [1, HALF, [1, 1, 1, 1, 1, 6]],
      [99, RIGHT, RIGHT],
    ];
    const reason = (tolerance) => gate(runs, { metrics: 'b, recall', tolerance }).metrics.b.reason;
    expect([reason('auto'), reason('recall: auto')]).toEqual(['pure-loss', undefined]);
  });

  test('a gain is within noise unless it is significant or pure', () => {
    const isNoise = (gains, losses) =>
      gate([
        [gains, NEAR, RIGHT],
        [losses, RIGHT, NEAR],
        [60, RIGHT, RIGHT],
      ]).metrics.b.withinNoise;
    expect([isNoise(3, 2), isNoise(1, 0), isNoise(20, 2)]).toEqual([true, false, false]);
  });

  test('a gain on one gated metric beside a loss on another is not pure', () => {
    // Shredding the first document gains on recall and loses on B.
    const runs = [
      [1, HALF, [1, 1, 1, 1, 1, 6]],
      [99, RIGHT, RIGHT],
    ];
    expect(gate(runs, { metrics: 'b, recall', tolerance: 'recall: auto' }).metrics.recall).toMatchObject({
      verdict: 'improved',
      withinNoise: true,
    });
  });

  test('a loss is pure though another gated metric does not move', () => {
    // One more boundary costs B, and leaves recall alone.
    const runs = [
      [1, RIGHT, [2, 3, 3, 3]],
      [99, RIGHT, RIGHT],
    ];
    expect(gate(runs, { metrics: 'b, recall', tolerance: 'recall: auto' }).metrics.b.reason).toBe('pure-loss');
  });

  test('a ratio that crosses 1 is tested by how much further from 1 it lands', () => {
    // From 0.9 to 1.15: the change of 0.25 is significant, and the loss of 0.05 is not.
    const ratio = gate(
      [
        [2, HALF, RIGHT],
        [3, RIGHT, [2, 3, 3, 3]],
        [5, RIGHT, RIGHT],
      ],
      { metrics: 'boundary-ratio', tolerance: 'boundary-ratio: significant' },
    ).metrics['boundary-ratio'];
    expect(ratio).toMatchObject({ baseline: 0.9, value: 1.15, verdict: 'tolerated' });
    expect(ratio.interval[0]).toBeGreaterThan(0);
    // From 0.75 to 1.75: the documents' changes scatter, but their losses do not.
    const steady = gate(
      [
        [5, [11], [1, 1, 1, 1, 1, 6]],
        [5, [2, 3, 3, 3], RIGHT],
      ],
      { metrics: 'boundary-ratio', tolerance: 'boundary-ratio: significant' },
    ).metrics['boundary-ratio'];
    expect([steady.reason, steady.interval[0] < 0]).toEqual(['significant', true]);
  });

  test('passes no change', () =>
    expect(gate([[3, NEAR, NEAR]]).metrics.b).toMatchObject({ verdict: 'unchanged', delta: 0, interval: null }));
});

test.each([
  // Student's t at 0.975, from scipy.
  [10, 2.262157162798205],
  [1000, 1.9623414611334493],
  [100_000, 1.9599877077718446],
])('the interval of %i documents is that of a paired t test', (count, t) => {
  const { interval } = gate([
    [count / 2, RIGHT, HALF],
    [count / 2, RIGHT, RIGHT],
  ]).metrics.b;
  const margin = (t * 0.25) / Math.sqrt(count - 1);
  expect(interval).toEqual([expect.closeTo(-0.25 - margin, 7), expect.closeTo(-0.25 + margin, 7)]);
});

test('a drop is significant exactly when its interval excludes zero, however many metrics are gated', () => {
  for (let losses = 2; losses < 12; losses++) {
    const { metrics } = gate(
      [
        [losses, RIGHT, HALF],
        [1, HALF, RIGHT],
        [90, RIGHT, RIGHT],
      ],
      { metrics: 'pk, wd, s, b, f1', tolerance: 'significant' },
    );
    for (const { interval, verdict } of Object.values(metrics))
      expect(verdict).toBe(interval[0] * interval[1] > 0 ? 'regressed' : 'tolerated');
  }
});

test('`every-document` fails and names what got worse, even where the rest gained more', () => {
  const runs = [
    [2, RIGHT, NEAR],
    [8, HALF, RIGHT],
  ];
  expect(gate(runs, { tolerance: 0 }).status).toBe('passed');
  expect(gate(runs, { tolerance: 'every-document' })).toMatchObject({
    status: 'failed',
    metrics: { b: { reason: 'every-document', withinNoise: false, worse: { count: 2, ids: ['d0', 'd1'] } } },
  });
  expect(gate([[8, HALF, RIGHT]], { tolerance: 'every-document' }).status).toBe('passed');
});

test('a model that starts to crash fails on `invalid`, though its Pk improves', () => {
  const runs = [
    [2, [3, 4, 2, 2], null],
    [98, RIGHT, RIGHT],
  ];
  const { status, metrics } = gate(runs, { metrics: 'pk', onInvalid: 'unsegmented' });
  expect([status, metrics.pk.verdict, metrics.invalid]).toMatchObject([
    'failed',
    'improved',
    { value: 0.02, baseline: 0, verdict: 'regressed' },
  ]);
});

test.each([
  ['the rest did not move', RIGHT, 'failed'],
  ['the other 19 really gained', HALF, 'passed'],
])('one unusable prediction of 20, where %s, has %s', (_, before, status) => {
  const result = gate(
    [
      [1, [11], null],
      [19, before, RIGHT],
    ],
    { onInvalid: 'unsegmented' },
  );
  const headline = suiteHeadline(result);
  expect([result.status, headline]).toEqual([
    status,
    expect.stringMatching(
      status === 'failed' ? /Invalid rose .* no other score really improved/ : /unusable predictions rose by 0\.05/,
    ),
  ]);
});

test('beside `coverage-purity`, its parts and `intact` are only shown', () => {
  const rules = (metrics) => Object.values(gate([[10, RIGHT, HALF]], { metrics }).metrics).map(({ rule }) => rule);
  expect(rules('coverage, purity, intact')).toEqual(['auto', 'auto', 'auto']);
  expect(rules('coverage, purity, intact, coverage-purity')).toEqual(['off', 'off', 'off', 'auto']);
});

describe('slices', () => {
  /** Each slice is a list of runs as for `gate`. */
  function sliced(slices, settings) {
    const rows = slices.flatMap((runs, lang) =>
      runs.flatMap(([count, ...sides]) => Array(count).fill([`l${lang}`, ...sides])),
    );
    const side = (pick) => rows.map((row, id) => ({ id, lang: row[0], masses: pick(row) }));
    return evaluate({
      gold: side(() => RIGHT),
      baseline: side((row) => row[1]),
      predicted: side((row) => row[2]),
      metrics: 'b',
      ...settings,
    });
  }
  const gaining = [
    [20, HALF, RIGHT],
    [20, RIGHT, RIGHT],
  ];
  // With 39 degrees of freedom, 6 losses give t = 2.62 and p = 0.0062.
  const losing = [
    [6, RIGHT, HALF],
    [34, RIGHT, RIGHT],
  ];

  test.each([
    [8, {}, 'failed'],
    [9, {}, 'passed'],
    [4, { metrics: 'b, f1' }, 'failed'],
    [5, { metrics: 'b, f1' }, 'passed'],
  ])('share 5 in 100 false alarms: among %i with %j, the gate has %s', (count, settings, status) =>
    expect(sliced([...Array(count - 1).fill(gaining), losing], settings).status).toBe(status),
  );

  test('pass a significant drop that is too small to matter, and say so', () => {
    const slightly = [
      [30, RIGHT, NEAR],
      [400, HALF, HALF],
      [570, RIGHT, RIGHT],
    ];
    expect(sliced([gaining, slightly])).toMatchObject({
      status: 'passed',
      remarks: [expect.stringContaining('B got worse by 0.0075 in "l1"')],
    });
  });

  test('come worst first, with their counts and scores', () => {
    expect(sliced([gaining, losing]).slices).toMatchObject([
      { name: 'l1', documentCount: 40, metrics: { b: { value: 0.925, baseline: 1, verdict: 'regressed' } } },
      { name: 'l0', metrics: { b: { verdict: 'improved' } } },
    ]);
  });

  test.each([
    [0.07, 'failed'],
    [0.08, 'passed'],
    ['off', 'passed'],
  ])('keep to a tolerance of %s', (tolerance, status) => {
    expect(sliced([gaining, losing], { tolerance }).status).toBe(status);
  });

  test('call a change that is only large or pure noise', () => {
    const slightly = (...sides) => [
      [2, ...sides],
      [8, RIGHT, RIGHT],
    ];
    const { status, slices } = sliced([gaining, slightly(RIGHT, HALF), slightly(HALF, RIGHT)]);
    expect([status, ...slices.map(({ name, metrics }) => [name, metrics.b.withinNoise])]).toEqual([
      'passed',
      ['l1', true],
      ['l2', true],
      ['l0', false],
    ]);
  });

  test.each([
    ['none', 0],
    ['length', 0],
    ['id', 80],
  ])('`group-by: %s` gives %i', (groupBy, count) => {
    expect(sliced([gaining, losing], { groupBy }).slices).toHaveLength(count);
  });
});

describe('runs', () => {
  /** A list a run, for each side; `rest` documents are always right. */
  function withRuns(baseline, predicted, rest = 99) {
    const gold = Array.from({ length: baseline[0].length + rest }, (_, id) => ({ id, masses: RIGHT }));
    const side = (runs) => runs.flatMap((run, seed) => gold.map(({ id }) => ({ id, seed, masses: run[id] ?? RIGHT })));
    return evaluate({ gold, baseline: side(baseline), predicted: side(predicted), runs: 'seed', metrics: 'b' }).metrics
      .b;
  }

  test('give the mean, with its spread', () => {
    expect(withRuns([[RIGHT]], [[RIGHT], [NEAR], [HALF]], 0)).toMatchObject({ value: 0.75, spread: 0.25, baseline: 1 });
    expect(withRuns([[RIGHT], [NEAR], [HALF]], [[RIGHT]], 0)).toMatchObject({ baseline: 0.75, baselineSpread: 0.25 });
    expect(withRuns([[RIGHT]], [[RIGHT]], 0)).not.toHaveProperty('baselineSpread');
  });

  test("a document that varies between the baseline's makes no pure loss, and a steady one does", () => {
    expect(withRuns([[RIGHT], [NEAR]], [[NEAR], [NEAR]]).verdict).toBe('tolerated');
    expect(withRuns([[RIGHT], [RIGHT]], [[NEAR], [NEAR]]).reason).toBe('pure-loss');
  });

  test('one that collapses does not excuse itself', () => {
    const fair = (seed) => Array.from({ length: 99 }, (_, at) => [RIGHT, HALF, HALF][(at + seed) % 3]);
    const collapsed = withRuns([0, 1, 2].map(fair), [fair(0), fair(1), Array(99).fill([11])], 0);
    expect(collapsed).toMatchObject({
      baseline: expect.closeTo(2 / 3, 9),
      value: expect.closeTo(4 / 9, 9),
      verdict: 'regressed',
    });
  });

  test('nor does one that collapses in a single slice', () => {
    const gold = Array.from({ length: 400 }, (_, id) => ({ id, lang: id < 20 ? 'de' : 'en', masses: RIGHT }));
    const side = (isDead) =>
      [0, 1, 2].flatMap((seed) =>
        gold.map(({ id, lang }) => ({
          id,
          seed,
          masses: isDead(seed, lang) ? [11] : (id + seed) % 5 === 0 ? HALF : RIGHT,
        })),
      );
    const predicted = side((seed, lang) => seed === 2 && lang === 'de');
    expect(evaluate({ gold, baseline: side(() => false), predicted, runs: 'seed' }).slices[0]).toMatchObject({
      name: 'de',
      metrics: { b: { verdict: 'regressed' } },
    });
  });

  test("a drop is large only beyond the error between the baseline's", () => {
    const run = (halves) => Array.from({ length: 100 }, (_, at) => (at < halves ? HALF : RIGHT));
    // The runs score 1 and 0.9 before, so each side's standard error is 0.05 and that of the change 0.071.
    const reason = (lost) =>
      withRuns(
        [run(0), run(20)],
        [run(lost), run(20 + lost)].map((each) => each.toReversed()),
        0,
      ).reason;
    expect([reason(24), reason(25)]).toEqual([undefined, 'large']);
  });
});

test('recall is gated only when named', () => {
  const status = (tolerance) => gate([[10, RIGHT, HALF]], { metrics: 'recall, b', tolerance }).status;
  expect([status('0.1, b: 1'), status('recall: 0.1, b: 1')]).toEqual(['passed', 'failed']);
});

test('the boundary ratio is better nearer 1, from either side', () => {
  const verdict = (before, now) =>
    gate([[10, before, now]], { tolerance: { 'boundary-ratio': 'auto' } }).metrics['boundary-ratio'].verdict;
  const [threeHalves, twice] = [
    [2, 3, 3, 3],
    [2, 3, 2, 2, 2],
  ];
  expect([verdict(twice, HALF), verdict(HALF, twice), verdict(HALF, threeHalves)]).toEqual([
    'improved',
    'regressed',
    'unchanged',
  ]);
});

test.each([
  ['b >= 0.75', 'passed'],
  ['b > 0.75', 'failed'],
  ['b > 0.7', 'passed'],
  ['b >= 0.8', 'failed'],
  ['b < 0.8', 'passed'],
  ['b <= 0.7, b >= 0', 'failed'],
])('the limit %s holds whatever the baseline', (limits, status) =>
  expect(gate([[3, HALF, NEAR]], { limits }).status).toBe(status),
);

describe('nothing passes without having been compared', () => {
  const short = { gold: { a: [1, 1] }, predicted: { a: [2] }, baseline: { a: [1, 1] }, format: 'masses' };
  test.each([{ metrics: ['pk'] }, { tolerance: 'pk: 0.1' }, { limits: 'pk <= 0.3' }])(
    'a metric that no document has: %j',
    (settings) => {
      expect(() => evaluate({ ...short, ...settings })).toThrow('No document has a value for `pk`');
    },
  );
  test('only ungated metrics', () =>
    expect(() => evaluate({ ...short, metrics: ['recall'] })).toThrow('None of the chosen metrics can fail the gate'));
  test('only ungated metrics, and `off` for another', () => {
    expect(() => evaluate({ ...short, metrics: ['recall'], tolerance: '0.01, s: off' })).toThrow(
      'as in `recall: auto`',
    );
  });
  test.each([{ limits: 'pk <= 25' }, { tolerance: 2 }])('a rule on the scale of 0 to 100: %j', (settings) => {
    expect(() => evaluate({ ...short, ...settings })).toThrow('scores run from 0 to 1');
  });
  test('a baseline of other documents', () => {
    const result = evaluate({
      gold: { a: RIGHT, b: RIGHT },
      predicted: { a: RIGHT, b: RIGHT },
      baseline: { c: RIGHT, d: RIGHT },
    });
    expect(result).toMatchObject({
      status: 'failed',
      failures: [expect.stringContaining("None of the baseline's 2")],
    });
  });
});
