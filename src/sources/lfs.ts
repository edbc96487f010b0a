import { readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { messageOf, SegEvalError } from '../model/errors.js';
import { quote } from '../support/wording.js';
import type { Git } from './git.js';
import { type Remote, ScratchRepository } from './scratch.js';
import type { SourceFile } from './source.js';

export interface Pointer {
  id: string;
  size: number;
  text: string;
}

const POINTER = /^version https:\/\/git-lfs\.github\.com\/spec\/v1\noid sha256:([\da-f]{64})\nsize (\d+)\n$/;

/** A pointer's size lies in a narrow range, so nearly all files can be ruled out without reading them. */
const mayBePointer = (size: number): boolean => size >= 126 && size <= 144;

export function pointerIn(bytes: Uint8Array): Pointer | undefined {
  if (!mayBePointer(bytes.length)) return undefined;
  const [text, id, size] = POINTER.exec(Buffer.from(bytes).toString().replaceAll('\r', '')) ?? [];
  return text === undefined ? undefined : { id, size: Number(size), text };
}

const SETTINGS = [
  'lfs.storage=lfs',
  'lfs.fetchinclude=',
  'lfs.fetchexclude=',
  'lfs.dialtimeout=10',
  'lfs.activitytimeout=10',
  'lfs.transfer.maxretries=2',
];

/** A commit of the pointers for `git fast-import`. git-lfs downloads files in one batch only from a commit. */
const commitOf = (pointers: Pointer[]): string =>
  `commit refs/heads/wanted\ncommitter seg-eval <> 0 +0000\ndata 0\n${pointers
    .map(({ id, text }) => `M 100644 inline ${id}\ndata ${text.length}\n${text}`)
    .join('')}`;

/** The content of files in Git LFS: from the checkout's own store, or else downloaded by the machine's git-lfs. */
export class LargeFiles {
  private stores: string[] | undefined;

  constructor(
    private readonly git: Git,
    private readonly remote: () => Remote | undefined,
  ) {}

  /** The same files, with each pointer replaced by what it points to. */
  filled(files: SourceFile[]): SourceFile[] {
    const pointers = files.map((file) => (mayBePointer(file.size) ? pointerIn(file.read()) : undefined));
    const first = pointers.findIndex((pointer) => pointer && !this.placeOf(pointer));
    // The download happens now. A failure during reading would look like a damaged file, which a label can accept.
    if (first >= 0) this.download(pointers, files[first].path);
    return files.map((file, at) => {
      const pointer = pointers[at];
      return pointer ? { ...file, size: pointer.size, read: () => this.read(pointer) as Buffer } : file;
    });
  }

  /** Returns nothing if the content is not on this machine. */
  read(pointer: Pointer): Buffer | undefined {
    const place = this.placeOf(pointer);
    return place === undefined ? undefined : readFileSync(place);
  }

  /** Downloads the content that is not on this machine. `file` is the path that an error names. */
  download(pointers: (Pointer | undefined)[], file: string): void {
    const missing = pointers.filter((pointer): pointer is Pointer => pointer !== undefined && !this.placeOf(pointer));
    if (missing.length === 0) return;
    const refusal = (reason: string): SegEvalError =>
      new SegEvalError({ file, message: `Is a Git LFS pointer, and ${reason}` });
    const remote = this.remote();
    if (!remote) throw refusal('there is no remote `origin` to get its content from. Put the file itself here.');
    if (this.git.answer('lfs', 'version') === undefined)
      throw refusal('git-lfs is not installed. Install it, or keep the file out of LFS.');
    try {
      const scratch = new ScratchRepository(remote);
      const server =
        this.git.answer('config', 'lfs.url') ?? this.git.answer('config', '--file', '.lfsconfig', 'lfs.url');
      scratch.git.bytes(['fast-import', '--quiet'], { input: commitOf(missing) });
      scratch.download(['lfs', 'fetch', 'origin', 'wanted'], [...SETTINGS, ...(server ? [`lfs.url=${server}`] : [])]);
      this.stores?.push(join(scratch.git.directory, 'lfs'));
      if (!missing.every((pointer) => this.placeOf(pointer))) throw new Error('the server did not send it');
    } catch (error) {
      throw refusal(
        `its content cannot be downloaded (${quote(messageOf(error))}). Check that it was pushed, and that the token has \`contents: read\`.`,
      );
    }
  }

  private placeOf({ id, size }: Pointer): string | undefined {
    this.stores ??= [
      resolve(
        this.git.directory,
        this.git.answer('rev-parse', '--git-common-dir') ?? '.git',
        this.git.answer('config', 'lfs.storage') ?? 'lfs',
      ),
    ];
    return this.stores
      .map((store) => join(store, 'objects', id.slice(0, 2), id.slice(2, 4), id))
      .find((place) => statSync(place, { throwIfNoEntry: false })?.size === size);
  }
}
