import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  chmodSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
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

export function repositoryWith(files, subject = 'Start', hash = 'sha1') {
  const repository = folderWith();
  git(repository, 'init', '--quiet', '--initial-branch=main', `--object-format=${hash}`);
  commit(repository, files, subject);
  return repository;
}

/** Puts files in a repository's Git LFS store, and returns the pointers to commit in their place. */
export const inLfs = (repository, files) =>
  Object.fromEntries(
    Object.entries(files).map(([name, text]) => {
      const id = createHash('sha256').update(text).digest('hex');
      writeFiles(repository, { [`.git/lfs/objects/${id.slice(0, 2)}/${id.slice(2, 4)}/${id}`]: text });
      return [name, `version https://git-lfs.github.com/spec/v1\noid sha256:${id}\nsize ${Buffer.byteLength(text)}\n`];
    }),
  );

export const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path, { throwIfNoEntry: false })?.isFile());

/** Differs after any change to any file, those of git included. */
export const stateOf = (folder) =>
  filesIn(folder).map((path) => `${path} ${createHash('sha1').update(readFileSync(path)).digest('hex')}`);

/** A `PATH` whose `git` runs some lines of shell first. */
export function pathWithGit(lines) {
  const folder = folderWith({ git: `#!/bin/sh\n${lines}\nPATH="\${PATH#*:}" exec git "$@"\n` });
  chmodSync(join(folder, 'git'), 0o755);
  return `${folder}:${CLEAN_ENV.PATH}`;
}
