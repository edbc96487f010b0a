import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { messageOf, SegEvalError } from '../model/errors.js';
import { quote } from '../support/wording.js';
import type { ObjectStore, TreeEntry } from './object-store.js';

export interface GitOptions {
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

/** The checkout that holds a path for the command, which may run anywhere inside a checkout or above one. */
export const checkoutOf = ({ root }: { root: string }, path: string): string =>
  checkoutBelow(repositoryAround(root) ?? root, resolve(root, path));

/** Git ends with advice, so the reason is the last line that says what failed. */
function reasonIn(stderr: string): string | undefined {
  const lines = stderr.trim().split('\n');
  return lines.filter((line) => /^(fatal:|batch |\[\w+\])/.test(line)).at(-1) ?? lines.at(-1);
}

/** One repository on disk. */
export class Git implements ObjectStore {
  constructor(
    readonly directory: string,
    /** Git checks who owns a repository only when it has to search for it, so naming this folder skips that check. */
    private readonly gitDirectory?: string,
  ) {}

  bytes(args: string[], { input, env, mostBytes }: GitOptions = {}): Buffer {
    const named = this.gitDirectory === undefined ? [] : [`--git-dir=${this.gitDirectory}`];
    // The module is loaded here, since an import would slow the start of runs that need no git.
    const { spawnSync } = process.getBuiltinModule('node:child_process');
    const { status, stdout, stderr, error } = spawnSync('git', [...named, ...args], {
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
    throw new Error(`git: ${error?.message ?? reasonIn(stderr.toString())}`);
  }

  /** The output, or nothing if git fails or is not there. */
  answer(...args: string[]): string | undefined {
    try {
      return this.bytes(args).toString().trim();
    } catch {
      return undefined;
    }
  }

  /** Throws if git is installed but will not read the checkout. The run must not go on as if there were no git. */
  throwIfRefused(): void {
    if (!isTop(this.directory) || this.answer('version') === undefined) return;
    try {
      this.bytes(['rev-parse', '--git-dir']);
    } catch (error) {
      throw new SegEvalError(
        `Git refuses to read the checkout (${quote(messageOf(error))}). Run \`git status\` there, and do as it says.`,
      );
    }
  }

  commitOf(ref: string): string | undefined {
    // A ref must not be taken for a flag, and git before 2.30 has no `--end-of-options`.
    return ref.startsWith('-') ? undefined : this.answer('rev-parse', '--verify', '--quiet', `${ref}^{commit}`);
  }

  /** Whether the last fetch, or else the clone, brought this branch or tag of the remote. */
  lastFetchBrought(name: string): boolean {
    const record = resolve(this.directory, this.answer('rev-parse', '--git-path', 'FETCH_HEAD') ?? '.git/FETCH_HEAD');
    return !existsSync(record) || readFileSync(record, 'utf8').includes(` '${name}' of `);
  }

  isPartial(): boolean {
    return this.answer('config', '--get-regexp', '^(remote\\..*\\.promisor|extensions\\.partialclone)$') !== undefined;
  }

  tracks(path: string): boolean {
    return Boolean(this.answer('ls-files', '--', path));
  }

  ignores(path: string): boolean {
    return Boolean(this.answer('ls-files', '--others', '--ignored', '--exclude-standard', '--', path));
  }

  /** This reads the commit itself, since a shallow clone hides the parents from `rev-parse`. */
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
