import type { Git } from './git.js';
import type { ObjectStore, TreeEntry } from './object-store.js';
import { type Remote, ScratchRepository } from './scratch.js';

/** This many ids fit on a command line. Git before 2.29 cannot read them from standard input. */
const IDS_PER_FETCH = process.platform === 'win32' ? 700 : 10_000;

/** Fetches a commit's trees, and only the blobs that are wanted. That takes no API request. */
export class FetchedStore implements ObjectStore {
  private scratch: ScratchRepository | undefined;
  private hasTrees = false;
  private readonly fetched = new Set<string>();

  constructor(
    private readonly remote: Remote,
    private readonly sha: string,
    private readonly depth = 1,
  ) {}

  async list(tree: string, recursive: boolean): Promise<TreeEntry[]> {
    return this.withTrees().list(tree, recursive);
  }

  /** A repository that has the commits and their trees. */
  withTrees(): Git {
    if (!this.hasTrees) this.fetch([`--depth=${this.depth}`, this.sha]);
    this.hasTrees = true;
    return this.open().git;
  }

  async read(ids: string[]): Promise<Map<string, Uint8Array>> {
    return this.holding(ids).read(ids);
  }

  /** A repository that has these blobs. */
  holding(ids: string[]): Git {
    const missing = [...new Set(ids)].filter((id) => !this.fetched.has(id));
    for (let at = 0; at < missing.length; at += IDS_PER_FETCH) this.fetch(missing.slice(at, at + IDS_PER_FETCH));
    for (const id of missing) this.fetched.add(id);
    return this.open().git;
  }

  private open(): ScratchRepository {
    this.scratch ??= new ScratchRepository(this.remote, this.sha);
    return this.scratch;
  }

  private fetch(wanted: string[]): void {
    this.open().fetch('blob:none', wanted);
  }
}
