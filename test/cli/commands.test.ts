import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { sampleCorpus } from '../support/corpora.js';
import { cli, cliJson } from '../support/doors.js';
import {
  commit,
  folderWith,
  git,
  jsonLines,
  parseLines,
  readIn,
  readProject,
  repositoryWith,
  writeFiles,
} from '../support/folders.js';

const { gold, good, bad } = sampleCorpus(30);
const SIDES = { gold: 'gold.jsonl', predicted: 'predicted.jsonl' };
const FILES = { 'gold.jsonl': gold, 'predicted.jsonl': good };

describe('convert', () => {
  const records = [
    { id: 'x/a.1', annotator: 'first', masses: [2, 3, 1] },
    { id: 'x/a.1', annotator: 'second', masses: [6] },
    { id: '__proto__', annotator: 'first', masses: [1] },
  ];

  test.each([
    ['last-units', 'out.jsonl'],
    ['gaps', 'out.jsonl'],
    ['segeval-json', 'out.json'],
    ['segeval-tsv', 'out'],
  ])('to %s reads back with no settings', async (to, out) => {
    const folder = folderWith({ 'in.jsonl': jsonLines(records) });
    expect((await cli(folder, 'convert', 'in.jsonl', { to, out })).code).toBe(0);
    const back = parseLines((await cli(folder, 'convert', out, { to: 'masses' })).stdout);
    expect(new Set(back)).toEqual(new Set(records));
  });

  test('overwrites nothing, and lets no id leave the folder', async () => {
    const folder = folderWith({
      'in.jsonl': jsonLines([
        { id: 'fine', masses: [1] },
        { id: '../out', masses: [2] },
      ]),
    });
    expect((await cli(folder, 'convert', 'in.jsonl', { to: 'spans', out: 'in.jsonl' })).stderr).toContain(
      'Exists already',
    );
    expect((await cli(folder, 'convert', 'in.jsonl', { to: 'segeval-tsv', out: 'out' })).stderr).toContain(
      "cannot be a file's name",
    );
    expect(readdirSync(folder)).toEqual(['in.jsonl']);
  });

  test('keeps a name from becoming a formula', async () => {
    const folder = folderWith({ 'in.jsonl': jsonLines([{ id: 'a', annotator: '=1+1', masses: [2] }]) });
    await cli(folder, 'convert', 'in.jsonl', { to: 'segeval-tsv', out: 'out' });
    expect(readFileSync(join(folder, 'out/a.tsv'), 'utf8')).toBe('Coder\tMasses\n"\'=1+1"\t2\n');
  });
});

test('agreement prints all annotators and each pair', async () => {
  const folder = folderWith({ 'a.tsv': 'Coder\tMasses\nx\t2\t3\t6\ny\t5\t6\nz\t5\t6\n' });
  const { stdout } = await cli(folder, 'agreement', { gold: 'a.tsv' });
  expect(Array.from(stdout.matchAll(/^(all|\w and \w) +(\S+)/gm), ([, who, actual]) => `${who} ${actual}`)).toEqual([
    'all 0.6000',
    'x and y 0.5000',
    'x and z 0.5000',
    'y and z 1.0000',
  ]);
});

test('history follows the baseline file through a rename', async () => {
  const repository = repositoryWith(FILES);
  const scores = [];
  for (const predicted of [bad, good, gold]) {
    writeFiles(repository, { 'predicted.jsonl': predicted });
    scores.push((await cliJson(repository, 'baseline', SIDES)).suite.metrics.b.value);
    commit(repository, {}, `Model ${scores.length}`);
  }
  git(repository, 'mv', 'seg-eval.baseline.json', 'moved.json');
  commit(repository, {}, 'Move');
  const { history } = (await cliJson(repository, 'history', { baseline: 'moved.json' })).result;
  expect(history.map(({ subject }) => subject)).toEqual(['Model 1', 'Model 2', 'Model 3', 'Move']);
  expect(history.map((point) => point.scores.b)).toEqual([...scores, 1]);
  expect((await cli(repository, 'history', { baseline: 'moved.json' })).stdout).toMatch(
    /^B ↑ +\S+ +▁[▂-▇]██ +1\.0000$/m,
  );
  expect((await cli(repository, 'history', { baseline: 'none.json' })).code).toBe(2);
});

