import { describe, expect, test } from 'vitest';
import { asJsonLines, endsOf, massesOf, predict, randomGold, seeded, sum } from '../support/corpora.js';
import { cliJson } from '../support/doors.js';
import { folderWith } from '../support/folders.js';
import { evaluate } from '../support/library.js';

const byId = (values) => Object.fromEntries(values.map((value, at) => [`doc-${at}`, value]));
const comparisonOf = (gold, baseline, predicted, settings) =>
  evaluate({ gold: byId(gold), baseline: byId(baseline), predicted: byId(predicted), ...settings }).comparison;
const causesOf = (...sides) => comparisonOf(...sides).causes;
const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const withEnds = (masses, change) => massesOf([...new Set(change(endsOf(masses)))].sort((a, b) => a - b));

describe('without text', () => {
  const gold = times(60, (at) => randomGold(seeded(at + 1), 8).map((mass) => mass + 8));

  test.each([
    ['later', (ends) => ends.map((end, at) => (at < 4 ? end + 2 : end)), { count: 240, of: 240, size: 2 }],
    ['earlier', (ends) => ends.map((end, at) => (at < 4 ? end - 1 : end)), { count: 240, size: 1 }],
    ['start', (ends) => [5, ...ends], { errors: 'extra', count: 60, of: 60, example: { id: 'doc-0', at: 5 } }],
    ['end', (ends) => [ends.at(-1) - 6, ...ends], { errors: 'extra', count: 60 }],
    ['short', (ends) => [ends[3] + 1, ...ends], { errors: 'extra', count: 60 }],
    ['fewer', (ends) => ends.filter((_, at) => at !== 2 && at !== 4), { count: 300, baseline: 420, of: 420 }],
  ])('a planted cause leads: %s', (reason, change, expected) => {
    const changed = gold.map((masses) => withEnds(masses, change));
    expect(causesOf(gold, gold, changed)[0]).toMatchObject({ reason, ...expected });
  });

  test('the same change undone is a fix', () => {
    const changed = gold.map((masses) => [5, masses[0] - 5, ...masses.slice(1)]);
    expect(causesOf(gold, changed, gold)[0]).toMatchObject({ reason: 'start', isFixed: true, count: 60 });
  });

  test('documents that lost every boundary are named', () => {
    const changed = gold.map((masses, at) => (at % 20 === 3 ? [sum(masses)] : masses));
    expect(causesOf(gold, gold, changed)[0]).toMatchObject({
      reason: 'undivided',
      documents: 3,
      count: 21,
      example: { id: 'doc-3' },
    });
  });

  test('a model that stops after unit 128 has a limit, and not merely fewer boundaries', () => {
    const long = times(30, (at) => Array(12 + at).fill(8));
    const stopped = long.map((masses) =>
      withEnds(masses, (ends) => ends.filter((end) => end <= 128 || end === ends.at(-1))),
    );
    const beyond = sum(long.map((masses) => Math.max(0, masses.length - 17)));
    expect(causesOf(long, long, stopped)).toMatchObject([{ reason: 'limit', size: 128, count: beyond, of: beyond }]);
    expect(causesOf(long, stopped, long)).toMatchObject([{ reason: 'limit', size: 128, isFixed: true }]);
  });

  test('a later cause counts only the errors that the earlier ones leave', () => {
    const even = times(60, () => Array(10).fill(40));
    // The cuts at 1 and 2 are both in the first tenth and short, and the cut at 201 is only short.
    const changed = even.map((masses) => withEnds(masses, (ends) => [1, 2, 15, 25, 201, ...ends]));
    expect(causesOf(even, even, changed)).toMatchObject([
      { reason: 'start', count: 240, of: 300, isRest: false },
      { reason: 'short', count: 60, of: 60, isRest: true },
    ]);
  });

  test("invalid predictions come with their reasons and the baseline's count", () => {
    const broken = (count) => gold.map((masses, at) => (at < count ? [...masses, 1] : masses));
    const { causes, worst } = comparisonOf(gold, broken(1), broken(3).slice(0, -1), { onInvalid: 'unsegmented' });
    const terms = [
      { text: 'misfit', count: 3 },
      { text: 'missing', count: 1 },
    ];
    expect(causes).toMatchObject([{ reason: 'invalid', count: 4, baseline: 1, terms }]);
    expect(worst[0].invalid).toBe('misfit');
  });

  test('what only one run shows is no cause', async () => {
    const early = (count) =>
      asJsonLines(gold.map((masses, at) => (at < count ? [5, masses[0] - 5, ...masses.slice(1)] : masses)));
    const reasonsWith = async (third) => {
      const folder = folderWith({
        'gold.jsonl': early(0),
        'old.jsonl': early(0),
        'run-1.jsonl': early(60),
        'run-2.jsonl': early(40),
        'run-3.jsonl': early(third),
      });
      const { suite } = await cliJson(folder, 'check', {
        gold: 'gold.jsonl',
        baseline: 'old.jsonl',
        predicted: 'run-?.jsonl',
        runs: 'file',
      });
      return suite.comparison.causes.map(({ reason }) => reason);
    };
    expect([await reasonsWith(30), await reasonsWith(0)]).toEqual([['start'], []]);
  });

  test('times that come late are a shift, and count by the collar', () => {
    const late = (by) => times(20, () => ({ times: [100 + by, 301 + by, 500], duration: 900 }));
    const records = (list) => list.map((record, at) => ({ id: `r${at}`, ...record }));
    const { causes, boundaries } = evaluate({
      gold: records(late(0)),
      baseline: records(late(3)),
      predicted: records(late(4)),
    }).comparison;
    expect(causes[0]).toMatchObject({ reason: 'later', count: 40, size: 4000 });
    expect(boundaries).toMatchObject({ baseline: { missed: 0, extra: 0 }, now: { missed: 40, extra: 40 } });
  });

  test.each([3, 40, 400])('noise in %i documents has a cause in at most 1 of 50 corpora', (count) => {
    const withCause = times(100, (seed) => {
      const random = seeded(seed + 1);
      const masses = times(count, () => randomGold(random, count < 10 ? 80 : undefined));
      const model = () => masses.map((each) => predict(each, random, 0.3));
      return causesOf(masses, model(), model());
    }).filter(({ length }) => length > 0);
    expect(withCause.length, JSON.stringify(withCause)).toBeLessThanOrEqual(2);
  });
});

