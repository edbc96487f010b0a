import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { historyTables } from '../../src/report/history-tables.js';
import { renderMarkdown } from '../../src/report/markdown.js';
import { CLI, cli, cliJson, spawned } from '../support/doors.js';
import { CLEAN_ENV, folderWith, jsonLines, ROOT, readIn, readProject, writeFiles } from '../support/folders.js';

const DEMO = join(ROOT, '__fixtures__/demo');

function sides(gold, baseline, predicted, id = 'a') {
  const files = Object.entries({ gold, baseline, predicted }).map(([side, value]) => [
    `${side}.jsonl`,
    jsonLines([{ id, ...value }]),
  ]);
  return [
    folderWith(Object.fromEntries(files)),
    { gold: 'gold.jsonl', baseline: 'baseline.jsonl', predicted: 'predicted.jsonl' },
  ];
}
const masses = (...lists) => sides(...lists.map((list) => ({ masses: list })));

test('the demo shows a failed gate and succeeds', async () => {
  const { code, stdout } = await spawned(process.execPath, [join(DEMO, 'run.js')], { cwd: ROOT });
  expect([code, stdout]).toEqual([0, expect.stringContaining('Failed: B fell by')]);
});

test("the README's comment is the demo's", async () => {
  const quoted = readProject('README.md')
    .match(/^>.*\n/gm)
    .join('')
    .replace(/^> ?/gm, '');
  const { code, stdout } = await cli(DEMO, 'check', '--markdown');
  expect([code, stdout.slice(0, quoted.length)]).toEqual([1, quoted]);
});

test('--report-dir gets the result, both reports and the candidate baseline', async () => {
  const folder = folderWith();
  await cli(DEMO, 'check', { 'report-dir': folder });
  expect(readdirSync(folder).sort()).toEqual(['candidate.baseline.json', 'report.html', 'report.md', 'result.json']);
  expect((await cli(DEMO, 'check', { baseline: join(folder, 'candidate.baseline.json') })).stdout).toContain(
    'No score changed',
  );
});

