import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Git } from './git.js';

export interface Remote {
  url: string;
  /** Without a login, git uses the machine's own credentials. */
  login?: { server: string; token: string } | undefined;
  /** The folder in which scratch repositories are made. */
  temporary: string;
}

/** The variable's name must not start with `GIT_`, since git-lfs copies those into its error logs. */
const TOKEN_HELPER = '!answer() { echo username=x-access-token; echo "password=$SEG_EVAL_TOKEN"; }; answer';

const FETCH_SETTINGS = [
  // Old versions of git refuse a filter without this, and do not set it themselves.
  'remote.origin.promisor=true',
  // A server sends next to nothing while it packs large files, and that can take half a minute.
  'http.lowSpeedLimit=1',
  'http.lowSpeedTime=120',
  'fetch.negotiationAlgorithm=noop',
  'maintenance.auto=false',
  'gc.auto=0',
];

const folders: string[] = [];

function removeFolders(): void {
  for (const folder of folders) {
    try {
      rmSync(folder, { recursive: true, force: true, maxRetries: 2 });
    } catch {
      // On Windows, a virus scanner may hold a file open. A leftover temporary folder is no reason to fail the run.
    }
  }
}

/** An empty repository to download into, so that the checkout is untouched. It is removed when the process ends. */
export class ScratchRepository {
  readonly git: Git;
  private failure: unknown;

  /** `commit` is the id of any commit of the remote. Git fetches only into a repository with the same kind of hash. */
  constructor(
    private readonly remote: Remote,
    commit = '',
  ) {
    const folder = mkdtempSync(join(remote.temporary, 'seg-eval-git-'));
    if (folders.length === 0) process.on('exit', removeFolders);
    folders.push(folder);
    this.git = new Git(folder, '.');
    // Git before 2.29 ignores this variable, but it would refuse the flag `--object-format`.
    const env = { GIT_DEFAULT_HASH: commit.length === 64 ? 'sha256' : 'sha1' };
    this.git.bytes(['init', '--quiet', '--bare', '--template='], { env });
  }

  /** Fetches from `origin`, but leaves out the objects that git's `--filter` names. */
  fetch(filter: 'blob:none' | 'tree:0', args: string[]): void {
    this.download(['fetch', '--quiet', '--no-tags', `--filter=${filter}`, 'origin', ...args], FETCH_SETTINGS);
  }

  /** Runs a command that talks to `origin`. The token is neither on disk nor in the list of processes. */
  download(args: string[], settings: string[]): void {
    // After one failure, later calls fail at once. Otherwise every suite would wait for a server that hangs.
    if (this.failure !== undefined) throw this.failure;
    const { url, login } = this.remote;
    const helper = login ? ['credential.helper=', `credential.${login.server}.helper=${TOKEN_HELPER}`] : [];
    const config = [`remote.origin.url=${url}`, ...helper, ...settings].flatMap((setting) => ['-c', setting]);
    try {
      this.git.bytes([...config, ...args], {
        env: { GIT_ALLOW_PROTOCOL: 'https:http:ssh:file', SEG_EVAL_TOKEN: login?.token ?? '' },
      });
    } catch (error) {
      this.failure = error;
      throw error;
    }
  }
}