describe('with text', () => {
  const WORDS = 'the the the the of of a a river town walked slowly Prof. Smith under green bridge and it was'.split(
    ' ',
  );
  const corpusOf = (random) =>
    times(40, () => times(8, () => `${times(9, () => WORDS[Math.floor(random() * WORDS.length)]).join(' ')} today.`));
  const cutAfter = (sentences, isCut) =>
    sentences.flatMap((sentence) =>
      sentence.replace(/(\S+) /g, (all, word) => (isCut(word) ? `${word}\n` : all)).split('\n'),
    );
  const records = (documents) => documents.map((chunks, at) => ({ id: `doc-${at}`, chunks }));
  const causesIn = (gold, baseline, predicted, showText = true) =>
    evaluate({ gold: records(gold), baseline: records(baseline), predicted: records(predicted), showText }).comparison
      .causes;

  test('the word before the extra boundaries is named, but only under show-text', () => {
    const random = seeded(1);
    const gold = corpusOf(random);
    const changed = gold.map((sentences) => cutAfter(sentences, (word) => word === 'Prof.' || random() < 0.02));
    const count = gold.join().split('Prof.').length - 1;
    expect(causesIn(gold, gold, changed)[0]).toMatchObject({
      reason: 'after',
      count,
      of: changed.flat().length - gold.flat().length,
      terms: [{ text: 'Prof.', count }],
      example: { before: expect.stringMatching(/Prof\.$/) },
    });
    expect(JSON.stringify(causesIn(gold, gold, changed, false))).not.toContain('Prof');
  });

  test('a boundary that moved before a closing quote is one cause', () => {
    const gold = corpusOf(seeded(3)).map((sentences) => sentences.map((each, at) => (at % 3 ? each : `${each}”`)));
    const changed = gold.map((sentences) => sentences.join('\n').replaceAll('”\n', '\n” ').split('\n'));
    expect(causesIn(gold, gold, changed)).toMatchObject([
      { reason: 'earlier', count: 120, size: 1, example: { after: expect.stringMatching(/^”/) } },
    ]);
  });

  test('the first letters of words are no cause', () => {
    const gold = times(40, (at) => [
      `It rained on day ${at} and then W${'abcdefghij'[at % 10]}${'klmn'[Math.floor(at / 10)]} came home to us all.`,
      'The end came later than we had thought.',
    ]);
    const changed = gold.map(([first, second]) => [...first.split(/ (?=W)/), second]);
    expect(causesIn(gold, gold, changed).flatMap(({ terms }) => terms.map(({ text }) => text))).toEqual(['then']);
    const varied = (documents) =>
      documents.map((sentences, at) =>
        sentences.map((each) => each.replace('then', `then${'abcdefghij'[at % 10]}${'klmn'[Math.floor(at / 10)]}`)),
      );
    expect(causesIn(varied(gold), varied(gold), varied(changed)).flatMap(({ terms }) => terms)).toEqual([]);
  });

  test('a word that is merely common is no cause, nor is the full stop that every boundary follows', () => {
    const named = times(40, (seed) => {
      const random = seeded(seed + 1);
      const sentences = corpusOf(random);
      const atWords = () => sentences.map((each) => cutAfter(each, () => random() < 0.04));
      const atSentences = () =>
        sentences.map((each) => cutAfter([each.join(' ')], (word) => word === 'today.' && random() < 0.4));
      return [...causesIn(sentences, atWords(), atWords()), ...causesIn(atSentences(), atSentences(), atSentences())];
    }).flatMap((causes) => causes.flatMap(({ terms }) => terms));
    expect(named).toEqual([]);
  });

  test('words that are now split or merged are named', () => {
    const random = seeded(2);
    const words = ['主教', '座堂', '我们', '的', '人口', '城市', '是', '面积', '位于', '一个'];
    const gold = times(80, () => times(12, () => words[Math.floor(random() * words.length)]));
    const changed = gold.map((each) =>
      each.join(' ').replaceAll('主教', '主 教').replaceAll('的 人口', '的人口').split(' '),
    );
    expect(causesIn(gold, gold, changed).filter(({ errors }) => errors)).toMatchObject([
      { reason: 'split', terms: [{ text: '主教', count: gold.flat().filter((word) => word === '主教').length }] },
      { reason: 'merged', terms: [{ text: '的│人口' }] },
    ]);
  });
});

