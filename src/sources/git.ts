import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import type { ObjectStore, TreeEntry } from './commit.js';
import type { Workspace } from './workspace.js';

export interface GitCall {
  input?: string;
  env?: Record<string, string>;
  /** Stops after this much output, and returns what came. */
  mostBytes?: number;
}

const TIMEOUT_MS = 300_000;

const isTop = (folder: string): boolean => existsSync(join(folder, '.git'));

/** The top of the repository that holds a folder, whether or not git is installed. */
function repositoryAround(folder: string): string | undefined {
  if (isTop(folder)) return folder;
  return dirname(folder) === folder ? undefined : repositoryAround(dirname(folder));
}

/**
 * The checkout that holds a path: the first on the way down from `start`, else `start`.
 * Looking up from the path instead would let a change pose as a checkout, with a link back to the top.
 */
export function checkoutBelow(start: string, path: string): string {
  const parts = relative(start, path).split(sep);
  const folders = parts[0] === '..' ? [] : parts.map((_, depth) => join(start, ...parts.slice(0, depth)));
  return folders.find(isTop) ?? start;
}

/** For the command, which runs anywhere inside a checkout, or above one. */
export const checkoutOf = ({ root }: Workspace, path: string): string =>
  checkoutBelow(repositoryAround(root) ?? root, resolve(root, path));

/** One repository on disk. */
export class Git implements ObjectStore {
  constructor(readonly directory: string) {}

  bytes(args: string[], { input, env, mostBytes }: GitCall = {}): Buffer {
    const { status, stdout, stderr, error } = spawnSync('git', args, {
      cwd: this.directory,
      input,
      maxBuffer: mostBytes ?? Number.POSITIVE_INFINITY,
      timeout: TIMEOUT_MS,
      // A partial clone would otherwise fetch into the checkout, an object at a time.
      env: {
        ...process.env,
        GIT_TERMINAL_PROMPT: '0',
        GIT_NO_LAZY_FETCH: '1',
        GIT_ALLOW_PROTOCOL: '',
        GIT_LITERAL_PATHSPECS: '1',
        ...env,
      },
    });
    if (status === 0 || (mostBytes !== undefined && stdout?.length > 0)) return stdout;
    throw new Error(`git: ${error?.message ?? stderr.toString().trim().split('\n').at(-1)}`);
  }

  /** The output, or nothing if git fails or is not there. */
  answer(...args: string[]): string | undefined {
    try {
      return this.bytes(args).toString().trim();
    } catch {
      return undefined;
    }
  }

  commitOf(ref: string): string | undefined {
    return this.answer('rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`);
  }

  ignores(path: string): boolean {
    return Boolean(this.answer('ls-files', '--others', '--ignored', '--exclude-standard', '--', path));
  }

  /** From the commit itself, since a shallow clone hides them from `rev-parse`. */
  parentsOf(commit: string): string[] {
    const header = this.answer('cat-file', 'commit', commit)?.split('\n\n')[0];
    return header?.match(/(?<=^parent )\w+$/gm) ?? [];
  }

  async list(tree: string, recursive: boolean): Promise<TreeEntry[]> {
    const lines = this.bytes(['ls-tree', '-z', '--full-tree', ...(recursive ? ['-r'] : []), tree])
      .toString()
      .split('\0');
    return lines.slice(0, -1).map((line) => {
      const [mode, , id] = line.split(/[ \t]/, 3);
      return { mode, id, path: line.slice(line.indexOf('\t') + 1) };
    });
  }

  async read(ids: string[]): Promise<Map<string, Uint8Array>> {
    const output = this.bytes(['cat-file', '--batch'], { input: `${ids.join('\n')}\n` });
    const blobs = new Map<string, Uint8Array>();
    for (let at = 0; at < output.length; ) {
      const start = output.indexOf(10, at) + 1;
      const [id, type, size] = output.toString('latin1', at, start - 1).split(' ');
      if (type === 'blob') blobs.set(id, output.subarray(start, start + Number(size)));
      at = type === 'missing' ? start : start + Number(size) + 1;
    }
    return blobs;
  }
}
