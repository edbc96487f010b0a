// Ways in which a drop could leave the comparison.
import { describe, expect, test } from 'vitest';
import { randomGold, sampleCorpus, seeded } from '../support/corpora.js';
import { action, cli, cliJson } from '../support/doors.js';
import { pullRequest } from '../support/events.js';
import { commit, folderWith, jsonLines, parseLines, repositoryWith, writeFiles } from '../support/folders.js';
import { evaluate } from '../support/library.js';
import { scoreFiles } from '../support/reading.js';
import { hosted } from '../support/scenario.js';

const random = seeded(3);
const corpus = (length) => Array.from({ length }, (_, at) => ({ id: `d${at}`, masses: randomGold(random) }));
const undivided = (record) => ({ ...record, masses: [record.masses.reduce((a, b) => a + b)] });
const SIDES = { gold: 'gold.jsonl', predicted: 'predicted.jsonl' };
const filesOf = (gold, predicted) => ({ 'gold.jsonl': jsonLines(gold), 'predicted.jsonl': jsonLines(predicted) });

/** Checks `now` against `then`, kept as a baseline file and as committed predictions. */
async function checks(then, now) {
  const [withFile, committed] = [folderWith(then), repositoryWith(then)];
  await cli(withFile, 'baseline', SIDES);
  for (const folder of [withFile, committed]) writeFiles(folder, now);
  return [
    (await cliJson(withFile, 'check', SIDES)).suite,
    (await cliJson(committed, 'check', { ...SIDES, 'baseline-ref': 'HEAD' })).suite,
  ];
}

const talks = (fields) => Array.from({ length: 12 }, (_, at) => ({ id: `v${at}`, times: [100 + at, 300], ...fields }));

test('predictions that stop giving the durations that gold lacks fail', async () => {
  const then = filesOf(talks(), talks({ duration: 600 }));
  for (const { failures } of await checks(then, filesOf(talks(), talks())))
    expect(failures).toEqual([expect.stringContaining('no longer give the duration of 12 recordings')]);
  for (const { status } of await checks(then, filesOf(talks({ duration: 600 }), talks())))
    expect(status).toBe('passed');
  expect(evaluate({ gold: talks(), baseline: talks({ duration: 600 }), predicted: talks() }).status).toBe('failed');
});

const languages = corpus(105).map((record, at) => ({ ...record, lang: at < 100 ? 'en' : 'th' }));
const inThai = (change) => languages.map((record) => (record.lang === 'th' ? change(record) : record));

test('documents with new ids are still compared', async () => {
  const renamed = (record) => ({ ...record, id: `th/${record.id}` });
  const now = filesOf(
    inThai(renamed),
    inThai((record) => undivided(renamed(record))),
  );
  for (const suite of await checks(filesOf(languages, languages), now))
    expect(suite).toMatchObject({ status: 'failed', comparison: { compared: 105, worse: 5 } });
});

test.each([
  [2, []],
  [3, ['Only 2 of gold\'s 5 documents in slice "th" could be compared, and the gate needs more than half.']],
])('with %i of the 5 documents of a slice edited, the failures are %j', async (count, failures) => {
  const edited = languages.map((record, at) =>
    at >= 105 - count ? { ...record, masses: [...record.masses, 4] } : record,
  );
  for (const suite of await checks(filesOf(languages, languages), filesOf(edited, edited)))
    expect(suite.failures).toEqual(failures);
});