const cwd = process.env.SEG_EVAL_DATA;

test.skipIf(!cwd).each([
  ['sentences', ['gold.jsonl.gz', 'before.jsonl.gz', 'after.jsonl.gz'], { metrics: 'f1' }, 'after', '<number>.'],
  [
    'ud-chinese-gsdsimp',
    ['gold.txt', 'jieba.txt', 'jieba-nohmm.txt'],
    { preset: 'sighan' },
    'split',
    '<number>.<number>',
  ],
])('the real change in %s cuts numbers', async (folder, files, settings, reason, text) => {
  const [gold, baseline, predicted] = files.map((file) => `${folder}/${file}`);
  const { suite } = await cliJson(cwd, 'check', { gold, baseline, predicted, 'show-text': true, ...settings });
  const first = suite.comparison.causes.find(({ errors }) => errors);
  expect([first.reason, first.terms[0].text]).toEqual([reason, text]);
});

test.skipIf(!cwd)('the real change in sentences has two causes, both in the slice that failed', async () => {
  const [gold, baseline, predicted] = ['gold', 'before', 'after'].map((name) => `sentences/${name}.jsonl.gz`);
  const { suite } = await cliJson(cwd, 'check', { gold, baseline, predicted, 'show-text': true, metrics: 'f1' });
  const { inSlices, causes } = suite.comparison;
  expect([inSlices, causes.filter(({ isFixed }) => !isFixed).map(({ reason }) => reason)]).toEqual([
    ['cs'],
    ['after', 'earlier'],
  ]);
});
