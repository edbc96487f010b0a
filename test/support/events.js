import { commit, folderWith, git } from './folders.js';

/**
 * As actions/checkout leaves it with `persist-credentials: false`: one commit deep, and no way to fetch more.
 * The options are its `fetch-depth: 0`, `filter` and `sparse-checkout`, and a workspace that an earlier job left.
 */
export function checkOut(hub, sha, { whole, sparse, filter = sparse && 'blob:none', workspace = folderWith() } = {}) {
  git(workspace, 'init', '--quiet', `--object-format=${sha.length === 64 ? 'sha256' : 'sha1'}`);
  git(hub.repository, 'config', 'uploadpack.allowFilter', 'true');
  git(workspace, 'config', 'remote.origin.url', `file://${hub.repository}`);
  const refs = whole ? ['+refs/heads/*:refs/remotes/origin/*', '+refs/tags/*:refs/tags/*'] : ['--depth=1'];
  git(workspace, 'fetch', '--quiet', '--no-tags', ...(filter ? [`--filter=${filter}`] : []), 'origin', ...refs, sha);
  if (sparse) git(workspace, 'sparse-checkout', 'set', ...sparse);
  git(workspace, 'checkout', '--quiet', '--detach', sha);
  git(workspace, 'config', 'remote.origin.url', `${hub.url}/org/repo`);
  return workspace;
}

const repository = { default_branch: 'main' };

function mergeOnto(hub, head, ref, base = 'main') {
  git(hub.repository, 'checkout', '--quiet', '--detach', base);
  git(hub.repository, 'merge', '--quiet', '--no-ff', '--no-edit', head);
  git(hub.repository, 'update-ref', ref, 'HEAD');
  git(hub.repository, 'checkout', '--quiet', 'main');
  return git(hub.repository, 'rev-parse', ref);
}

/** GitHub's clock, which has no bearing on the dates in commits. */
const now = (hub) => new Date(Date.UTC(2027, 0, 1, 0, ++hub.minutes)).toISOString().replace('.000', '');

/** Applies a label, after taking it off if the pull request has it. */
export function label(hub, name = 'accept-regression', pull = hub.pulls[0]) {
  const others = pull.labels.filter((each) => each.name !== name);
  for (const event of others.length < pull.labels.length ? ['unlabeled', 'labeled'] : ['labeled']) {
    pull.updated_at = now(hub);
    hub.events.push({ issue: pull.number, event, label: { name }, commit_id: null, created_at: pull.updated_at });
  }
  pull.labels = [...others, { name }];
}

function recordPush(hub, pull, { ref, sha }, labels = []) {
  const repository = hub.fork ? 'fork/repo' : 'org/repo';
  pull.head = { ref, sha, label: `fork:${ref}`, repo: { full_name: repository } };
  pull.updated_at = now(hub);
  hub.pushes.push({ repository, ref: `refs/heads/${ref}`, after: sha, timestamp: pull.updated_at });
  for (const name of labels) label(hub, name, pull);
  return pull;
}

/** Commits to the pull request's branch, opening it first if need be, and then applies the labels. */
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
  const sha = commit(hub.repository, files);
  git(hub.repository, 'checkout', '--quiet', 'main');
  return recordPush(hub, pull, { ref: 'topic', sha }, labels);
}

/** The job that GitHub starts for the pull request as it stands. */
export function pullRequestJob(hub, { checkOutHead = false, ...options } = {}) {
  const [pull] = hub.pulls;
  const sha = mergeOnto(hub, pull.head.sha, 'refs/pull/7/merge');
  const payload = { pull_request: structuredClone(pull), repository };
  return { event: 'pull_request', payload, sha, workspace: checkOut(hub, checkOutHead ? pull.head.sha : sha, options) };
}

export function pullRequest(hub, files, labels) {
  pushToPull(hub, files, labels);
  return pullRequestJob(hub);
}

/** The job that applying the label starts. */
export function labelJob(hub, name = 'accept-regression') {
  label(hub, name);
  const job = pullRequestJob(hub);
  return { ...job, payload: { ...job.payload, action: 'labeled', label: { name } } };
}

/** Merges the pull request and forgets it, so that the next can be opened. */
export function mergeAndClose(hub) {
  mergePull(hub);
  git(hub.repository, 'branch', '--quiet', '-D', 'topic');
  Object.assign(hub, { pulls: [], events: [], comments: [] });
}

/** Another open pull request, from the tip of the default branch. */
export function anotherPull(hub, files, labels = []) {
  const number = 7 + hub.pulls.length;
  const base = { ref: 'main', sha: git(hub.repository, 'rev-parse', 'main') };
  git(hub.repository, 'checkout', '--quiet', '-b', `topic-${number}`);
  const head = { ref: `topic-${number}`, sha: commit(hub.repository, files) };
  git(hub.repository, 'checkout', '--quiet', 'main');
  hub.pulls.push({ number, state: 'open', merged_at: null, labels: [], base });
  return recordPush(hub, hub.pulls.at(-1), head, labels);
}

/** Queues the pull requests, each on top of the one before, and returns the job for the last. */
export function mergeQueueJob(hub, pulls = [hub.pulls[0]]) {
  let group = { head_sha: git(hub.repository, 'rev-parse', 'main') };
  for (const { number, head } of pulls) {
    const parent = group.head_sha;
    const ref = `refs/heads/gh-readonly-queue/main/pr-${number}-${parent}`;
    group = {
      base_ref: 'refs/heads/main',
      base_sha: parent,
      head_ref: ref,
      head_sha: mergeOnto(hub, head.sha, ref, parent),
    };
  }
  const sha = group.head_sha;
  return { event: 'merge_group', payload: { merge_group: group, repository }, sha, workspace: checkOut(hub, sha) };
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

/** Merges the pull request by `rebase` or `squash`, and returns the job that labelling it then starts. */
export function labelledAfter(hub, method) {
  const [pull] = hub.pulls;
  const commits = git(hub.repository, 'rev-list', '--reverse', `main..${pull.head.sha}`).split('\n');
  for (const [at, each] of commits.entries()) {
    git(hub.repository, 'cherry-pick', '--no-commit', each);
    if (method === 'rebase' || at === commits.length - 1) hub.rebased.set(commit(hub.repository, {}, method), pull);
  }
  const sha = git(hub.repository, 'rev-parse', 'main');
  Object.assign(pull, {
    state: 'closed',
    merged_at: '2027-01-01T00:00:00Z',
    merge_commit_sha: sha,
    commits: commits.length,
  });
  const payload = { action: 'labeled', pull_request: structuredClone(pull), repository };
  return { event: 'pull_request', payload, sha, workspace: checkOut(hub, sha) };
}