test('score --report-dir gives no verdict on limits', async () => {
  const folder = folderWith();
  await cli(DEMO, 'score', { 'report-dir': folder, limits: 'b > 0.99' });
  for (const name of ['report.md', 'report.html'])
    expect(readIn(folder, name)).not.toMatch(/outside the limit|breaks `/);
});

test('a passing comment is one line, with the rest folded', async () => {
  const [folder, settings] = masses([4, 4], [8], [4, 4]);
  expect((await cli(folder, 'check', settings, '--markdown')).stdout).toMatch(/^✅ .*\n\n<details>[^]*<\/details>\n$/);
});

test('several suites open with a table, where an error hides no failure', async () => {
  const [folder, { predicted, ...settings }] = masses([4, 4], [4, 4], [8]);
  writeFiles(folder, {
    'seg-eval.yml': `suites:\n  worse: { predicted: ${predicted} }\n  lost: { predicted: lost.jsonl }\n`,
  });
  expect((await cli(folder, 'check', settings, '--markdown')).stdout).toMatch(
    /^.*Error in 1 of 2 suites, and 1 failed.*\n\n\| Suite .*\n.*\n\| `lost` .*Error \|\n\| `worse` .*Failed \|\n/,
  );
});

test('the table says when it compares with the mean of earlier versions', async () => {
  const result = JSON.parse((await cli(DEMO, 'check', '--json')).stdout);
  const [suite] = result.suites;
  suite.comparison.versions = { count: 5 };
  suite.metrics.b.baselineSpread = 0.01;
  expect(renderMarkdown(result)).toMatch(
    /\| Metric \| Mean of 5 versions \|[^]*standard deviation between earlier versions\./,
  );
});

test('a passing report gives its advice once', async () => {
  const [folder, settings] = masses([4, 4], [8], [4, 4]);
  const result = JSON.parse((await cli(folder, 'check', settings, '--json')).stdout);
  result.suites[0].advice = ['Commit the file.'];
  expect(renderMarkdown(result).match(/Commit the file/g)).toHaveLength(1);
});

test('the sparkline breaks where scores do not compare', () => {
  const points = [0.5, 0.4, 0.9, 0.8].map((b, at) => ({
    commit: '',
    date: '',
    subject: '',
    scores: { b },
    basis: at < 2 ? 'old' : 'new',
  }));
  expect(historyTables(points)[1].rows).toEqual([['B ↑', '0.9000', '█▁┊█▁', '0.8000']]);
});

describe('the first screen', () => {
  /** The new model merges segments in the slice "cs", and stops cutting the first unit off everywhere. */
  const file = (massesAt) =>
    jsonLines(
      Array.from({ length: 200 }, (_, at) => ({ id: `d${at}`, lang: at < 20 ? 'cs' : 'en', masses: massesAt(at) })),
    );
  const whole = Array(10).fill(10);
  const folder = folderWith({
    'gold.jsonl': file(() => whole),
    'baseline.jsonl': file((at) => (at % 2 ? [1, 9, ...whole.slice(1)] : whole)),
    'predicted.jsonl': file((at) => (at < 20 ? [10, 10, 30, 10, 20, 10, 10] : whole)),
  });
  const settings = { gold: 'gold.jsonl', baseline: 'baseline.jsonl', predicted: 'predicted.jsonl', 'group-by': 'lang' };

  test('gives the causes, the advice and the failing slice, and folds what was fixed', async () => {
    const { stdout } = await cli(folder, 'check', settings, { metrics: 'f1' }, '--markdown');
    const starts = [
      '- In `cs`, ',
      'If the change is intended',
      '| In `cs` (20 documents) |',
      '| All 200 documents |',
      '<details><summary>What the change fixed</summary>',
    ].map((text) => stdout.indexOf(`\n${text}`));
    expect([Math.min(...starts) > 0, starts], stdout).toEqual([true, starts.toSorted((a, b) => a - b)]);
    expect(stdout.split('<details>')[0]).not.toContain('removed extra');
  });

  test('the footer names only the settings that the metrics read', async () => {
    const footerFor = async (metrics) =>
      (await cli(folder, 'check', settings, { metrics })).stdout.match(/window|near-miss|count-edge|on-invalid/g);
    expect([await footerFor('f1'), await footerFor('pk,b')]).toEqual([['count-edge'], ['window', 'near-miss']]);
  });

  test("a suite's row has a gated metric, also without a baseline", async () => {
    writeFiles(folder, { 'two.yml': 'suites:\n  one: { metrics: "precision, f1" }\n  two: {}\n' });
    const { stdout } = await cli(folder, 'score', {
      config: 'two.yml',
      gold: 'gold.jsonl',
      predicted: 'predicted.jsonl',
    });
    expect(stdout).toMatch(/^"one" +F1 ↑/m);
  });
});

test('a lost question says once whether its passage is cut, or whole but not found', async () => {
  const text = 'Rain fell all day. Stocks rose today. Owls hunt at night. They eat mice.';
  const chunks = (...list) => jsonLines([{ id: 'a', chunks: list }]);
  const folder = folderWith({
    'texts/a.txt': text,
    'gold.jsonl': jsonLines([
      { id: 'stocks', source: 'a', question: 'What did stocks do?', passages: ['Stocks rose today.'] },
      { id: 'owls', source: 'a', question: 'What do owls like?', passages: ['They eat mice.'] },
    ]),
    'baseline.jsonl': chunks('Rain fell all day. Stocks rose today.', 'Owls hunt at night. They eat mice.'),
    'predicted.jsonl': chunks('Rain fell all day. Stocks', 'rose today. Owls hunt at night.', 'They eat mice.'),
  });
  const settings = { gold: 'gold.jsonl', baseline: 'baseline.jsonl', predicted: 'predicted.jsonl', text: 'texts' };
  const { stdout } = await cli(folder, 'check', settings, { 'report-dir': 'out', limits: 'longest <= 1000' });
  expect(stdout.match(/^- .*(cut|found).*/gm)).toEqual([
    '- 1 of 2 passages is now cut, and so no longer retrieved.',
    '- 1 of 2 passages is still whole, but no longer found within the budget.',
    '- Passage 59 to 72 was retrieved, and is now whole but not found within the budget',
    '- Passage 20 to 37 was retrieved, and is now cut over 2 chunks',
  ]);
  expect(stdout).toMatch(/^Longest ↓ +37 +31 +-6 [^]*The 2 questions that lost most/m);
  expect(readIn(folder, 'out/report.html')).not.toMatch(/What did|Rain fell/);
  expect((await cli(folder, 'explain', 'owls', settings)).stdout).toContain('now whole but not found');
});

test('the comment sets right-to-left text apart, and keeps its direction marks invisible', async () => {
  const [right, wrong] = [['Google أعلنت عن منتج\u200f جديد.'], ['Google أعلنت عن', 'منتج\u200f جديد.']];
  const [folder, settings] = sides(
    ...[right, right, wrong].map((chunks) => ({ chunks: [...chunks, 'ثم عاد إلى البيت مساء.'] })),
  );
  const { stdout } = await cli(folder, 'check', settings, '--markdown', '--show-text');
  expect(stdout).toContain('new       \u200e\u2067Google أعلنت عن\u200f│\u200f منتج\u200f جديد.');
  expect(stdout).not.toContain('\\u200f');
});

describe('what changed', () => {
  test('is counted by kind and drawn', async () => {
    const [folder, settings] = masses([5, 6, 8, 5], [5, 6, 7, 6], [11, 3, 4, 6]);
    const { stdout } = await cli(folder, 'check', settings);
    expect(stdout).toContain(
      '1 of 1 document got worse and 0 better. Boundaries: missed 1 (+1), extra 1 (+1), near misses 1 (same).',
    );
    const drawing = /^gold {6}\[[^`]*/m.exec(readProject('docs/reports.md'))[0];
    expect(stdout).toContain(drawing.replace(/^(?=.)/gm, '  '));
  });

  test('is cropped to the damage in a document of 100,000 units', async () => {
    const gold = Array(1000).fill(100);
    const [folder, settings] = masses(gold, gold, gold.toSpliced(700, 3, 101, 199));
    const [strip] = (await cliJson(folder, 'check', settings)).suite.comparison.worst[0].strips;
    expect(strip.gold).toMatch(/^\.{6}\|\.\.\.\(94\)\.\.\|\.\.\(95\)\.\.\|/);
    expect(strip.predicted).toMatch(/^\.{7}~\.\.\(94\)\.\.x\.\.\(95\)\.\.\|/);
    expect(strip.gold.length).toBeLessThanOrEqual(72);
  });

  test('quotes the text only when asked', async () => {
    const [right, wrong] = [{ chunks: ['Rain fell.', 'Stocks rose.'] }, { chunks: ['Rain fell. Stocks', 'rose.'] }];
    const [folder, settings] = sides(right, right, wrong);
    expect((await cli(folder, 'check', settings, '--markdown')).stdout).not.toContain('Rain');
    const { stdout } = await cli(folder, 'check', settings, '--markdown', '--show-text', { unit: 'word' });
    expect(stdout).toContain('baseline  Rain fell.│ Stocks rose.\nnew       Rain fell. Stocks│ rose.');
  });

  test('is shown in times, with titles only when asked', async () => {
    const chapters = (start) => ({
      duration: 1800,
      chapters: [
        { start: 0, title: 'Intro' },
        { start, title: 'Sponsor' },
      ],
    });
    const [folder, settings] = sides(chapters(821), chapters(823), chapters(830));
    const reports = folderWith();
    const { stdout } = await cli(folder, 'check', settings, { 'report-dir': reports });
    expect(stdout).toMatch(/gold +13:41\n +baseline +13:43\n +new +x +\+13:50\n/);
    expect([stdout, ...readdirSync(reports).map((name) => readIn(reports, name))].join()).not.toContain('Sponsor');
    expect((await cli(folder, 'explain', 'a', settings, '--show-text')).stdout).toContain('missed at 13:41: "Sponsor"');
  });

  test('says so when there is no text to show', async () => {
    const [folder, settings] = masses([4, 4], [4, 4], [8]);
    expect((await cli(folder, 'check', settings, '--show-text')).stdout).toContain('hold no text to show');
  });

  test('is drawn from the run that is nearest the mean', async () => {
    const run = (list) => jsonLines([{ id: 'a', masses: list }]);
    const folder = folderWith({
      'gold.jsonl': run([4, 4, 4]),
      'old.jsonl': run([4, 4, 4]),
      'run-1.jsonl': run([4, 4, 4]),
      'run-2.jsonl': run([4, 8]),
      'run-3.jsonl': run([12]),
    });
    const settings = {
      gold: 'gold.jsonl',
      baseline: 'old.jsonl',
      predicted: 'run-?.jsonl',
      runs: 'file',
      metrics: 'b',
    };
    expect((await cli(folder, 'check', settings)).stdout).toMatch(
      /after ± is the standard deviation between runs[^]*drawn from run "run-2.jsonl"\n.*\n.*\n +new +\[\.{3}\|\.{3}x/,
    );
  });

  test('never rounds to zero', async () => {
    const [folder, settings] = masses([5e6, 5e6], [5e6, 5e6], [5e6 + 1, 5e6 - 1]);
    expect((await cli(folder, 'check', settings, { metrics: 's' })).stdout).toContain(
      'S fell by 0.000000050, from 1.0000000 to 0.9999999,',
    );
  });
});

