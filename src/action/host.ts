import { once } from '../core/once.js';
import type { Host } from '../pipeline/host.js';
import type { ActionSettings } from '../settings/schema.js';
import { Commit, type ObjectStore } from '../sources/commit.js';
import { Git, repositoryAround } from '../sources/git.js';
import type { Workspace } from '../sources/workspace.js';
import { hasLabel } from './acceptance.js';
import type { Api } from './api.js';
import { commitNamed, eventBase, NOTHING_YET } from './base.js';
import type { Event } from './event.js';
import { apiStore, FetchedStore } from './remote-stores.js';

export interface Job {
  event: Event;
  api: Api;
  token: string | undefined;
  /** The runner's workspace, and the working directory within it. */
  top: string;
  workspace: Workspace;
  temporary: string;
}

const EMPTY: ObjectStore = { list: async () => [], read: async () => new Map() };

/** The top of the checkout that holds the path. It may lie below the workspace, and a job may have none. */
export const checkoutOf = ({ workspace, top }: Job, path: string): string => {
  const around = repositoryAround(workspace.absolute(path));
  return around?.startsWith(top) ? around : (repositoryAround(workspace.root) ?? top);
};

export function actionHost(job: Job, settings: ActionSettings): Host {
  const { event, api, workspace, token, temporary } = job;
  const remote = { url: `${event.serverUrl}/${event.repository}`, token, temporary };
  // Suites share every answer, failures included.
  const checkoutAt = once((top: string) => {
    const lookups = { event, api, git: new Git(top) };
    const commit = once((sha: string) => {
      const stores = sha === NOTHING_YET ? [EMPTY] : [lookups.git, new FetchedStore(remote, sha), apiStore(api)];
      return new Commit({ sha: sha === NOTHING_YET ? '0000000' : sha, stores, top, workingDirectory: workspace.root });
    });
    const base = once(async (ref: string | undefined) => {
      const sha = await (ref === undefined ? eventBase(lookups) : commitNamed(lookups, ref));
      return sha === undefined ? undefined : commit(sha);
    });
    const head = once(() => {
      const sha = lookups.git.commitOf('HEAD') ?? event.sha;
      return sha === undefined ? undefined : commit(sha);
    });
    return { base, head };
  });
  const label = settings['accept-label'];
  const isLabelled = once((name: string) => hasLabel(event, api, name));
  const hasPullRequest = event.name === 'push' || event.payload.pull_request || event.payload.merge_group;
  return {
    workspace,
    baseCommit: (path, ref) => checkoutAt(checkoutOf(job, path)).base(ref),
    headCommit: async (path) => checkoutAt(checkoutOf(job, path)).head(undefined),
    acceptance: hasPullRequest ? { label, isGiven: () => isLabelled(label) } : undefined,
    toleratesNoBaseline: settings['update-baseline'] || !settings['fail-on-regression'],
  };
}
