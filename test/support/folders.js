import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export const readIn = (folder, path) => readFileSync(join(folder, path), 'utf8');

export const readProject = (path) => readIn(ROOT, path);

export const parseLines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

export const jsonLines = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join('');

/** Writes each file, or deletes it where the content is null. */
export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    if (content === null) rmSync(path, { recursive: true });
    else writeFileSync(path, content);
  }
  return folder;
}

export const folderWith = (files = {}) =>
  writeFiles(realpathSync(mkdtempSync(join(process.env.SCRATCH ?? tmpdir(), 'seg-eval-'))), files);

/** Nothing from the machine's own settings, nor from a CI job that the tests run in. */
export const CLEAN_ENV = {
  PATH: process.env.PATH,
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_CONFIG_NOSYSTEM: '1',
  // Packing in the background would race with the next commit.
  GIT_CONFIG_PARAMETERS: "'gc.auto=0'",
  GIT_AUTHOR_NAME: 'test',
  GIT_AUTHOR_EMAIL: 'test@example.com',
  GIT_COMMITTER_NAME: 'test',
  GIT_COMMITTER_EMAIL: 'test@example.com',
};

export const gitBytes = (cwd, ...args) =>
  execFileSync('git', args, { cwd, env: CLEAN_ENV, stdio: 'pipe', maxBuffer: 2 ** 30 });

export const git = (cwd, ...args) =>
  gitBytes(cwd, ...args)
    .toString()
    .trim();

export function commit(repository, files, subject = 'Change') {
  writeFiles(repository, files);
  git(repository, 'add', '--all');
  git(repository, 'commit', '--quiet', '--allow-empty', '--message', subject);
  return git(repository, 'rev-parse', 'HEAD');
}

export function repositoryWith(files, subject = 'Start') {
  const repository = folderWith();
  git(repository, 'init', '--quiet', '--initial-branch=main');
  commit(repository, files, subject);
  return repository;
}
