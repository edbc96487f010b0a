// Official scorers' figures on third-party corpora, which cannot be committed. SEG_EVAL_DATA names their folder.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { predict, seeded, sum } from './support/corpora.js';
import { action, cli, cliJson } from './support/doors.js';
import { pullRequest } from './support/events.js';
import { near, valuesOf } from './support/expectations.js';
import { jsonLines, parseLines, readIn } from './support/folders.js';
import { readCorpus } from './support/library.js';
import { hosted, SIDES } from './support/scenario.js';

const cwd = process.env.SEG_EVAL_DATA;
const casesIn = (file) => (cwd ? parseLines(readFileSync(join(cwd, file), 'utf8')) : []);

describe.skipIf(!cwd)('real corpora', () => {
  test.each([
    ...casesIn('cases.jsonl'),
    ...casesIn('more-cases.jsonl'),
    ...casesIn('awkward-files.jsonl').filter(({ files, topic }) => !files && topic === 'chunks'),
  ])('$name', async ({ settings, expected, documents, slices = {} }) => {
    const { suite } = await cliJson(cwd, 'score', settings);
    expect(suite.errors).toEqual([]);
    expect([valuesOf(suite), suite.documentCount]).toMatchObject([near(expected, 6), documents ?? suite.documentCount]);
    for (const [name, scores] of Object.entries(slices))
      expect(valuesOf(suite.slices.find((slice) => slice.name === name))).toMatchObject(near(scores, 6));
  });

  test.each(casesIn('annotators/agreement.jsonl'))(
    'agreement by $metric in $gold',
    async ({ gold, metric, expected }) => {
      expect((await cliJson(join(cwd, 'annotators'), 'agreement', { gold, metric })).result).toMatchObject(
        near(expected, 8),
      );
    },
  );

  test("segeval's own files agree with each other", async () => {
    const files = ['hearst1997.json', 'hearst1997.tsv', 'hearst1997_positions.csv'];
    const [first, ...rest] = await Promise.all(
      files.map(async (file) => (await readCorpus(`annotators/${file}`, { cwd })).map(({ masses }) => masses)),
    );
    expect([first.length, rest]).toEqual([7, [first, first]]);
  });

  test('TIAGE, DialSeg711 and Wiki-50 have the right counts', async () => {
    const masses = (await readCorpus('gold-only/tiage.json', { cwd, format: 'starts' })).map(
      (document) => document.masses,
    );
    expect([masses.length, sum(masses.flat()), masses.flat().length - masses.length]).toEqual([100, 1564, 315]);
    const dialogues = JSON.parse(readIn(cwd, 'gold-only/dialseg711.json')).map(({ dial_id, segments }) => ({
      id: String(dial_id),
      masses: segments,
    }));
    expect(await readCorpus('gold-only/dialseg711.json', { cwd })).toEqual(dialogues);
    const wiki = await readCorpus('gold-only/wiki50', { cwd });
    expect([wiki.length, wiki.find(({ id }) => id === '123319').masses]).toEqual([10, [3, 8, 2, 11, 16]]);
  });

  test('both spellings of DISRPT agree with its CoNLL-U', async () => {
    const [conllu, ...rest] = await Promise.all(
      ['conllu', '2023.tok', '2025.tok'].map((ending) => readCorpus(`disrpt/zho.rst.sctb_test.${ending}`, { cwd })),
    );
    expect(conllu.flatMap(({ masses }) => masses)).toHaveLength(
      readIn(cwd, 'disrpt/zho.rst.sctb_test.2023.tok').match(/BeginSeg=Yes/g).length,
    );
    expect(rest).toEqual([conllu, conllu]);
  });

  test('Czech sentences fall while the pooled score hardly moves, and the gate names the language', async () => {
    const settings = { gold: 'gold.jsonl.gz', baseline: 'before.jsonl.gz', predicted: 'after.jsonl.gz', metrics: 'f1' };
    const { code, suite } = await cliJson(join(cwd, 'sentences'), 'check', settings);
    expect([code, suite.slices[0]]).toMatchObject([
      1,
      { name: 'cs', metrics: { f1: { ...near({ baseline: 0.9972, value: 0.939 }, 4), verdict: 'regressed' } } },
    ]);
    expect((await cli(join(cwd, 'sentences'), 'check', settings)).stdout).toMatch(/^Failed: In "cs", F1 fell/);
  });

  test('jieba without its HMM is tolerated under `auto`, and fails a tolerance of 0.002', async () => {
    const settings = { preset: 'sighan', gold: 'gold.txt', baseline: 'jieba.txt', predicted: 'jieba-nohmm.txt' };
    const check = (more) => cliJson(join(cwd, 'ud-chinese-gsdsimp'), 'check', settings, more);
    const { code, suite } = await check({});
    const interval = [expect.closeTo(-0.0092, 4), expect.closeTo(0.0008, 4)];
    expect(suite.metrics['span-f1']).toMatchObject({
      ...near({ baseline: 0.7987, value: 0.7944 }, 4),
      interval,
      verdict: 'tolerated',
    });
    expect([code, (await check({ tolerance: 0.002 })).code]).toEqual([0, 1]);
  });

  test('the action passes C99 on Choi, then fails it degraded and updates the same comment', async (context) => {
    const [gold, c99] = ['gold', 'c99'].map((name) => readIn(cwd, `choi/masses/${name}.jsonl`));
    const hub = await hosted(context, { 'gold.jsonl': gold, 'predicted.jsonl': c99 });
    const passed = await action(hub, pullRequest(hub, {}), SIDES);
    expect([passed.code, Number(passed.outputs.pk)]).toEqual([0, expect.closeTo(0.15466176, 6)]);
    const [{ id }] = hub.comments;
    const random = seeded(1);
    const degraded = jsonLines(
      parseLines(c99).map((document) => ({ ...document, masses: predict(document.masses, random, 0.05) })),
    );
    expect((await action(hub, pullRequest(hub, { 'predicted.jsonl': degraded }), SIDES)).code).toBe(1);
    expect(hub.comments).toMatchObject([{ id, body: expect.stringContaining('**Failed:**') }]);
  });
});
