import { type BigIntStats, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { isAbsolute, posix, relative, resolve } from 'node:path';
import { SegEvalError } from '../model/errors.js';
import { memoize } from '../support/memoize.js';
import { Checkout } from './checkout.js';
import { checkoutOf, Git } from './git.js';
import { inNaturalOrder, splitGlob, withSlashes } from './names.js';
import { globSelection, type Selection, WHOLE_FOLDER } from './selection.js';
import type { Source, SourceFile } from './source.js';
import { writeWhole } from './write-whole.js';

const NO_ROOM = ['ENOSPC', 'EDQUOT', 'EFBIG'];

function attempt<T>(file: string, verb: 'read' | 'written', action: () => T): T {
  try {
    return action();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === undefined) throw error;
    const remedy = NO_ROOM.includes(code)
      ? 'It is left as it was. Free some disk space, or raise the limit on file size.'
      : 'Check the path and its permissions.';
    throw new SegEvalError({ file, message: `Cannot be ${verb} (${code}). ${remedy}` });
  }
}

function localCheckouts(root: string): (path: string) => Checkout {
  const at = memoize((top: string) => new Checkout(new Git(top), root));
  return (path) => at(checkoutOf({ root }, path));
}

/** The files on disk. Paths are taken from `root`, which is a parameter so that no bundler can resolve them early. */
export class Workspace implements Source {
  constructor(
    readonly root: string,
    /** The checkout that holds a path. */
    readonly checkout: (path: string) => Checkout = localCheckouts(root),
  ) {}

  absolute(path: string): string {
    return resolve(this.root, path);
  }

  stat(path: string): BigIntStats | undefined {
    return attempt(path, 'read', () => statSync(this.absolute(path), { bigint: true, throwIfNoEntry: false }));
  }

  /** Gives what a full checkout would hold, whether this one is sparse or has pointers to Git LFS. */
  async find(typed: string): Promise<SourceFile[]> {
    const inside = isAbsolute(typed) && !relative(this.root, typed).startsWith('..');
    const pattern = withSlashes(inside ? relative(this.root, typed) : typed);
    const checkout = this.checkout(pattern);
    const onDisk = checkout.largeFiles.filled(await this.onDisk(pattern));
    return inNaturalOrder([...onDisk, ...(await checkout.omitted(pattern))]);
  }

  /** Writes whole or not at all. */
  async write(path: string, text: string): Promise<void> {
    attempt(path, 'written', () => writeWhole(this.absolute(path), text));
  }

  /** Removes the files directly in a folder whose names match. */
  remove(folder: string, names: RegExp): void {
    attempt(folder, 'written', () => {
      for (const name of readdirSync(this.absolute(folder)))
        if (names.test(name)) rmSync(this.absolute(posix.join(folder, name)));
    });
  }

  private async onDisk(pattern: string): Promise<SourceFile[]> {
    const stats = this.stat(pattern);
    if (stats?.isDirectory()) return this.walk(pattern, '', WHOLE_FOLDER);
    if (stats) return [this.file(pattern, posix.basename(pattern), stats)];
    const glob = splitGlob(pattern);
    return glob && this.stat(glob.base)?.isDirectory() ? this.walk(glob.base, '', await globSelection(glob.rest)) : [];
  }

  private file(path: string, name: string, { size, dev, ino }: BigIntStats): SourceFile {
    const read = (): Uint8Array => attempt(path, 'read', () => readFileSync(this.absolute(path)));
    return { path, name, size: Number(size), identity: ino > 0 ? `${dev}:${ino}` : this.absolute(path), read };
  }

  private walk(base: string, folder: string, selection: Selection): SourceFile[] {
    const here = posix.join(base, folder);
    return attempt(here, 'read', () => readdirSync(this.absolute(here))).flatMap((entry) => {
      const name = folder ? `${folder}/${entry}` : entry;
      if (!selection.reaches(name)) return [];
      const path = base === '.' ? name : `${base}/${name}`;
      const stats = attempt(path, 'read', () => statSync(this.absolute(path), { bigint: true }));
      if (stats.isDirectory()) return this.walk(base, name, selection);
      return selection.takes(name) ? [this.file(path, name, stats)] : [];
    });
  }
}
