import type { Checkout } from './checkout.js';
import type { Commit } from './commit.js';
import { FetchedStore } from './fetched-store.js';
import type { Git } from './git.js';
import { splitGlob } from './names.js';
import { globSelection } from './selection.js';

/** A commit that changed some files. */
export interface Revision {
  commit: string;
  date: string;
  subject: string;
  /** Each by its path from the top in that commit. A deleted one has no blob. */
  changes: { path: string; blob: string | undefined }[];
}

const LOG = ['log', '--first-parent', '-m', '--root', '--raw', '-z', '--no-abbrev', '--no-show-signature'];

/** Newest first, along the branch itself: what a merged branch tried on the way was never its state. */
export function revisionsOf(git: Git, tip: string, paths: string[], follows: boolean): Revision[] | undefined {
  const log = (...renames: string[]): string | undefined =>
    git.answer(...LOG, ...renames, '--format=%x01%H %cs %s', tip, '--', ...paths);
  // A partial clone lacks the blobs by which git would follow a file that changed as it moved.
  const text = follows ? (log('--follow') ?? log('--follow', '--find-renames=100%')) : log('--no-renames');
  return text
    ?.split('\x01')
    .slice(1)
    .map((entry) => {
      const [, commit, date, subject] = /^(\w+) (\S+) ([^\0]*)/.exec(entry) ?? [];
      const changes = Array.from(
        entry.matchAll(/:\d+ \d+ \w+ (\w+) (?:[RC]\d+\0[^\0]*|\w)\0([^\0]*)/g),
        ([, blob, path]) => ({ path, blob: /^0+$/.test(blob) ? undefined : blob }),
      );
      return { commit, date, subject, changes };
    });
}

/** How far a shallow checkout looks back. Commits and trees are small, and come in one request. */
const MOST_COMMITS = 1000;

export interface FileVersion extends Revision {
  files: Commit;
}

export interface VersionRequest {
  tip: string;
  /** From the top of the checkout: the files whose versions are wanted, and others that will be read with them. */
  patterns: string[];
  companions: string[];
  most: number;
}

async function matcherOf(pattern: string): Promise<(path: string) => boolean> {
  const { base, rest } = splitGlob(pattern) ?? { base: pattern, rest: '**' };
  const selection = await globSelection(rest);
  const prefix = base === '.' ? '' : `${base}/`;
  return (path) => path === pattern || (path.startsWith(prefix) && selection.takes(path.slice(prefix.length)));
}

const foldersOf = (patterns: string[]): string[] => patterns.map((pattern) => splitGlob(pattern)?.base ?? pattern);

/** Downloads in one request, and not one a version, each file that a version changed and that will be read. */
async function prefetch(store: FetchedStore, revisions: Revision[], patterns: string[]): Promise<void> {
  const matchers = await Promise.all(patterns.map(matcherOf));
  const steps = revisions.slice(1).map(({ commit }, at) => `${commit} ${revisions[at].commit}\n`);
  const paths = new Set(foldersOf(patterns));
  const changed = store
    .withTrees()
    .bytes(['diff-tree', '--stdin', '-r', '-z', '--no-renames', '--', ...paths], { input: steps.join('') });
  const files = Array.from(changed.toString().matchAll(/:\d+ 100\d+ \w+ (\w+) \w\0([^\0]*)/g));
  store.holding(files.filter(([, , path]) => matchers.some((matches) => matches(path))).map(([, blob]) => blob));
}

/** The last versions of some files, newest first. Nothing if their history is not to be had. */
export async function lastVersions(checkout: Checkout, request: VersionRequest): Promise<FileVersion[] | undefined> {
  const { tip, patterns, companions, most } = request;
  const isOneFile = patterns.length === 1 && (await checkout.commit(tip).isFile(patterns[0]));
  const matchers = await Promise.all(patterns.map(matcherOf));
  const revisionsIn = (git: Git): Revision[] | undefined =>
    revisionsOf(git, tip, foldersOf(patterns), isOneFile)
      ?.filter(({ changes }) => isOneFile || changes.some(({ path }) => matchers.some((matches) => matches(path))))
      .slice(0, most);
  const { git } = checkout;
  const local = revisionsIn(git);
  const localVersions = local?.map((revision) => ({ ...revision, files: checkout.commit(revision.commit) }));
  const remote = checkout.remotes().at(-1);
  const isWhole = local && git.answer('rev-parse', '--is-shallow-repository') === 'false' && !git.isPartial();
  if (isWhole || !remote) return localVersions;
  try {
    const store = new FetchedStore(remote, tip, MOST_COMMITS);
    const revisions = revisionsIn(store.withTrees());
    const followed = isOneFile ? revisions?.flatMap(({ changes }) => changes.map(({ path }) => path)) : [];
    if (revisions) await prefetch(store, revisions, [...patterns, ...companions, ...(followed ?? [])]);
    return revisions?.map((revision) => ({ ...revision, files: checkout.commitIn(revision.commit, [store]) }));
  } catch {
    return undefined;
  }
}
