import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { spawned } from '../support/doors.js';
import { folderWith, ROOT } from '../support/folders.js';
import { b, check, convert, evaluate, pk, readCorpus, SegEvalError, scores } from '../support/library.js';

const pair = { gold: [2, 3], predicted: [5] };

test.each([
  [() => pk([2, 3], [5]), 'an object with the keys gold, predicted'],
  [() => pk({ reference: [2, 3], predicted: [5] }), 'Unknown option "reference"'],
  [() => pk({ gold: [2, 3] }), '`predicted` is nothing'],
  [() => pk({ gold: [20, 11], predicted: [28] }), '`gold` has 31 units and `predicted` has 28'],
  [() => pk({ gold: '0100', predicted: '0100' }), "a format such as 'gaps'"],
  [() => pk({ gold: [0, 1, 0], predicted: [0, 1, 0] }), '`gold` has 0 as item 1'],
  [() => pk({ ...pair, gold: [2, Number.NaN] }), 'NaN as item 2'],
  [() => pk({ ...pair, window: 0 }), '`window` is 0'],
  [() => b({ ...pair, nearMiss: 1.5 }), '`nearMiss` is 1.5'],
  [() => b({ ...pair, format: 'offsets' }), '`length`'],
  [() => scores({ ...pair, metrics: ['toString'] }), '`metrics` is "toString"'],
  [() => convert([2], { to: 'chunks' }), '`to` is "chunks"'],
  [() => convert([2e9], { to: 'tags' }), 'too long to write'],
  [() => evaluate({ gold: 'gold.jsonl', predicted: {} }), 'For files, use'],
  [() => evaluate({ gold: { a: [2] }, predicted: { a: [2] }, tolerence: 1 }), 'Unknown option "tolerence"'],
])('invalid arguments throw the typed error: %#', (call, message) => {
  expect(call).toThrow(SegEvalError);
  expect(call).toThrow(message);
});

test('bad files reject with the place of each problem', async () => {
  const cwd = folderWith({ 'a.jsonl': '{"id":"a","masses":[2]}\n{"id":"b","masses":[0]}' });
  for (const promise of [readCorpus('a.jsonl', { cwd }), check({ cwd, gold: 'a.jsonl', predicted: 'a.jsonl' })].map(
    (each) => each.catch((error) => error),
  )) {
    expect(await promise).toMatchObject({ name: 'SegEvalError', problems: [{ file: 'a.jsonl', line: 2 }] });
  }
});

test("the caller's lists are left as they are", () => {
  const gold = Object.freeze([2, 3, 6]);
  const predicted = Object.freeze([5, 6]);
  expect([
    b({ gold, predicted }),
    evaluate({ gold: new Map([['a', gold]]), predicted: [{ id: 'a', masses: predicted }] }).metrics.b.value,
  ]).toEqual([0.5, 0.5]);
});

test('the metrics import no package and no Node API', () => {
  const reached = new Set([join(ROOT, 'dist/lib/library/metrics.js')]);
  for (const file of reached) {
    const code = readFileSync(file, 'utf8');
    expect(code, file).not.toMatch(/\b(process|Buffer|require)\b[.(]|import\(/);
    for (const [, target] of code.matchAll(/^(?:import|export) (?:.*from )?["'](.*)["'];$/gm)) {
      expect(target, file).toMatch(/^\./);
      reached.add(join(dirname(file), target));
    }
  }
  expect(reached.size).toBeGreaterThan(1);
});

test('importing the library prints nothing and hooks nothing', async () => {
  const script = `const hooks = () => String(process.eventNames()); const before = hooks(); await import('seg-eval-action'); process.exitCode = Number(hooks() !== before);`;
  expect(await spawned(process.execPath, ['--input-type=module', '-e', script], { cwd: ROOT })).toEqual({
    code: 0,
    stdout: '',
    stderr: '',
  });
});

test('in a pair too, predictions that stop early do not cut gold short', () => {
  const gold = [0, 100, 300, 500].map((start) => ({ start }));
  const endingAt = (end) => b({ gold, predicted: [{ start: 0 }, { start: 100, end }], format: 'times' });
  expect([endingAt(190), endingAt(600)]).toEqual([null, expect.closeTo(1 / 3, 12)]);
});

test('a pair of times takes and checks a duration as files do', () => {
  const predicted = [{ start: 0 }, { start: 100, end: 600 }];
  expect(b({ gold: [100, 300, 500], predicted, format: 'times' })).toBeCloseTo(1 / 3, 12);
  expect(() => b({ gold: [100, 300], predicted: [100], duration: 200, format: 'times' })).toThrow(
    '`gold` has a time of 5:00, past its end at 3:20.',
  );
});