test('explain draws the whole document, and lists ids when there is no such one', async () => {
  const gold = Array(40).fill(5);
  const [folder, settings] = masses(gold, gold, [...gold.slice(2), 10]);
  const { code, stdout } = await cli(folder, 'explain', 'a', settings);
  const row = (name) => stdout.match(new RegExp(`(?<=^ {2}${name} +)\\S+`, 'gm')).join('');
  expect([code, row('gold'), row('new')]).toEqual([
    0,
    `[${'....|'.repeat(39)}....]`,
    `[${'....|'.repeat(38)}....x....]`,
  ]);
  expect((await cli(folder, 'explain', 'b', settings)).stderr).toContain('no document "b". It has "a"');
});

test('explain shows a short text whole, where a cut that the baseline made too is not new', async () => {
  const [folder, settings] = sides(
    { chunks: ['现任', '主教', '为'] },
    { chunks: ['现任主', '教', '为'] },
    { chunks: ['现任', '主', '教', '为'] },
  );
  expect((await cli(folder, 'explain', 'a', settings, '--show-text')).stdout).toContain(
    'new       现任│主│教│为\n\nNo boundary is newly wrong.',
  );
});

describe('the terminal', () => {
  const folder = folderWith({
    'a.jsonl': jsonLines(
      ['第一章', 'abcdefghij', '::error::x', '##[error]\u001b[2J'].map((id) => ({ id, masses: [4, 4] })),
    ),
  });
  const flags = { gold: 'a.jsonl', predicted: 'a.jsonl', metrics: 'b', 'per-document': true };

  test('aligns wide characters, and shows control characters and commands as text', async () => {
    expect((await cli(folder, 'score', flags)).stdout.split('\n').slice(-5, -1)).toEqual(
      [
        '第一章                1.0000',
        'abcdefghij            1.0000',
        '\\::error::x           1.0000',
        '##\\[error]\\u001b[2J   1.0000',
      ].map((line) => line.replace('  1', ' 1')),
    );
    const { stdout, suite } = await cliJson(folder, 'score', flags);
    expect([stdout.includes('##['), suite.documents[3]]).toEqual([
      false,
      { id: '##[error]\u001b[2J', scores: { b: 1 } },
    ]);
  });

  test.each([
    [true, {}, true],
    [true, { NO_COLOR: '1' }, false],
    [false, { FORCE_COLOR: '1' }, false],
  ])('with a TTY %s and %j, colour is %s', async (isTTY, env, coloured) => {
    const preload = join(folderWith({ 'tty.cjs': `process.stdout.isTTY = ${isTTY};` }), 'tty.cjs');
    const { stdout } = await spawned(process.execPath, ['--require', preload, CLI, 'check'], {
      cwd: DEMO,
      env: { ...CLEAN_ENV, ...env },
    });
    expect(stdout.includes('\u001b[31mFailed')).toBe(coloured);
  });

  test('names its stages on stderr only for large input', async () => {
    const large = folderWith({ 'a.jsonl': `{"id":"a","masses":[4,4],"note":"${'x'.repeat(11e6)}"}` });
    expect([(await cli(large, 'score', flags)).stderr, (await cli(folder, 'score', flags)).stderr]).toEqual([
      expect.stringContaining('Scoring…'),
      '',
    ]);
  });
});
