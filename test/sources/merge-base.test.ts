import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { fetchMergeBase } from '../../src/sources/merge-base.js';
import { CLEAN_ENV, commit, folderWith, git, repositoryWith } from '../support/folders.js';

/** Adds empty commits to a branch, in one call of git. */
function extend(repository, branch, count) {
  const each = `commit refs/heads/${branch}\ncommitter test <test@example.com> now\ndata ${branch.length}\n${branch}\n`;
  const input = `${each}from refs/heads/${branch}^0\n${each.repeat(count - 1)}`;
  execFileSync('git', ['fast-import', '--quiet', '--date-format=now'], { cwd: repository, env: CLEAN_ENV, input });
}

function mergeBaseOfTopic(repository) {
  const remote = { url: `file://${repository}`, temporary: folderWith() };
  return fetchMergeBase(remote, 'main', git(repository, 'rev-parse', 'topic'));
}

test('a merge base is found behind many commits', () => {
  const repository = repositoryWith({});
  const fork = commit(repository, {});
  git(repository, 'branch', 'topic');
  extend(repository, 'main', 150);
  extend(repository, 'topic', 3);
  expect(mergeBaseOfTopic(repository)).toBe(fork);
});

test('an older common commit that is near does not pass for the merge base', () => {
  const repository = repositoryWith({});
  const start = git(repository, 'rev-parse', 'main');
  const fork = commit(repository, {});
  git(repository, 'branch', 'topic');
  extend(repository, 'topic', 1);
  extend(repository, 'main', 150);
  // A merge of an old branch puts the first commit two steps from the tip, while the real merge base is 151 away.
  const old = git(repository, 'commit-tree', '-m', 'Old', '-p', start, 'main^{tree}');
  const merge = git(repository, 'commit-tree', '-m', 'Merge', '-p', 'main', '-p', old, 'main^{tree}');
  git(repository, 'update-ref', 'refs/heads/main', merge);
  expect(mergeBaseOfTopic(repository)).toBe(fork);
});

test('branches with no commit in common have none', () => {
  const repository = repositoryWith({});
  git(repository, 'branch', 'topic', git(repository, 'commit-tree', '-m', 'Other', 'main^{tree}'));
  expect(() => mergeBaseOfTopic(repository)).toThrow('no commit in common');
});
