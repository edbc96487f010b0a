import { isAbsolute, posix, resolve } from 'node:path';
import { messageOf, SegEvalError } from '../model/errors.js';
import { quote } from '../support/wording.js';
import type { LargeFiles } from './lfs.js';
import { inNaturalOrder, pathFrom, splitGlob, withSlashes } from './names.js';
import type { ObjectStore, TreeEntry } from './object-store.js';
import { globSelection, type Selection, WHOLE_FOLDER } from './selection.js';
import type { Source, SourceFile } from './source.js';

export const UNREACHABLE_REMEDY =
  'If a second run fails too, grant `contents: read`, check out with `fetch-depth: 0`, or name another commit with `baseline-ref`.';

const FOLDER = '040000';
const LINK = '120000';
const SUBMODULE = '160000';
const MOST_LINKS = 20;

/** A file under the name by which it was found. Its entry has its real path, behind any links. */
interface NamedEntry {
  entry: TreeEntry;
  name: string;
}

/** What has been read so far, by git's id. Commits share it, since most of their objects are the same. */
export class ObjectCache {
  readonly listings = new Map<string, TreeEntry[]>();
  readonly blobs = new Map<string, Uint8Array>();
}

export interface CommitOptions {
  sha: string;
  stores: ObjectStore[];
  cache: ObjectCache;
  largeFiles: LargeFiles;
  /** The top folder of the checkout. */
  top: string;
  /** The folder from which the user gives paths. */
  workingDirectory: string;
}

/** The files of one commit, found by the paths that name them in the workspace. */
export class Commit implements Source {
  constructor(private readonly options: CommitOptions) {}

  get sha(): string {
    return this.options.sha;
  }

  get shortSha(): string {
    return this.options.sha.slice(0, 7);
  }

  /** `isWanted` picks among the files by their real paths from the top, before any is read. */
  async find(pattern: string, isWanted: (path: string) => boolean = () => true): Promise<SourceFile[]> {
    const matches = (await this.match(pattern)).filter(({ entry }) => isWanted(entry.path));
    const blobs = await this.read(matches.map(({ entry }) => entry.id));
    const { top, workingDirectory, largeFiles } = this.options;
    const shownTop = pathFrom(workingDirectory, top);
    const prefix = `${pathFrom(top, workingDirectory)}/`;
    const files = inNaturalOrder(matches).map(({ entry, path, name }) => {
      const bytes = blobs.get(entry.id) as Uint8Array;
      const shown = path.startsWith(prefix) ? path.slice(prefix.length) : posix.join(shownTop, path);
      return { path: shown, name, size: bytes.length, identity: path, read: () => bytes };
    });
    return largeFiles.filled(files);
  }

  async has(pattern: string): Promise<boolean> {
    return (await this.match(pattern)).length > 0;
  }

  /** `path` starts at the top of the checkout. */
  async isFile(path: string): Promise<boolean> {
    const entry = await this.resolve(path);
    return entry?.path === path && entry.mode !== FOLDER;
  }

  /** The id of each file's content, by its path from the working directory. `folder` is from the top. No file is read. */
  async blobs(folder = '.'): Promise<Map<string, string>> {
    const tree = await this.resolve(folder);
    const entries = tree?.mode === FOLDER ? await this.list(tree.id, true) : [];
    return new Map(
      entries
        .filter(({ mode }) => mode.startsWith('100'))
        .map(({ path, id }) => [this.fromHere(posix.join(folder, path)), id]),
    );
  }

  /** The ids of the content that a pattern names. */
  async blobsOf(pattern: string): Promise<string[]> {
    return (await this.match(pattern)).map(({ entry }) => entry.id);
  }

  /** The files at these paths from the working directory, named below `folder`. */
  async pick(folder: string, paths: Iterable<string>): Promise<SourceFile[]> {
    const wanted = new Set(Array.from(paths, (path) => this.fromTop(path)));
    return wanted.size === 0 ? [] : this.find(folder, (path) => wanted.has(path));
  }

  /** Turns a path from the working directory into a path from the top of the checkout. */
  fromTop(path: string): string {
    return pathFrom(this.options.top, resolve(this.options.workingDirectory, withSlashes(path)));
  }

  /** The reverse of `fromTop`. */
  fromHere(path: string): string {
    return pathFrom(this.options.workingDirectory, resolve(this.options.top, path));
  }

