import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cli, spawned } from '../support/doors.js';
import { readIn, readProject, repositoryWith } from '../support/folders.js';
import { COMMITTED, SIDES } from '../support/scenario.js';

/** As a local action, so that actionlint checks the inputs and outputs against action.yml too. */
function lint(workflow) {
  const files = { 'action.yml': readProject('action.yml'), 'dist/action/index.js': '' };
  const cwd = repositoryWith({
    ...files,
    '.github/workflows/a.yml': workflow.replaceAll('org/seg-eval-action@v1', './'),
  });
  return spawned('actionlint', ['-no-color'], { cwd });
}

const CLEAN = { code: 0, stdout: '', stderr: '' };
const recipes = (readProject('README.md') + readProject('docs/recipes.md')).match(/(?<=^```yaml\n)[^]*?(?=^```)/gm);

test.each(recipes)('recipe %# passes actionlint', async (workflow) => expect(await lint(workflow)).toEqual(CLEAN));

test('a misspelled input would not', async () => {
  expect((await lint(recipes[0].replace('predicted:', 'predictd:'))).stdout).toContain('"predictd" is not defined');
});

test.each([
  ['.', 'seg-eval.yml', ''],
  ['model', 'seg-eval-model.yml', 'predicted.jsonl'],
])('the workflow that init writes in %s passes it', async (folder, name, ignored) => {
  const files = Object.entries(COMMITTED).map(([file, text]) => [join(folder, file), text]);
  const repository = repositoryWith({ ...Object.fromEntries(files), '.gitignore': ignored });
  await cli(join(repository, folder), 'init', SIDES);
  expect(await lint(readIn(repository, `.github/workflows/${name}`))).toEqual(CLEAN);
});
