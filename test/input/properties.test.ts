import fc from 'fast-check';
import { expect, test } from 'vitest';
import { WRITABLE_FORMATS } from '../../src/input/decode/encodings/record-formats.js';
import { seeded, sum } from '../support/corpora.js';
import { near, pairArbitrary, seededRuns, valuesOf } from '../support/expectations.js';
import { folderWith, jsonLines, readProject, writeFiles } from '../support/folders.js';
import { convert, SegEvalError, score } from '../support/library.js';
import { plainScores } from '../support/plain-metrics.js';

const cwd = folderWith();

test('any segmentation survives every writable format', () => {
  const property = fc.property(pairArbitrary, ({ gold }) => {
    for (const format of WRITABLE_FORMATS) {
      expect(convert(convert(gold, { to: format }), { from: format, to: 'masses', length: sum(gold) }), format).toEqual(
        gold,
      );
    }
  });
  fc.assert(property, seededRuns(500));
});

test('any two formats give the same scores', async () => {
  const format = fc.constantFrom(...WRITABLE_FORMATS);
  const property = fc.asyncProperty(
    pairArbitrary.filter(({ gold }) => gold.length > 1),
    format,
    format,
    async (pair, one, other) => {
      const file = (masses, to) => jsonLines([{ id: 'a', [to]: convert(masses, { to }), length: sum(masses) }]);
      writeFiles(cwd, { 'gold.jsonl': file(pair.gold, one), 'predicted.jsonl': file(pair.predicted, other) });
      const { suites } = await score({ cwd, gold: 'gold.jsonl', predicted: 'predicted.jsonl', metrics: 'all' });
      expect(valuesOf(suites[0])).toEqual(near(plainScores(pair)));
    },
  );
  await fc.assert(property, seededRuns(400));
});

function damage(text, random) {
  const pick = (length) => Math.floor(random() * length);
  const pieces = [...Array.from('0 9-.,;"\'[]{}:\t\n\\=#é😀'), 'null', '1e99', '[[', '\0', '__proto__', '\n\n'];
  const bytes = Buffer.from(text);
  const at = pick(bytes.length);
  const inserted = [
    Buffer.from(pieces[pick(pieces.length)]),
    Buffer.from([pick(256)]),
    Buffer.alloc(0),
    bytes.subarray(pick(at), at),
  ];
  const removed = [0, 1, 1, pick(20), bytes.length][pick(5)];
  return Buffer.concat([bytes.subarray(0, at), inserted[pick(4)], bytes.subarray(at + removed)]);
}

test('random damage gives a score or an error that names the file', async () => {
  const page = readProject('docs/formats.md');
  const samples = [
    ...Array.from(page.matchAll(/^```text (file=.*)\n([^]*?)^```/gm), ([, info, text]) => ({
      ...Object.fromEntries(info.split(' ').map((pair) => pair.split('='))),
      text,
    })),
    ...Array.from(page.matchAll(/^\| `([\w-]+)` \| `([["].*?)` \|/gm), ([, key, value]) => ({
      file: 'a.jsonl',
      text: ['a', 'b'].map((id) => `{"id":"${id}","${key}":${value},"length":6}\n`).join(''),
    })),
  ];
  const random = seeded(7);
  const outcomes = new Set();
  for (const { file, field, text, ...settings } of samples) {
    for (let round = 0; round < 150; round++) {
      const damaged = damage(round % 3 === 0 ? damage(text, random) : text, random);
      const [gold, predicted] = round % 2 === 0 ? [damaged, text] : [text, damaged];
      writeFiles(cwd, { [`g/${file}`]: gold, [`p/${file}`]: predicted });
      const outcome = await score({
        cwd,
        gold: `g/${file}`,
        predicted: `p/${file}`,
        ...settings,
        goldField: field,
        predictedField: field,
      }).then(
        ({ suites }) => (suites[0].metrics.b.value >= 0 && suites[0].metrics.b.value <= 1 ? 'score' : 'no score'),
        (error) =>
          error instanceof SegEvalError && error.problems[0].file
            ? 'located error'
            : `${error.stack} on ${damaged.toString()}`,
      );
      outcomes.add(outcome);
    }
  }
  expect(outcomes).toEqual(new Set(['score', 'located error']));
});
