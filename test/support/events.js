import { commit, folderWith, git } from './folders.js';

/** As actions/checkout leaves it with `persist-credentials: false`: one commit deep, and no way to fetch more. */
export function checkOut(hub, sha) {
  const workspace = folderWith();
  git(workspace, 'init', '--quiet');
  git(workspace, 'fetch', '--quiet', '--depth=1', `file://${hub.repository}`, sha);
  git(workspace, 'checkout', '--quiet', '--detach', sha);
  git(workspace, 'remote', 'add', 'origin', `${hub.url}/org/repo`);
  return workspace;
}

const repository = { default_branch: 'main' };

function mergeOnto(hub, head, ref) {
  git(hub.repository, 'checkout', '--quiet', '--detach', 'main');
  git(hub.repository, 'merge', '--quiet', '--no-ff', '--no-edit', head);
  git(hub.repository, 'update-ref', ref, 'HEAD');
  git(hub.repository, 'checkout', '--quiet', 'main');
  return git(hub.repository, 'rev-parse', ref);
}

/** Commits to the pull request's branch, opening it first if need be. */
export function pushToPull(hub, files, labels) {
  if (hub.pulls.length === 0) {
    git(hub.repository, 'branch', 'topic');
    hub.pulls.push({
      number: 7,
      state: 'open',
      merged_at: null,
      labels: [],
      base: { ref: 'main', sha: git(hub.repository, 'rev-parse', 'main') },
    });
  }
  const [pull] = hub.pulls;
  git(hub.repository, 'checkout', '--quiet', 'topic');
  pull.head = { ref: 'topic', label: 'fork:topic', sha: commit(hub.repository, files) };
  git(hub.repository, 'checkout', '--quiet', 'main');
  if (labels) pull.labels = labels.map((name) => ({ name }));
  return pull;
}

/** The job that GitHub starts for the pull request as it stands. */
export function pullRequestJob(hub, { checkOutHead = false } = {}) {
  const [pull] = hub.pulls;
  const sha = mergeOnto(hub, pull.head.sha, 'refs/pull/7/merge');
  const payload = { pull_request: structuredClone(pull), repository };
  return { event: 'pull_request', payload, sha, workspace: checkOut(hub, checkOutHead ? pull.head.sha : sha) };
}

export function pullRequest(hub, files, labels) {
  pushToPull(hub, files, labels);
  return pullRequestJob(hub);
}

export function mergeQueueJob(hub) {
  const base = git(hub.repository, 'rev-parse', 'main');
  const ref = `refs/heads/gh-readonly-queue/main/pr-7-${base}`;
  const sha = mergeOnto(hub, hub.pulls[0].head.sha, ref);
  return {
    event: 'merge_group',
    payload: { merge_group: { base_sha: base, head_ref: ref }, repository },
    sha,
    workspace: checkOut(hub, sha),
  };
}

export const pushJob = (hub, { before, sha, ref = 'refs/heads/main' }) => ({
  event: 'push',
  payload: { before, after: sha, ref, commits: [{ id: sha }], repository },
  sha,
  workspace: checkOut(hub, sha),
});

/** Merges the pull request, and returns the job for that push. */
export function mergePull(hub) {
  const before = git(hub.repository, 'rev-parse', 'main');
  const sha = mergeOnto(hub, hub.pulls[0].head.sha, 'refs/heads/main');
  Object.assign(hub.pulls[0], { state: 'closed', merged_at: '2027-01-01T00:00:00Z', merge_commit_sha: sha });
  return pushJob(hub, { before, sha });
}