describe('a broken language', () => {
  const then = filesOf(languages, languages);
  const broken = inThai(undivided);
  const english = languages.slice(0, 100);
  const renamed = languages.map(({ lang, ...record }) => ({ ...record, tongue: lang }));

  test.each([
    ['is deleted from gold', filesOf(english, english), 'None of the baseline\'s 5 documents in slice "th"'],
    ['loses its key', filesOf(renamed, broken), 'no longer marks the slice "th"'],
    [
      'gives way to another key',
      filesOf(
        renamed.map((record, at) => ({ ...record, domain: `d${at % 2}` })),
        inThai(undivided).toReversed(),
      ),
      'no longer marks',
    ],
  ])('that %s fails', async (_, now, failure) => {
    for (const suite of await checks(then, now)) expect(suite.failures).toEqual([expect.stringContaining(failure)]);
  });

  test('is not suspected once `group-by` names the renamed key', async (context) => {
    const hub = await hosted(context, { ...then, 'seg-eval.yml': 'metrics: b' });
    const job = pullRequest(hub, { ...filesOf(renamed, languages), 'seg-eval.yml': 'metrics: b\ngroup-by: tongue' });
    expect((await action(hub, job, SIDES)).status).toBe('passed');
  });

  test('fails where a 1,001st value would switch the slices off', async () => {
    const many = corpus(1001).map((record, at) => ({ ...record, lang: `l${Math.min(at, 999)}` }));
    const more = many.map((record, at) => ({ ...record, lang: `l${at}` }));
    for (const { status } of await checks(filesOf(many, many), filesOf(more, many)))
      expect(status).toMatch(/failed|error/);
  });

  test('is known from the committed gold, where the baseline file does not name its slices', async () => {
    const repository = repositoryWith({ ...then, '.gitignore': 'predicted.jsonl' });
    await cli(repository, 'baseline', { ...SIDES, 'group-by': 'none' });
    commit(repository, {});
    writeFiles(repository, filesOf(english, english));
    const { suite } = await cliJson(repository, 'check', { ...SIDES, 'baseline-ref': 'HEAD' });
    expect(suite.failures).toEqual([expect.stringContaining('in slice "th"')]);
  });

  test('that joins gold after the baseline file was written cannot go uncompared', async () => {
    const gold = [
      ...english,
      ...corpus(108)
        .slice(100)
        .map((record) => ({ ...record, lang: 'de' })),
    ];
    const [withFile, committed] = await checks(filesOf(english, english), filesOf(gold, gold));
    expect(withFile.failures).toEqual([expect.stringContaining('None of gold\'s 8 documents in slice "de"')]);
    expect(committed).toMatchObject({ status: 'passed', remarks: ["Not compared: 8 of gold's 108 documents."] });
  });
});

describe('a change that edits gold', () => {
  const { gold, good, bad } = sampleCorpus(40);
  const mixed = (first, rest, count) =>
    jsonLines([...parseLines(first).slice(0, count), ...parseLines(rest).slice(count)]);
  const statusOf = async (files, isFile) => {
    const repository = repositoryWith({
      'gold.jsonl': gold,
      'predicted.jsonl': good,
      '.gitignore': isFile ? 'predicted.jsonl' : '',
    });
    if (isFile) await cli(repository, 'baseline', SIDES);
    commit(repository, {});
    const { suite } = await cliJson(writeFiles(repository, files), 'check', { ...SIDES, 'baseline-ref': 'HEAD' });
    return [suite.status, ...suite.failures];
  };

  test.each([false, true])('to match worse predictions fails on the old gold (baseline file: %s)', async (isFile) => {
    expect(await statusOf({ 'gold.jsonl': mixed(bad, gold, 20), 'predicted.jsonl': bad }, isFile)).toEqual([
      'failed',
      expect.stringContaining('edits both gold and the predictions'),
    ]);
  });

  test('alone passes, however much it corrects or removes', async () => {
    const corrected = jsonLines(parseLines(mixed(bad, gold, 20)).slice(0, -3));
    expect(await statusOf({ 'gold.jsonl': corrected })).toEqual(['passed']);
  });

  test('and one prediction with it passes', async () => {
    expect(await statusOf({ 'gold.jsonl': mixed(bad, gold, 1), 'predicted.jsonl': mixed(bad, good, 1) })).toEqual([
      'passed',
    ]);
  });

  test('and moves it does not get its old self for a baseline', async () => {
    const repository = repositoryWith({ 'old/gold.jsonl': gold });
    commit(repository, { old: null, 'gold.jsonl': mixed(bad, gold, 1), 'predicted.jsonl': good });
    const { suite } = await cliJson(repository, 'check', { ...SIDES, 'baseline-ref': 'HEAD~1' });
    expect([suite.status, suite.comparison]).toEqual(['no-baseline', undefined]);
  });
});

test('a committed sample of the predictions does not hide the baseline file', async () => {
  const gold = corpus(20);
  const outputs = (records) =>
    Object.fromEntries(records.map((record) => [`out/${record.id}.json`, jsonLines([record])]));
  const settings = { gold: 'gold.jsonl', predicted: 'out' };
  const repository = repositoryWith({
    'gold.jsonl': jsonLines(gold),
    '.gitignore': 'out/*\n!out/d0.json\n',
    ...outputs(gold),
  });
  await cli(repository, 'baseline', settings);
  commit(repository, {});
  writeFiles(repository, outputs(gold.slice(1).map(undivided)));
  expect((await cliJson(repository, 'check', { ...settings, 'baseline-ref': 'HEAD' })).suite).toMatchObject({
    status: 'failed',
    comparison: { compared: 20 },
  });
});

