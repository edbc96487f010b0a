import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { ObjectStore, TreeEntry } from '../sources/commit.js';
import { Git } from '../sources/git.js';
import type { Api } from './api.js';

export interface Remote {
  url: string;
  token: string | undefined;
  /** Where the scratch repository goes. */
  temporary: string;
}

const basicCredential = (token: string): string => Buffer.from(`x-access-token:${token}`).toString('base64');

/**
 * Fetches into a scratch repository, so that the checkout is untouched: the commit's trees first, then only the
 * blobs that are wanted and that the checkout lacks. Any number of files costs two fetches and no API request.
 */
export class FetchedStore implements ObjectStore {
  private git: Git | undefined;
  private failure: unknown;

  constructor(
    private readonly remote: Remote,
    private readonly sha: string,
  ) {}

  async list(tree: string, recursive: boolean): Promise<TreeEntry[]> {
    return this.repository().list(tree, recursive);
  }

  async read(ids: string[]): Promise<Map<string, Uint8Array>> {
    const git = this.repository();
    const present = new Set(
      git.bytes(['cat-file', '--batch-all-objects', '--batch-check=%(objectname)']).toString().split('\n'),
    );
    const missing = ids.filter((id) => !present.has(id));
    if (missing.length > 0) this.fetch(git, ['--stdin'], missing.join('\n'));
    return git.read(ids);
  }

  private repository(): Git {
    if (this.failure !== undefined) throw this.failure;
    if (this.git) return this.git;
    const folder = mkdtempSync(join(this.remote.temporary, 'seg-eval-git-'));
    process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
    const git = new Git(folder);
    git.bytes(['init', '--quiet', '--bare', '--template=']);
    git.bytes(['remote', 'add', 'origin', this.remote.url]);
    this.fetch(git, ['--depth=1', this.sha]);
    this.git = git;
    return git;
  }

  private fetch(git: Git, wanted: string[], input = ''): void {
    const { url, token } = this.remote;
    // In the environment, the token is neither on disk nor in the list of processes.
    const config = [
      ['http.lowSpeedLimit', '1'],
      ['http.lowSpeedTime', '10'],
      ['fetch.negotiationAlgorithm', 'noop'],
      ['maintenance.auto', 'false'],
      ['credential.helper', ''],
      ...(token === undefined ? [] : [[`http.${url}.extraHeader`, `Authorization: basic ${basicCredential(token)}`]]),
    ];
    const env: Record<string, string> = {
      GIT_ALLOW_PROTOCOL: 'https:http:file',
      GIT_CONFIG_COUNT: String(config.length),
    };
    config.forEach(([key, value], index) =>
      Object.assign(env, { [`GIT_CONFIG_KEY_${index}`]: key, [`GIT_CONFIG_VALUE_${index}`]: value }),
    );
    try {
      git.bytes(['--git-dir=.', 'fetch', '--quiet', '--no-tags', '--filter=blob:none', 'origin', ...wanted], {
        input,
        env,
      });
    } catch (error) {
      // A server that hangs must cost one wait, not one a suite.
      this.failure = error;
      throw error;
    }
  }
}

/** The workflow's token has 1,000 requests an hour, so a corpus is never read a file at a time. */
const MOST_FILES_BY_API = 10;

/** For machines without git. */
export const apiStore = (api: Api): ObjectStore => ({
  async list(tree, recursive) {
    type Listing = { truncated: boolean; tree: { mode: string; sha: string; path: string }[] };
    const listing = await api.request<Listing>('GET', `git/trees/${tree}${recursive ? '?recursive=1' : ''}`);
    if (listing.truncated) throw new Error('the folder is too large for the API; install git');
    return listing.tree.map(({ mode, sha, path }) => ({ mode, id: sha, path }));
  },
  async read(ids) {
    if (ids.length > MOST_FILES_BY_API)
      throw new Error(`${ids.length} files are too many for the API; install git, or use a baseline file`);
    const blobs = new Map<string, Uint8Array>();
    for (const id of ids) blobs.set(id, await api.download(`git/blobs/${id}`));
    return blobs;
  },
});
