import { posix, relative } from 'node:path';

/** What lies in a data folder without being data: dotfiles, a README or licence, and what editors and systems leave. */
export const isStray = (name: string): boolean =>
  /(^|\/)(\.|__MACOSX(\/|$)|~\$)|~$|(^|\/)(readme(\.\w+)?|thumbs\.db|desktop\.ini)$/i.test(name) ||
  /(^|\/)LICEN[CS]E(\.txt|\.md)?$/.test(name);

/** Sorts `shard-2` before `shard-10`. The order matters, since records without ids are paired by it. */
export function inNaturalOrder<T extends { name: string }>(files: T[]): T[] {
  const keyed = files.map((file) => ({
    file,
    key: `${file.name.replace(/\d+/g, (digits) => digits.padStart(20, '0'))}\0${file.name}`,
  }));
  return keyed.sort((a, b) => (a.key < b.key ? -1 : 1)).map(({ file }) => file);
}

/** Forward slashes, as git and globs want them, whichever way the user typed the path. */
export const withSlashes = (pattern: string): string =>
  posix.normalize(pattern.replaceAll('\\', '/')).replace(/(?<=.)\/$/, '');

export const pathFrom = (folder: string, path: string): string => withSlashes(relative(folder, path));

export interface Glob {
  /** The folders before the first wildcard. */
  base: string;
  rest: string;
}

export function splitGlob(pattern: string): Glob | undefined {
  const parts = pattern.split('/');
  const first = parts.findIndex((part) => /[*?]|\[.*\]|\{/.test(part));
  if (first < 0) return undefined;
  return { base: parts.slice(0, first).join('/') || (first > 0 ? '/' : '.'), rest: parts.slice(first).join('/') };
}