test('a file of one document leaves the other files as slices', async () => {
  const gold = corpus(11);
  const files = {
    'gold/en.jsonl': gold.slice(0, 5),
    'gold/th.jsonl': gold.slice(5, 10),
    'gold/x.jsonl': gold.slice(10),
    'predicted.jsonl': gold,
  };
  const { slices } = await scoreFiles(
    Object.fromEntries(Object.entries(files).map(([name, each]) => [name, jsonLines(each)])),
  );
  expect(slices.map(({ documentCount }) => documentCount)).toEqual([5, 5, 1]);
});

test('a document may be called baseline', async () => {
  const files = ['gold', 'predicted'].flatMap((side) =>
    ['a', 'baseline'].map((name) => [`${side}/${name}.json`, '{"masses": [3, 4]}']),
  );
  expect((await scoreFiles(Object.fromEntries(files))).documentCount).toBe(2);
});

test('ids that never pair are an error, whatever `on-invalid` says', async () => {
  const gold = corpus(3);
  const files = filesOf(
    gold,
    gold.map((record) => ({ ...record, id: `${record.id}x` })),
  );
  await expect(scoreFiles(files, { onInvalid: 'unsegmented' })).rejects.toThrow('have no id in common');
});

test('two texts with one id are refused', async () => {
  const spans = '{"id": "a", "offsets": [3]}';
  const files = { 'gold.jsonl': spans, 'predicted.jsonl': spans, 'text/a.md': 'ab cd', 'text/a.txt': 'ab cdef' };
  await expect(scoreFiles(files, { text: 'text' })).rejects.toThrow('the same name, "a", as a different document');
});

test('text that no chunk holds counts against coverage and purity', async () => {
  // Two sections of 10 characters, spaces aside. The chunks hold 8 of the first and 5 of the second.
  const files = {
    'gold/a.md': '# Aa\nbcdefgh\n# Zz\nyxwvuts\n',
    'predicted.jsonl': '{"id": "a", "chunks": ["a\\nbcdefgh", "# Zz\\nyx"]}',
  };
  expect((await scoreFiles(files, { preset: 'sections' })).metrics).toMatchObject({
    coverage: { value: 0.65 },
    purity: { value: 0.65 },
  });
});

test('a README that the glob names is data', async () => {
  const page = '# One\ntwo\n# Six\n';
  const files = {
    'gold/a/README.md': page,
    'gold/b/README.md': page,
    'predicted/a/README.md': page,
    'predicted/b/README.md': page,
  };
  const suite = await scoreFiles(files, { gold: 'gold/*/README.md', predicted: 'predicted/**/README.md' });
  expect(suite.documentCount).toBe(2);
});

test.each([
  [36, 40, []],
  [35, 40, ["Only 35 of gold's 40 documents could be compared, and the gate needs 90%."]],
  [100, 200, ["Only 100 of gold's 200 documents could be compared, and the gate needs 90%."]],
])('where gold grows from %i to %i documents, a baseline file gives the failures %j', async (from, to, failures) => {
  const all = corpus(to);
  const [withFile, committed] = await checks(filesOf(all.slice(0, from), all.slice(0, from)), filesOf(all, all));
  expect(withFile.failures).toEqual(failures);
  expect(committed.status).toBe('passed');
  expect(evaluate({ gold: all, predicted: all, baseline: all.slice(0, from) }).failures).toEqual(failures);
});

test('a change that brings an outgrown baseline file up to date passes', async () => {
  const all = corpus(50);
  const folder = repositoryWith(filesOf(all.slice(0, 2), all.slice(0, 2)));
  await cli(folder, 'baseline', SIDES);
  commit(folder, {});
  writeFiles(folder, filesOf(all, all));
  const settings = { ...SIDES, baseline: 'seg-eval.baseline.json', 'baseline-ref': 'HEAD' };
  expect((await cliJson(folder, 'check', settings)).suite.status).toBe('failed');
  await cli(folder, 'baseline', SIDES);
  expect((await cliJson(folder, 'check', settings)).suite.status).toBe('passed');
});