  private async match(typed: string): Promise<(NamedEntry & { path: string })[]> {
    const { workingDirectory } = this.options;
    // The pattern is made relative, so that a `*` or `[` in the working directory's name is not taken for a glob.
    const pattern = pathFrom(workingDirectory, resolve(workingDirectory, withSlashes(typed)));
    // Listing the root proves that the commit is there, even for a path outside the repository.
    await this.list(this.options.sha, false);
    const literal = await this.resolve(this.fromTop(pattern));
    const glob = literal ? undefined : splitGlob(pattern);
    const base = this.fromTop(glob?.base ?? pattern);
    if (literal && literal.mode !== FOLDER) return [{ entry: literal, path: base, name: posix.basename(base) }];
    const folder = literal ?? (glob && (await this.resolve(base)));
    if (folder?.mode !== FOLDER) return [];
    const files = await this.filesBelow(folder, '', glob ? await globSelection(glob.rest) : WHOLE_FOLDER, 0);
    return files.map((file) => ({ ...file, path: posix.join(base, file.name) }));
  }

  private async filesBelow(
    folder: TreeEntry,
    prefix: string,
    selection: Selection,
    links: number,
  ): Promise<NamedEntry[]> {
    const files: NamedEntry[] = [];
    for (const child of await this.list(folder.id, true)) {
      const name = prefix + child.path;
      if (child.mode === FOLDER || child.mode === SUBMODULE || !selection.reaches(name)) continue;
      const path = posix.join(folder.path, child.path);
      const entry = child.mode === LINK ? await this.resolve(path, links) : { ...child, path };
      if (entry?.mode === FOLDER) {
        for (const file of await this.filesBelow(entry, `${name}/`, selection, links + 1)) files.push(file);
      } else if (entry && selection.takes(name)) files.push({ entry, name });
    }
    return files;
  }

  /** Follows a path from the top, through any links, to its entry under its real path. */
  private async resolve(path: string, links = 0): Promise<TreeEntry | undefined> {
    if (isAbsolute(path) || /^\.\.(\/|$)/.test(path)) return undefined;
    const parts = path === '.' ? [] : path.split('/');
    let entry: TreeEntry = { mode: FOLDER, id: this.options.sha, path: '.' };
    for (const [depth, part] of parts.entries()) {
      const child = entry.mode === FOLDER && (await this.list(entry.id, false)).find((each) => each.path === part);
      if (!child) return undefined;
      if (child.mode === SUBMODULE || (child.mode === LINK && links >= MOST_LINKS)) {
        const obstacle = child.mode === LINK ? 'a loop of links' : 'a submodule';
        const message = `Cannot be read because its path goes through ${obstacle} at commit ${this.shortSha}. Keep the baseline in this repository, or set \`baseline-ref: workspace\`.`;
        throw new SegEvalError({ file: path, message });
      }
      if (child.mode === LINK) {
        const target = Buffer.from((await this.read([child.id])).get(child.id) as Uint8Array).toString();
        return isAbsolute(target)
          ? undefined
          : this.resolve(withSlashes(posix.join(entry.path, target, ...parts.slice(depth + 1))), links + 1);
      }
      entry = { ...child, path: posix.join(entry.path, part) };
    }
    return entry;
  }

  private async list(tree: string, recursive: boolean): Promise<TreeEntry[]> {
    const { listings } = this.options.cache;
    const key = `${tree} ${recursive}`;
    if (!listings.has(key)) {
      await this.askInTurn(async (store) => listings.set(key, await store.list(tree, recursive)).has(key));
    }
    return listings.get(key) as TreeEntry[];
  }

  private async read(ids: string[]): Promise<Map<string, Uint8Array>> {
    const { blobs } = this.options.cache;
    let wanted = [...new Set(ids)].filter((id) => !blobs.has(id));
    if (wanted.length === 0) return blobs;
    await this.askInTurn(async (store) => {
      for (const [id, bytes] of await store.read(wanted)) blobs.set(id, bytes);
      wanted = wanted.filter((id) => !blobs.has(id));
      return wanted.length === 0;
    });
    return blobs;
  }

  /** Throws if no store answers. A commit that cannot be read must not look like a commit without the file. */
  private async askInTurn(isAnswered: (store: ObjectStore) => Promise<boolean>): Promise<void> {
    const reasons: string[] = [];
    for (const store of this.options.stores) {
      try {
        if (await isAnswered(store)) return;
      } catch (error) {
        reasons.push(quote(messageOf(error)));
      }
    }
    throw new SegEvalError(
      `Cannot read commit ${this.shortSha}, so nothing was compared (${reasons.join('; ') || 'objects are missing'}). ${UNREACHABLE_REMEDY}`,
    );
  }
}
