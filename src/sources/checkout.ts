import { existsSync, realpathSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { memoize } from '../support/memoize.js';
import { Commit, ObjectCache } from './commit.js';
import { FetchedStore } from './fetched-store.js';
import type { Git } from './git.js';
import { LargeFiles } from './lfs.js';
import { pathFrom, splitGlob } from './names.js';
import type { ObjectStore } from './object-store.js';
import type { Remote } from './scratch.js';
import type { SourceFile } from './source.js';

/** Where a CI job's repository is hosted. Outside CI, only the checkout's `origin` is known. */
export interface Hosting {
  server: string;
  repository: string;
  token: string | undefined;
  temporary: string;
  /** This store is asked when git cannot fetch. */
  apiStore: ObjectStore;
}

/** A repository's working tree, and the ways to get what a shallow, partial, sparse or LFS checkout leaves out. */
export class Checkout {
  readonly largeFiles: LargeFiles;
  private readonly cache = new ObjectCache();
  private knownRemotes: Remote[] | undefined;
  private skipped: Set<string> | undefined;

  constructor(
    readonly git: Git,
    private readonly workingDirectory: string,
    private readonly hosting?: Hosting,
  ) {
    this.largeFiles = new LargeFiles(git, () => this.remotes().at(-1));
  }

  readonly commit = memoize((sha: string): Commit => {
    const fetched = this.remotes().map((remote) => new FetchedStore(remote, sha));
    return this.commitIn(sha, [this.git, ...fetched, ...(this.hosting ? [this.hosting.apiStore] : [])]);
  });

  /** A commit whose objects come from the first of these stores that has them. */
  commitIn(sha: string, stores: ObjectStore[]): Commit {
    const { git, workingDirectory, cache, largeFiles } = this;
    return new Commit({ sha, stores, cache, largeFiles, top: git.directory, workingDirectory });
  }

  /** The job's repository comes first and the checkout's own last. They differ if the job checks out a corpus. */
  remotes(): Remote[] {
    this.knownRemotes ??= this.findRemotes();
    return this.knownRemotes;
  }

  private findRemotes(): Remote[] {
    const origin = this.git.answer('remote', 'get-url', 'origin');
    if (!this.hosting) {
      if (!origin) return [];
      const folder = resolve(this.git.directory, origin);
      return [{ url: existsSync(folder) ? `file://${folder}` : origin, temporary: tmpdir() }];
    }
    const { server, repository, token, temporary } = this.hosting;
    const own = origin?.startsWith(`${server}/`) ? [origin.replace(/\.git$/, '')] : [];
    const login = token === undefined ? undefined : { server, token };
    return Array.from(new Set([`${server}/${repository}`, ...own]), (url) => ({ url, login, temporary }));
  }

  /** The files of `pattern` that a sparse checkout keeps off the disk, as they are committed. */
  async omitted(pattern: string): Promise<SourceFile[]> {
    this.skipped ??= this.skippedPaths();
    const { skipped, git } = this;
    const head = skipped.size > 0 && !this.isAllOnDisk(pattern, skipped) ? git.commitOf('HEAD') : undefined;
    if (head === undefined) return [];
    return this.commit(head).find(pattern, (path) => skipped.has(path) && !existsSync(join(git.directory, path)));
  }

  /** If no file of the pattern is skipped, the commit is not read. It could not show files inside a submodule. */
  private isAllOnDisk(pattern: string, skipped: Set<string>): boolean {
    const base = resolve(this.workingDirectory, splitGlob(pattern)?.base ?? pattern);
    if (!existsSync(base)) return false;
    const folder = pathFrom(realpathSync(this.git.directory), realpathSync(base));
    return folder !== '.' && ![...skipped].some((path) => path.startsWith(`${folder}/`));
  }

  private skippedPaths(): Set<string> {
    const dotGit = join(this.git.directory, '.git');
    // This test saves most runs from starting git. In a linked work tree, `.git` is a file.
    const maySkip =
      statSync(dotGit, { throwIfNoEntry: false })?.isFile() || existsSync(join(dotGit, 'info', 'sparse-checkout'));
    const isSparse = maySkip && this.git.answer('config', '--bool', 'core.sparseCheckout') === 'true';
    const entries = isSparse ? this.git.bytes(['ls-files', '-t', '-z']).toString().split('\0') : [];
    return new Set(entries.filter((entry) => entry.startsWith('S ')).map((entry) => entry.slice(2)));
  }
}
