import fc from 'fast-check';
import { expect, test } from 'vitest';
import { forEachWord } from '../../src/metrics/search/search-words.js';
import { WordNumbers } from '../../src/metrics/search/word-numbers.js';
import { seededRuns, valuesOf } from '../support/expectations.js';
import { evaluate } from '../support/library.js';
import { plainRetrieved } from '../support/plain-search.js';

const SOURCES = ['b', 'a', 'c'];
const LENGTH = 80;

// Few words, some far commoner than others, so that ties and near ties are frequent.
const word = fc.constantFrom('the', 'the', 'the', 'The', 'of', 'of', 'ice', 'sun', 'tea', 'Été', '42', '𝐱y');
const sentence = (least, most) => fc.array(word, { minLength: least, maxLength: most }).map((all) => all.join(' '));
const text = sentence(30, 30).map((all) => Array.from(all).slice(0, LENGTH).join(''));
const span = (least, most) =>
  fc
    .tuple(fc.integer({ min: 0, max: LENGTH - least }), fc.integer({ min: least, max: most }))
    .map(([start, size]) => [start, Math.min(LENGTH, start + size)]);
const chunks = fc
  .uniqueArray(span(3, 40), { minLength: 1, maxLength: 12, selector: ([start]) => start })
  .map((all) => all.sort((a, b) => a[0] - b[0]));
const bySource = (value) => fc.record(Object.fromEntries(SOURCES.map((source) => [source, value])));
const passage = fc
  .tuple(fc.constantFrom(...SOURCES), span(2, 12))
  .map(([source, [start, end]]) => ({ source, start, end }));
const question = fc.record({ question: sentence(1, 6), passages: fc.array(passage, { minLength: 1, maxLength: 3 }) });

test('`retrieved` equals its plain definition, also with texts that have no question and questions on two texts', () => {
  const corpus = fc.record({
    texts: bySource(text),
    chunks: bySource(chunks),
    questions: fc.array(question, { minLength: 1, maxLength: 4 }),
    budget: fc.integer({ min: 1, max: 300 }),
  });
  const values = new Set();
  const property = fc.property(corpus, (given) => {
    const { metrics } = evaluate({
      gold: given.questions,
      predicted: SOURCES.map((id) => ({ id, spans: given.chunks[id] })),
      text: given.texts,
      budget: given.budget,
    });
    expect(metrics.retrieved.value).toBeCloseTo(plainRetrieved(given), 9);
    values.add(metrics.retrieved.value);
  });
  fc.assert(property, seededRuns(600));
  expect(values.size).toBeGreaterThan(20);
});

test.each([
  ["It's 3.5 km_h, ÉTÉ", ['it', 's', '3', '5', 'km', 'h', 'été']],
  ['e\u0301te\u0301 ❤️', ['été']],
  ['हिन्दी भाषा', ['हिन्दी', 'भाषा']],
  ['GPU显存大。猫', ['gpu', '显', '存', '大', '显存', '存大', '猫']],
  ['コーヒー', ['コ', 'ー', 'ヒ', 'ー', 'コー', 'ーヒ', 'ヒー']],
  ['น้ำดี', ['น้', 'ำ', 'ดี', 'น้ำ', 'ำดี']],
])('the words of %s', (given, expected) => {
  const words = [];
  forEachWord(given, (lowered, start, end) => words.push(lowered.slice(start, end)));
  expect([new Set(words), words.length]).toEqual([new Set(expected), expected.length]);
});

test('words keep their numbers while the table grows', () => {
  const numbers = new WordNumbers();
  const words = Array.from({ length: 5000 }, (_, at) => at.toString(36));
  const expected = words.map((_, at) => at);
  expect(words.map((each) => numbers.numberOf(each, 0, each.length))).toEqual(expected);
  expect(words.map((each) => numbers.numberOf(` ${each}.`, 1, each.length + 1))).toEqual(expected);
});

test('a question in Chinese finds its chunk', () => {
  const parts = ['渡轮六点出发。', '请带上厚外套。', '小狗可以免费乘船。'];
  const score = (asked) =>
    evaluate({
      gold: [{ question: asked, passages: ['厚外套'] }],
      predicted: [{ id: 'a', chunks: parts }],
      text: { a: parts.join('') },
      budget: 7,
    }).metrics.retrieved.value;
  expect([score('要带什么外套？'), score('渡轮几点出发？')]).toEqual([1, 0]);
});

const FERRY = {
  predicted: [{ id: 'a', chunks: ['The ferry leaves at six.', 'Dogs ride free.'] }],
  text: { a: 'The ferry leaves at six. Dogs ride free.' },
};
const ASKED = { question: 'Which ferry?', passages: ['leaves'] };
const rulesOf = ({ metrics }) => Object.fromEntries(Object.entries(metrics).map(([id, { rule }]) => [id, rule]));

test('the last chunk is cut at the budget', () => {
  const score = (budget) => evaluate({ ...FERRY, gold: [ASKED], budget }).metrics.retrieved.value;
  expect([score(16), score(15)]).toEqual([1, 0]);
});

test('`retrieved` is the one gated default where questions have their text', () => {
  expect(rulesOf(evaluate({ ...FERRY, gold: [ASKED] }))).toEqual({
    retrieved: 'auto',
    intact: 'off',
    'chunk-precision': 'off',
    redundancy: 'off',
  });
  const gold = [{ passages: ['leaves'] }];
  expect(rulesOf(evaluate({ ...FERRY, gold }))).toEqual({
    intact: 'auto',
    'chunk-precision': 'auto',
    redundancy: 'off',
  });
  expect(() => evaluate({ ...FERRY, gold, metrics: 'retrieved' })).toThrow('needs the text of the questions');
});

test('a question without text is left out of `retrieved`, with a notice', () => {
  const result = evaluate({ ...FERRY, gold: [ASKED, ASKED, { question: ' ', passages: ['Dogs'] }] });
  expect([valuesOf(result).retrieved, result.notices]).toEqual([1, [expect.stringContaining('no question to search')]]);
});
