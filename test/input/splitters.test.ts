// What real splitters write, and the quotes that questions give.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findChunks } from '../../src/input/assemble/placing/find-chunks.js';
import { findQuotes } from '../../src/input/assemble/placing/find-quotes.js';
import { near, seededRuns, valuesOf } from '../support/expectations.js';
import { jsonLines } from '../support/folders.js';
import { evaluate } from '../support/library.js';
import { scoreFiles } from '../support/reading.js';

const wordsOf = (...words) => fc.array(fc.constantFrom(...words), { minLength: 1, maxLength: 40 });

test('chunks in order are all found, however they overlap or repeat and however much the text repeats', () => {
  const windows = fc.array(fc.tuple(fc.nat(39), fc.integer({ min: 1, max: 6 })), { minLength: 1, maxLength: 15 });
  const property = fc.property(wordsOf('a', 'a', 'b', 'ab', '🌞'), windows, (words, given) => {
    const text = words.join(' ');
    const pieces = given
      .map(([start, size]) => [start % words.length, size])
      .sort((one, other) => one[0] - other[0])
      .map(([start, size]) => words.slice(start, start + size).join(' '));
    expect(findChunks(text, { pieces }).map((span) => text.slice(...span))).toEqual(pieces);
  });
  fc.assert(property, seededRuns(2000));
});

test.each([
  ['a tail that the text has again later', 'one two three two end', ['one two', 'two', 'three two end'], [0, 4, 8]],
  ['a repeated chunk', 'one two three', ['one two', 'one two', 'three'], [0, 0, 8]],
  ['a chunk that starts with the one before', 'one two three', ['one', 'one two', 'three'], [0, 0, 8]],
  ['equal sections without their headings', '# A\nNone\n# B\nNone\n# C\nEnd', ['None', 'None', 'End'], [4, 13, 22]],
  ['other spaces, and no zero-width joiner', 'a\n    b\u200dc d', ['a  \nbc', 'd'], [0, 10]],
  ['a text that has U+FFFD itself', 'a \ufffd\ufffdb c', ['a \ufffd', '\ufffdb c'], [0, 3]],
])('%s', (_, text, pieces, starts) => {
  expect(findChunks(text, { pieces }).map(([start]) => start)).toEqual(starts);
});

test('chunks that are cut inside characters still cover the text, each character once', () => {
  const property = fc.property(fc.integer({ min: 7, max: 20 }), (size) => {
    const text = '渡轮六点出发🌞请带上厚外套, s’il vous plaît. 小狗可以免费乘船。';
    const bytes = Buffer.from(text);
    const pieces = Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) =>
      bytes.toString('utf8', at * size, (at + 1) * size),
    );
    const found = findChunks(text, { pieces }).map((span) => text.slice(...span));
    expect(found.join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
  });
  fc.assert(property, seededRuns(30));
});

test('a file that was written twice is refused as such', () => {
  const sides = { gold: [{ id: 'a', chunks: ['One.', 'Two.'] }], text: { a: 'One. Two.' } };
  expect(() => evaluate({ ...sides, predicted: [{ id: 'a', chunks: ['One.', 'Two.', 'One.', 'Two.'] }] })).toThrow(
    'has chunk 1 again as chunk 3',
  );
});

const METRICS = 'f1, intact, coverage, longest';
const againstHeadings = (text, chunks) =>
  scoreFiles(
    { 'gold/a.md': text, 'predicted.jsonl': jsonLines([{ id: 'a', chunks }]) },
    { preset: 'sections', metrics: METRICS },
  );