describe('init', () => {
  test('takes a new user to a gate that names the damaged documents', async () => {
    const folder = folderWith(FILES);
    git(folder, 'init', '--quiet', '--initial-branch=trunk');
    expect(await cli(folder, 'init', SIDES)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('git add seg-eval.yml'),
    });
    expect(parse(readFileSync(join(folder, '.github/workflows/seg-eval.yml'), 'utf8')).on.push.branches).toEqual([
      'trunk',
    ]);
    expect((await cli(folder, 'check')).code).toBe(0);
    const damaged = parseLines(good).map(({ id, masses }) => ({
      id,
      masses: id === 'doc-17' ? [masses.reduce((a, b) => a + b)] : masses,
    }));
    writeFiles(folder, { 'predicted.jsonl': jsonLines(damaged) });
    expect(await cli(folder, 'check')).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/"doc-17": .* at predicted\.jsonl:18/),
    });
  });

  test.each([
    ['the baseline file is something else', { 'seg-eval.baseline.json': 'mine' }],
    ['the input is bad', { 'predicted.jsonl': '{"id":"doc-0","masses":[1]}' }],
  ])('writes nothing when %s', async (_, files) => {
    const folder = folderWith({ ...FILES, ...files });
    expect((await cli(folder, 'init', SIDES)).code).toBe(2);
    expect([existsSync(join(folder, 'seg-eval.yml')), existsSync(join(folder, '.github'))]).toEqual([false, false]);
  });

  test('writes no baseline file where git tracks the predictions, so that a merged gain is kept', async () => {
    const repository = repositoryWith(FILES);
    const { stdout } = await cli(repository, 'init', SIDES);
    expect(stdout).toContain('seg-eval check --baseline-ref HEAD');
    expect(git(repository, 'status', '--porcelain')).toBe('?? .github/\n?? seg-eval.yml');
    expect(parse(readIn(repository, 'seg-eval.yml'))).not.toHaveProperty('baseline');
  });

  test('beside a config file writes only what is missing, and refuses a flag that would be lost', async () => {
    const config = 'gold: gold.jsonl\npredicted: predicted.jsonl # mine\n';
    const folder = folderWith({ ...FILES, 'seg-eval.yml': config });
    const refused = await cli(folder, 'init', { metrics: 'b' });
    expect([refused.code, refused.stderr]).toEqual([2, expect.stringContaining('a different `metrics`')]);
    expect((await cli(folder, 'init', SIDES)).stdout).toContain('Wrote "seg-eval.baseline.json", ".github/');
    expect((await cli(folder, 'init')).stdout).toContain('nothing was written');
    expect(readIn(folder, 'seg-eval.yml')).toBe(config);
  });

  test('adds no second workflow beside one of another name', async () => {
    const repository = repositoryWith({ ...FILES, '.github/workflows/ci.yml': '- uses: org/seg-eval-action@v1' });
    await cli(repository, 'init', SIDES);
    expect(git(repository, 'status', '--porcelain')).toBe('?? seg-eval.yml');
  });

  test('twice in a monorepo gives two checks, which the recipe for forks waits for', async () => {
    const repository = repositoryWith(FILES);
    const workflows = [];
    for (const folder of ['topics', 'words']) {
      await cli(writeFiles(join(repository, folder), FILES), 'init', SIDES);
      workflows.push(parse(readIn(repository, `.github/workflows/seg-eval-${folder}.yml`)));
    }
    expect(workflows.flatMap(({ jobs }) => Object.keys(jobs))).toEqual(['seg-eval-topics', 'seg-eval-words']);
    for (const { name } of workflows) expect(readProject('docs/recipes.md')).toContain(`workflows: [${name}]`);
  });

  test('keeps upload-artifact off Enterprise Server, and out of the verdict', async () => {
    const repository = repositoryWith(FILES);
    await cli(repository, 'init', SIDES);
    expect(parse(readIn(repository, '.github/workflows/seg-eval.yml')).jobs['seg-eval'].steps.at(-1)).toMatchObject({
      if: expect.stringContaining("github.server_url == 'https://github.com'"),
      'continue-on-error': true,
    });
  });

  test('in a subfolder, with predictions that git ignores', async () => {
    const repository = repositoryWith({
      'model/gold.jsonl': gold,
      'model/predicted.jsonl': good,
      '.gitignore': 'predicted.jsonl',
    });
    await cli(join(repository, 'model'), 'init', SIDES);
    const { steps } = parse(readFileSync(join(repository, '.github/workflows/seg-eval-model.yml'), 'utf8')).jobs[
      'seg-eval-model'
    ];
    expect(steps.slice(1, 3)).toMatchObject([
      { name: 'Make the predictions' },
      { with: { 'working-directory': 'model' } },
    ]);
  });
});
