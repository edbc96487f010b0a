import {
  chmodSync,
  chownSync,
  lstatSync,
  mkdirSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';

/** Where a chain of links ends, whether or not a file is there yet. */
function linkTarget(path: string): string {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return linkTarget(resolve(realpathSync(dirname(path)), readlinkSync(path)));
}

/** Writes a temporary file and renames it, so that a full disk leaves the old file as it was. */
export function writeWhole(path: string, text: string): void {
  const old = statSync(path, { throwIfNoEntry: false });
  // A device or a pipe must not be replaced.
  if (old && !old.isFile()) return writeFileSync(path, text);
  const target = linkTarget(path);
  mkdirSync(dirname(target), { recursive: true });
  const temporary = join(dirname(target), `.seg-eval-${Math.random().toString(36).slice(2)}.tmp`);
  try {
    // Some file systems report a full disk only on a flush, which is worth its time when there is a file to lose.
    writeFileSync(temporary, text, { flag: 'wx', mode: old?.mode, flush: old !== undefined });
    // Root in a container would otherwise take the file from its owner.
    if (old && process.getuid?.() === 0) chownSync(temporary, old.uid, old.gid);
    if (old) chmodSync(temporary, old.mode);
    renameSync(temporary, target);
  } finally {
    rmSync(temporary, { force: true });
  }
}