test.each([
  ['headings', '# Tent\n\nPitch it.\n\n## Stove\n\nLight it.\n', ['Pitch it.', 'Light it.']],
  ['underlined headings', 'Tent\n====\nPitch it.\n\nStove\n-----\nLight it.\n', ['Pitch it.', 'Light it.']],
  ['full stops and rules too', '# Tent\nPitch tent.\n\n***\n\n## Stove\nLight it.\n', ['Pitch tent', 'Light it']],
  ['the marks of headings', '# A\nPitch it.\n## B\nLight it.\n', ['A\nPitch it.', 'B\nLight it.']],
])('leaving out %s cuts and loses nothing, and makes no chunk longer', async (_, text, chunks) => {
  const suite = await againstHeadings(text, chunks);
  expect([valuesOf(suite), suite.notices]).toEqual([{ f1: 1, intact: 1, coverage: 1, longest: chunks[0].length }, []]);
});

test('leaving out a sentence beside a heading does count', async () => {
  const suite = await againstHeadings('# A\nPitch it.\n## B\nGo out. Light it.\n', ['Pitch it.', 'Light it.']);
  expect(valuesOf(suite)).toMatchObject(near({ f1: 0, intact: 0.5 }));
  expect(suite.notices).toEqual([expect.stringContaining('no span covers')]);
});

test('where gold leaves out a heading, one predicted boundary matches anywhere in it', () => {
  const scoresOf = (prediction) =>
    valuesOf(
      evaluate({
        gold: [{ id: 'a', chunks: ['Pitch it.', 'Light it.'] }],
        predicted: [{ id: 'a', ...prediction }],
        text: { a: '# A\nPitch it.\n# B\nLight it.' },
        metrics: 'precision, recall, intact',
      }),
    );
  const whole = { precision: 1, recall: 1, intact: 1 };
  expect(scoresOf({ chunks: ['# A\nPitch it.', '# B\nLight it.'] })).toEqual(whole);
  expect(scoresOf({ offsets: [14] })).toEqual(whole);
  expect(scoresOf({ chunks: ['# A\nPitch it.', '# B', 'Light it.'] })).toMatchObject({ precision: 0.5, recall: 1 });
  expect(scoresOf({ offsets: [10] })).toMatchObject({ recall: 0 });
});

test('a passage is whole without its heading or its full stop, but not across two chunks', () => {
  const scoresOf = (passage) =>
    valuesOf(
      evaluate({
        gold: [{ question: 'Pitch or light?', passages: [passage] }],
        predicted: [{ id: 'a', chunks: ['Pitch it', 'Light it'] }],
        text: { a: 'Pitch it.\n# Stove\nLight it.' },
        budget: 16,
      }),
    );
  expect(['Pitch it.', '# Stove\nLight it.', 'it.\n# Stove\nLight'].map(scoresOf)).toMatchObject([
    { retrieved: 1, intact: 1, redundancy: 1 },
    { retrieved: 1, intact: 1 },
    { retrieved: 0, intact: 0 },
  ]);
});

test('`longest` is the size of the chunk as it was written, when the splitter has changed its spaces', async () => {
  const suite = await againstHeadings('# A\n        x\n        y\n# B\nz\n', ['# A\nx\ny\n', '# B\nz']);
  expect(suite.metrics.longest.value).toBe(8);
});

test('quotes found together are where a search for each finds them', () => {
  const spans = fc.array(fc.tuple(fc.nat(150), fc.integer({ min: 1, max: 40 })), { minLength: 1, maxLength: 20 });
  const property = fc.property(wordsOf('sentence_', 'number_', '1', '2', '🌞'), spans, (words, given) => {
    const text = words.join('');
    const quotes = [...given.map(([start, size]) => text.slice(start, start + size)).filter(Boolean), 'absent'];
    const found = findQuotes(text, quotes);
    for (const quote of quotes) {
      const starts = Array.from({ length: text.length }, (_, at) => at).filter((at) => text.startsWith(quote, at));
      expect(found.get(quote)).toEqual(starts.slice(0, 2).map((start) => [start, start + quote.length]));
    }
  });
  fc.assert(property, seededRuns(300));
});

test('a quote with other spaces is traced back to its place in a long text', () => {
  const text = `${'a \n b🌞'.repeat(200)}${' '.repeat(600)}the\n  end here`;
  expect(findQuotes(text, ['the end']).get('the end')).toEqual([[2000, 2009]]);
});
